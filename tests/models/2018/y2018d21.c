/* Chronal Conversion, by running the hash loop, and small programs for each register 0. */
#include "plain_device.h"

#include <stdlib.h>

enum { VALUES = 16, STEPS = 3000, MASK = 0xFFFFFF };

/* Two registers of four bits make the state, so a value can come back before the state does. */
static void generate_small(struct sample *sample, const int *r)
{
    struct random *random = &sample->random;
    int ip = r[0];
    int value = r[1];
    int other = r[2];
    int t = r[3];
    /* clang-format off */
    struct plain_program program = {ip, 9, {
        {"seti", random_next_int(random, 0, 15), 0, other},
        {"muli", other, random_next_int(random, 1, 15), other},
        {"addi", other, random_next_int(random, 0, 15), other}, {"bani", other, 15, other},
        {"addr", value, other, value}, {"bani", value, random_next_int(random, 11, 15), value},
        {"eqrr", value, 0, t}, {"addr", t, ip, ip}, {"seti", sample->round % 5 ? 0 : 20, 0, ip},
    }};
    /* clang-format on */
    plain_print(sample, &program);
    int times[2] = {STEPS, -1};
    int keys[2] = {0};
    for (int key = 0; key < VALUES; key++) {
        int64_t registers[PLAIN_REGISTERS] = {key};
        int time = 0;
        for (int64_t at = 0; at < program.length && time < STEPS; time++)
            at = plain_step(&program, at, registers);
        for (int i = 0; i < 2; i++) {
            if (time < STEPS && (i == 0 ? time < times[i] : time > times[i])) {
                times[i] = time;
                keys[i] = key;
            }
        }
    }
    sample_set_answer(sample, 1, keys[0]);
    sample_set_answer(sample, 2, keys[1]);
}

/* The program is run, but for its division, which would take too long. */
static void generate_hash(struct sample *sample, const int *r)
{
    int ip = r[0];
    int v = r[1];
    int bytes = r[2];
    int t = r[3];
    int u = r[4];
    /* clang-format off */
    struct plain_program program = {ip, 26, {
        {"seti", 0, 0, v}, {"bori", v, 65536, bytes},
        {"seti", random_next_int(&sample->random, 0, MASK), 4, v},
        {"bani", bytes, 255, t}, {"addr", v, t, v}, {"bani", v, MASK, v}, {"muli", v, 65899, v},
        {"bani", v, MASK, v}, {"gtir", 256, bytes, t}, {"addr", t, ip, ip}, {"addi", ip, 1, ip},
        {"seti", 22, 1, ip}, {"seti", 0, 2, t}, {"addi", t, 1, u}, {"muli", u, 256, u},
        {"gtrr", u, bytes, u}, {"addr", u, ip, ip}, {"addi", ip, 1, ip}, {"seti", 20, 3, ip},
        {"addi", t, 1, t}, {"seti", 12, 4, ip}, {"setr", t, 5, bytes}, {"seti", 2, 6, ip},
        {"eqrr", v, 0, t}, {"addr", t, ip, ip}, {"seti", 0, 7, ip},
    }};
    /* clang-format on */
    plain_print(sample, &program);
    uint8_t *seen = calloc(MASK / 8 + 1, 1);
    assert_non_null(seen);
    int64_t registers[PLAIN_REGISTERS] = {-1};
    int64_t last = -1;
    for (int64_t at = 0;; at = plain_step(&program, at, registers)) {
        int64_t value = registers[v];
        if (at == 13)
            registers[t] = registers[bytes] / 256;
        if (at != 23)
            continue;
        if (seen[value / 8] >> value % 8 & 1)
            break;
        seen[value / 8] |= (uint8_t)(1 << value % 8);
        if (last < 0)
            sample_set_answer(sample, 1, value);
        last = value;
    }
    sample_set_answer(sample, 2, last);
    free(seen);
}

static void generate(struct sample *sample)
{
    int r[] = {1, 2, 3, 4, 5};
    random_shuffle(&sample->random, r, 5, sizeof *r);
    if (sample->round % 16 == 1)
        generate_hash(sample, r);
    else
        generate_small(sample, r);
}

MODEL(.puzzle = {2018, 21}, .rounds = 32, .generate = generate)
