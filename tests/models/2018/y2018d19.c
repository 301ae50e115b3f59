/* Go With The Flow, by running the divisor loop in any registers, and loops that are nearly it. */
#include "plain_device.h"

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int r[PLAIN_REGISTERS] = {0, 1, 2, 3, 4, 5};
    random_shuffle(random, r, PLAIN_REGISTERS, sizeof *r);
    int ip = r[0];
    int sum = r[1];
    int number = r[2];
    int i = r[3];
    int j = r[4];
    int t = r[5];
    /* clang-format off */
    struct plain_program program = {ip, 17, {
        {"addi", number, random_next_int(random, 0, 36), number},
        {"seti", 1, 3, i}, {"seti", 1, 8, j}, {"mulr", i, j, t}, {"eqrr", t, number, t},
        {"addr", t, ip, ip}, {"addi", ip, 1, ip}, {"addr", i, sum, sum},
        {"addi", j, 1, j}, {"gtrr", j, number, t}, {"addr", t, ip, ip}, {"seti", 2, 5, ip},
        {"addi", i, 1, i}, {"gtrr", i, number, t}, {"addr", t, ip, ip}, {"seti", 1, 2, ip},
        {"addr", sum, r[random_next_int(random, 0, 5)], ip == 0 ? sum : 0},
    }};
    /* clang-format on */
    switch (sample->round % 8) {
    case 0:
        program.lines[8].b = 2;
        break;
    case 1:
        program.lines[7].a = t;
        break;
    case 2:
        program.lines[15].a = 2;
        break;
    default:
        break;
    }
    plain_print(sample, &program);
    for (int part = 1; part <= 2; part++) {
        int64_t registers[PLAIN_REGISTERS] = {part - 1};
        for (int64_t at = 0; at < program.length;)
            at = plain_step(&program, at, registers);
        sample_set_answer(sample, part, registers[0]);
    }
}

MODEL(.puzzle = {2018, 19}, .rounds = 100, .generate = generate)
