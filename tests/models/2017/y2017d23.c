/*
 * Coprocessor Conflagration, interpreted: the loops under any names, and some that
 * differ a little.
 */
#include "support/model.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 20000, FIRST_OF_LOOPS = 3, LAST_OF_LOOPS = 17 };

/* Capitals stand for registers, and '?' for a small number. */
static const char *const template[] = {
    "set N ?", "sub N a",   "set F 1",  "set D 2", "set E 2", "set G D",  "mul G E",  "sub G N",
    "jnz G 2", "set F 0",   "sub E -1", "set G E", "sub G N", "jnz G -8", "sub D -1", "set G D",
    "sub G N", "jnz G -13", "sub D G",  "mul D E", "sub D F", "set h D",
};

typedef char line_text[16];

static int64_t value_of(const char *operand, const int64_t *registers)
{
    return *operand >= 'a' ? registers[*operand - 'a'] : strtol(operand, nullptr, 10);
}

/* Returns false if the program runs long or its numbers grow large. */
static bool interpret(line_text *lines, int part, int64_t *answer)
{
    int64_t registers[8] = {part - 1};
    int64_t multiplications = 0;
    int steps = 0;
    for (int64_t at = 0; at >= 0 && at < (int64_t)LENGTH(template); steps++) {
        const char *line = lines[at];
        int64_t *x = &registers[line[4] - 'a'];
        int64_t y = value_of(line + 6, registers);
        at += line[0] == 'j' && *x != 0 ? y : 1;
        multiplications += line[0] == 'm';
        if (line[0] != 'j')
            *x = line[0] == 'm' ? *x * y : line[1] == 'u' ? *x - y : y;
        if (steps > MOST_STEPS || llabs(*x) > 1'000'000)
            return false;
    }
    *answer = part == 1 ? multiplications : registers[7];
    return true;
}

static void invent(struct random *random, line_text *lines)
{
    static const char roles[] = "NFDEG";
    char names[] = "abcdefgh";
    random_shuffle(random, names, 8, 1);
    if (random_next_bool(random, 20))
        names[1] = names[random_next_int(random, 0, 4)];
    for (size_t i = 0; i < LENGTH(template); i++) {
        snprintf(lines[i], sizeof lines[i], "%s", template[i]);
        for (char *c = lines[i]; *c; c++)
            if (strchr(roles, *c))
                *c = names[strchr(roles, *c) - roles];
    }
    snprintf(lines[0] + 6, sizeof lines[0] - 6, "%d", random_next_int(random, 4, 27));
    if (random_next_bool(random, 50)) {
        char *line = lines[random_next_int(random, FIRST_OF_LOOPS, LAST_OF_LOOPS)];
        line[6] = "0123abcdefgh"[random_next_int(random, 0, 11)];
        line[7] = '\0';
    }
}

static void generate(struct sample *sample)
{
    line_text lines[LENGTH(template)];
    int64_t answers[2];
    do
        invent(&sample->random, lines);
    while (!interpret(lines, 1, &answers[0]) || !interpret(lines, 2, &answers[1]));
    for (size_t i = 0; i < LENGTH(lines); i++)
        buffer_append_format(&sample->text, "%s\n", lines[i]);
    sample_set_answer(sample, 1, answers[0]);
    sample_set_answer(sample, 2, answers[1]);
}

MODEL(.puzzle = {2017, 23}, .rounds = 200, .generate = generate)
