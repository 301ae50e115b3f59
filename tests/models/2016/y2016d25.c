/* Clock Signal, by listening for a while to a program that repeats the digits of a number. */
#include "plain_bunny.h"

enum { A = PLAIN_A, B, C, D, ENOUGH_OUTPUTS = 24 };

static bool sounds_right(struct plain_bunny bunny, int64_t a)
{
    bunny.registers[0] = a;
    for (int outputs = 0; outputs < ENOUGH_OUTPUTS; plain_step(&bunny)) {
        struct plain_line line = bunny.lines[bunny.at];
        if (plain_is(line, "out") && plain_value(&bunny, line.x) != outputs++ % 2)
            return false;
    }
    return true;
}

static void generate(struct sample *sample)
{
    int base = random_next_int(&sample->random, 2, 3);
    struct plain_bunny bunny = {0};
    plain_add(&bunny, "cpy", random_next_int(&sample->random, 1, base == 2 ? 80 : 29), D);
    plain_add(&bunny, "inc", D, 0);
    plain_add(&bunny, "dec", A, 0);
    plain_add(&bunny, "jnz", A, -2);
    int top = bunny.length;
    plain_add(&bunny, "cpy", D, B);
    plain_divide(&bunny, B, base, C, A);
    plain_add(&bunny, "cpy", base, B);
    plain_add(&bunny, "dec", C, 0);
    plain_add(&bunny, "dec", B, 0);
    plain_add(&bunny, "jnz", C, -2);
    plain_add(&bunny, "out", B, 0);
    plain_add(&bunny, "jnz", A, 2);
    plain_add(&bunny, "jnz", 1, top - bunny.length);
    plain_add(&bunny, "cpy", A, B);
    plain_add(&bunny, "cpy", 0, A);
    plain_add(&bunny, "jnz", 1, top + 1 - bunny.length);
    plain_print(sample, &bunny);

    int64_t a = 1;
    while (!sounds_right(bunny, a))
        a++;
    sample_set_answer(sample, 1, a);
}

MODEL(.puzzle = {2016, 25}, .rounds = 30, .generate = generate)
