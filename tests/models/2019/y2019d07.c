/* Amplification Circuit, with amplifiers that multiply and add, by numbers that the phase picks. */
#include "assembler.h"
#include "support/model.h"

static const char program[] =
    "in [t]; mul [t] 3 [t]; rebase [t]; rebase phases;"
    "again: in [t]; mul [t] {0} [t]; add [t] {1} [t]; out [t]; add {2} -1 {2}; jnz {2} again;"
    "halt; t: data 0; phases:;";

struct phase {
    int factor, term, loops;
};

/* The digits of `order` are the phases. If two are the same, there is no thrust. */
static int64_t thrust(const struct phase *phases, int order)
{
    int64_t signal = 0;
    for (int loop = 0; loop < phases->loops; loop++) {
        bool used[5] = {0};
        for (int i = 0, rest = order; i < 5; i++, rest /= 5) {
            if (used[rest % 5])
                return INT64_MIN;
            used[rest % 5] = true;
            signal = signal * phases[rest % 5].factor + phases[rest % 5].term;
        }
    }
    return signal;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct buffer source = {0};
    buffer_append_string(&source, program);
    for (int part = 1; part <= 2; part++) {
        struct phase phases[5];
        int loops = part == 1 ? 1 : random_next_int(random, 1, 4);
        for (int i = 0; i < 5; i++) {
            phases[i].factor = random_next_int(random, -2, 4);
            phases[i].term = random_next_int(random, -9, 5);
            phases[i].loops = loops;
            buffer_append_format(&source, "data %d %d %d;", phases[i].factor, phases[i].term,
                                 loops);
        }
        int64_t highest = INT64_MIN;
        for (int order = 0; order < 5 * 5 * 5 * 5 * 5; order++)
            if (thrust(phases, order) > highest)
                highest = thrust(phases, order);
        sample_set_answer(sample, part, highest);
    }
    assemble(&sample->text, source.data);
    buffer_free(&source);
}

MODEL(.puzzle = {2019, 7}, .rounds = 60, .generate = generate)
