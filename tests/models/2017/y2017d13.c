/* Packet Scanners, by trying every delay. */
#include "support/model.h"

/* The short ranges repeat after REPEAT. A few long ones overfill the solver's wheel. */
enum { LAYERS = 24, REPEAT = 120, MAX_DELAY = 20 * REPEAT };

static bool at_top(int range, int time)
{
    int rounds = time / (range - 1);
    int moved = time % (range - 1);
    return (rounds % 2 ? range - 1 - moved : moved) == 0;
}

static bool passes(const int *ranges, int delay)
{
    for (int depth = 0; depth < LAYERS; depth++)
        if (ranges[depth] && at_top(ranges[depth], delay + depth))
            return false;
    return true;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int ranges[LAYERS] = {0};
    int severity = 0;
    int percent = random_next_int(random, 10, 70);
    for (int depth = 0; depth < LAYERS; depth++) {
        if (depth % 12 == 0 && random_next_bool(random, 50))
            ranges[depth] = random_next_int(random, 8, 3000);
        else if (depth == 1 || random_next_bool(random, percent))
            ranges[depth] = random_next_int(random, 2, 7);
        else
            continue;
        buffer_append_format(&sample->text, "%d: %d\n", depth, ranges[depth]);
        severity += at_top(ranges[depth], depth) ? depth * ranges[depth] : 0;
    }
    sample_set_answer(sample, 1, severity);
    int delay = 0;
    while (delay < MAX_DELAY && !passes(ranges, delay))
        delay++;
    if (delay < MAX_DELAY)
        sample_set_answer(sample, 2, delay);
}

MODEL(.puzzle = {2017, 13}, .rounds = 200, .generate = generate)
