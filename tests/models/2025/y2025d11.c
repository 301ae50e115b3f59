/* Reactor, with the walks of each length counted in turn. Small inputs only. */
#include "support/model.h"

#include <string.h>

enum { YOU, SVR, DAC, FFT, OUT, DEVICES = 9, BOTH = 3 };
static const char *const names[DEVICES] = {"you", "svr", "dac", "fft",       "out",
                                           "a",   "b2",  "Cc",  "amplifier9"};

/* A walk with as many steps as there are states has been round a cycle. */
enum { STATES = DEVICES * (BOTH + 1), MANY = 1'000'000 };

struct rack {
    bool feeds[DEVICES][DEVICES];
};

static int mark_of(int device)
{
    return (device == DAC) + 2 * (device == FFT);
}

static void answer(struct sample *sample, const struct rack *rack, int part)
{
    int walks[DEVICES][BOTH + 1] = {0};
    walks[part == 1 ? YOU : SVR][part == 1 ? BOTH : 0] = 1;
    int64_t total = 0;
    for (int length = 0; length < 2 * STATES; length++) {
        if (length >= STATES && walks[OUT][BOTH] > 0)
            return;
        total += walks[OUT][BOTH];
        int next[DEVICES][BOTH + 1] = {0};
        for (int from = 0; from < DEVICES; from++) {
            for (int to = 0; to < DEVICES; to++) {
                for (int seen = 0; seen <= BOTH && rack->feeds[from][to]; seen++) {
                    int *count = &next[to][seen | mark_of(to)];
                    *count = MIN(*count + walks[from][seen], MANY);
                }
            }
        }
        memcpy(walks, next, sizeof walks);
    }
    sample_set_answer(sample, part, total);
}

/* Most cables lead to a higher rank, and the others may close cycles. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int ranks[DEVICES];
    for (int i = 0; i < DEVICES; i++)
        ranks[i] = random_next_int(random, 0, 20) + 12 * ((i == OUT) - (i == SVR));
    struct rack rack = {0};
    for (int from = 0; from < DEVICES; from++) {
        buffer_append_format(&sample->text, "%s:", names[from]);
        for (int to = 0; to < DEVICES; to++) {
            rack.feeds[from][to] = random_next_bool(random, ranks[from] < ranks[to] ? 55 : 2);
            if (rack.feeds[from][to])
                buffer_append_format(&sample->text, " %s", names[to]);
        }
        buffer_append_string(&sample->text, "\n");
    }
    answer(sample, &rack, 1);
    answer(sample, &rack, 2);
}

MODEL(.puzzle = {2025, 11}, .rounds = 500, .generate = generate)
