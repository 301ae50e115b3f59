/* Assembunny, a line at a time, and programs made of its loops and of loops that are nearly so. */
#ifndef PLAIN_BUNNY_H
#define PLAIN_BUNNY_H

#include "support/model.h"

/* An operand is a small number, or a register: PLAIN_A and the three after it. */
enum { PLAIN_A = 1000, PLAIN_LINES = 64, PLAIN_STEPS = 3000 };

struct plain_line {
    const char *name;
    int x;
    int y;
};

struct plain_bunny {
    struct plain_line lines[PLAIN_LINES];
    int length;
    int64_t at;
    int64_t registers[4];
};

static inline bool plain_is(struct plain_line line, const char *name)
{
    return line.name && line.name[0] == name[0];
}

static inline bool plain_has_two(struct plain_line line)
{
    return plain_is(line, "cpy") || plain_is(line, "jnz");
}

static inline void plain_add(struct plain_bunny *bunny, const char *name, int x, int y)
{
    bunny->lines[bunny->length++] = (struct plain_line){name, x, y};
}

static inline void plain_print(struct sample *sample, const struct plain_bunny *bunny)
{
    for (const struct plain_line *line = bunny->lines; line < bunny->lines + bunny->length;
         line++) {
        buffer_append_string(&sample->text, line->name);
        for (int i = 0; i <= plain_has_two(*line); i++) {
            int operand = i ? line->y : line->x;
            if (operand >= PLAIN_A)
                buffer_append_format(&sample->text, " %c", 'a' + operand - PLAIN_A);
            else
                buffer_append_format(&sample->text, " %d", operand);
        }
        buffer_append_string(&sample->text, "\n");
    }
}

static inline int64_t plain_value(const struct plain_bunny *bunny, int operand)
{
    return operand >= PLAIN_A ? bunny->registers[operand - PLAIN_A] : operand;
}

static inline void plain_step(struct plain_bunny *bunny)
{
    struct plain_line line = bunny->lines[bunny->at];
    int64_t x = plain_value(bunny, line.x);
    if (plain_is(line, "cpy") && line.y >= PLAIN_A)
        bunny->registers[line.y - PLAIN_A] = x;
    if (line.x >= PLAIN_A)
        bunny->registers[line.x - PLAIN_A] += plain_is(line, "inc") - plain_is(line, "dec");
    if (plain_is(line, "tgl") && bunny->at + x >= 0 && bunny->at + x < bunny->length) {
        struct plain_line *target = &bunny->lines[bunny->at + x];
        if (plain_has_two(*target))
            target->name = plain_is(*target, "jnz") ? "cpy" : "jnz";
        else
            target->name = plain_is(*target, "inc") ? "dec" : "inc";
    }
    bunny->at += plain_is(line, "jnz") && x != 0 ? plain_value(bunny, line.y) : 1;
}

/* Says whether the program soon halts, and then gives register a. */
static inline bool plain_run(struct plain_bunny bunny, int name, int64_t value, int64_t *a)
{
    bunny.registers[name] = value;
    for (int i = 0; i < PLAIN_STEPS && bunny.at >= 0 && bunny.at < bunny.length; i++)
        plain_step(&bunny);
    *a = bunny.registers[0];
    return bunny.at >= bunny.length;
}

/* Adds the quotient to its register, and leaves the divisor less the remainder in `counter`. */
static inline void plain_divide(struct plain_bunny *bunny, int dividend, int divisor, int counter,
                                int quotient)
{
    plain_add(bunny, "cpy", divisor, counter);
    plain_add(bunny, "jnz", dividend, 2);
    plain_add(bunny, "jnz", 1, 6);
    plain_add(bunny, "dec", dividend, 0);
    plain_add(bunny, "dec", counter, 0);
    plain_add(bunny, "jnz", counter, -4);
    plain_add(bunny, "inc", quotient, 0);
    plain_add(bunny, "jnz", 1, -7);
}

static inline const char *plain_count(struct random *random)
{
    return random_next_bool(random, 70) ? "dec" : "inc";
}

/* An addition, a multiplication or a division, in any registers. */
static inline void plain_loop(struct random *random, struct plain_bunny *bunny, int kind)
{
    int r[] = {PLAIN_A, PLAIN_A + 1, PLAIN_A + 2, PLAIN_A + 3};
    random_shuffle(random, r, 4, sizeof *r);
    int factor = random_next_bool(random, 50) ? r[3] : random_next_int(random, -3, 4);
    if (kind == 2) {
        plain_divide(bunny, r[0], factor, r[1], r[2]);
        return;
    }
    if (kind == 1)
        plain_add(bunny, "cpy", factor, r[1]);
    int first = random_next_int(random, 0, 1);
    plain_add(bunny, plain_count(random), r[first], 0);
    plain_add(bunny, plain_count(random), r[1 - first], 0);
    plain_add(bunny, "jnz", r[1], -2);
    if (kind == 1) {
        plain_add(bunny, plain_count(random), r[2], 0);
        plain_add(bunny, "jnz", r[2], -5);
    }
}

/* Sets some registers, may toggle a loop or jump into it, and may copy any register to a. */
static inline struct plain_bunny plain_program(struct random *random, int kind, bool toggles)
{
    struct plain_bunny bunny = {0};
    for (int name = PLAIN_A; name < PLAIN_A + 4; name++)
        if (random_next_bool(random, 80))
            plain_add(&bunny, "cpy", random_next_int(random, -4, 9), name);
    if (toggles && random_next_bool(random, 60))
        plain_add(&bunny, "tgl", random_next_int(random, 0, 9), 0);
    if (random_next_bool(random, 40))
        plain_add(&bunny, "jnz", 1, random_next_int(random, 1, 8));
    int top = bunny.length;
    plain_loop(random, &bunny, kind);
    if (random_next_bool(random, 50)) {
        struct plain_line *line = &bunny.lines[random_next_int(random, top, bunny.length - 1)];
        int *operand = plain_has_two(*line) && random_next_bool(random, 50) ? &line->y : &line->x;
        *operand =
            toggles && random_next_bool(random, 20) ? 1 : PLAIN_A + random_next_int(random, 0, 3);
    }
    if (toggles && random_next_bool(random, 30)) {
        plain_add(&bunny, "tgl", random_next_int(random, -8, 1), 0);
        plain_add(&bunny, "jnz", 1, top - bunny.length);
    }
    if (random_next_bool(random, 60))
        plain_add(&bunny, "cpy", PLAIN_A + random_next_int(random, 1, 3), PLAIN_A);
    return bunny;
}

/* A program that halts when the register of this name starts with either value. */
static inline void plain_sample(struct sample *sample, bool toggles, int name, int64_t first,
                                int64_t second)
{
    struct plain_bunny bunny;
    int64_t results[2];
    do
        bunny = plain_program(&sample->random, (int)(sample->round % 3), toggles);
    while (!plain_run(bunny, name, first, &results[0]) ||
           !plain_run(bunny, name, second, &results[1]));
    plain_print(sample, &bunny);
    sample_set_answer(sample, 1, results[0]);
    sample_set_answer(sample, 2, results[1]);
}

#endif
