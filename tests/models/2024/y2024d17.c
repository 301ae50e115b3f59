/* Chronospatial Computer, with whole runs of every A that prints the end of the program. */
#include "base/strings.h"
#include "support/model.h"

#include <inttypes.h>
#include <string.h>

enum { ADV, BXL, BST, JNZ, BXC, OUT, BDV, CDV };
enum { TEXT_SIZE = 128 };

struct program {
    char text[TEXT_SIZE]; /* with a comma after every number */
    size_t length;
    int shift;
};

static void run(const struct program *program, uint64_t a, char *output)
{
    uint64_t b = 0;
    uint64_t c = 0;
    for (size_t at = 0; at < program->length;) {
        int opcode = program->text[at] - '0';
        uint64_t literal = (uint64_t)(program->text[at + 2] - '0');
        uint64_t combo = literal == 4 ? a : literal == 5 ? b : literal == 6 ? c : literal;
        uint64_t quotient = combo < 64 ? a / (UINT64_C(1) << combo) : 0;
        at = opcode == JNZ && a != 0 ? 2 * literal : at + 4;
        a = opcode == ADV ? quotient : a;
        b = opcode == BXL ? b ^ literal : opcode == BXC ? b ^ c : b;
        b = opcode == BST ? combo % 8 : opcode == BDV ? quotient : b;
        c = opcode == CDV ? quotient : c;
        if (opcode == OUT) {
            *output++ = (char)('0' + combo % 8);
            *output++ = ',';
        }
    }
    *output = '\0';
}

/* The lowest A that starts with the bits of `top` and prints the program, or INT64_MAX. */
static int64_t lowest(const struct program *program, int64_t top)
{
    int64_t best = INT64_MAX;
    for (int64_t a = MAX(top << program->shift, 1); a < (top + 1) << program->shift; a++) {
        char output[TEXT_SIZE];
        run(program, (uint64_t)a, output);
        if (strcmp(output, program->text + program->length - strlen(output)) != 0)
            continue;
        int64_t found = strlen(output) == program->length ? a : lowest(program, a);
        best = MIN(best, found);
    }
    return best;
}

static void add(struct program *program, int opcode, int operand)
{
    char *at = program->text + program->length;
    at[0] = (char)('0' + opcode);
    at[2] = (char)('0' + operand);
    at[1] = at[3] = ',';
    program->length += 4;
}

/* A loop that sets B and C, mixes them at random, and shifts A anywhere in between. */
static void generate(struct sample *sample)
{
    static const int mixers[] = {BXL, BXL, BXL, BXC, BXC, BXC, BST, BDV, CDV};
    struct random *random = &sample->random;
    struct program program = {.shift =
                                  random_next_bool(random, 80) ? 3 : random_next_int(random, 1, 2)};
    int last = random_next_int(random, 2, 7);
    int shift_at = random_next_int(random, 0, last);
    for (int i = 0; i <= last; i++) {
        int mixer = mixers[random_next_int(random, 0, LENGTH(mixers) - 1)];
        if (i < 2)
            add(&program, i == 0 ? BST : CDV, 4 + i);
        else if (i < last)
            add(&program, mixer, random_next_int(random, 0, mixer == BXL || mixer == BXC ? 7 : 6));
        else
            add(&program, OUT, random_next_bool(random, 70) ? 5 : random_next_int(random, 3, 6));
        if (i == shift_at)
            add(&program, ADV, program.shift);
    }
    add(&program, JNZ, 0);
    int64_t a = random_next_int64(random, 0,
                                  INT64_C(1) << random_next_int(random, 0, 62 / 3 * program.shift));
    buffer_append_format(&sample->text, "Register A: %" PRId64 "\nRegister B: 0\nRegister C: 0\n\n",
                         a);
    buffer_append_format(&sample->text, "Program: %.*s\n", (int)program.length - 1, program.text);

    char output[TEXT_SIZE];
    run(&program, (uint64_t)a, output);
    sample->parts[0] = string_format("%.*s", (int)strlen(output) - 1, output);
    int64_t quine = lowest(&program, 0);
    if (quine != INT64_MAX)
        sample_set_answer(sample, 2, quine);
}

MODEL(.puzzle = {2024, 17}, .rounds = 800, .generate = generate)
