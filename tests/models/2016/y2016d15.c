/* Timing is Everything, by dropping a capsule every second. */
#include "support/model.h"

enum { MOST_DISCS = 4, MOST_SIZE = 12, PERIOD = 27720 /* a multiple of every size */ };

static void drop(struct sample *sample, int part, const int *sizes, const int *positions, int discs)
{
    for (int time = 0; time < PERIOD; time++) {
        int passed = 0;
        while (passed < discs && (positions[passed] + time + passed + 1) % sizes[passed] == 0)
            passed++;
        if (passed == discs) {
            sample_set_answer(sample, part, time);
            return;
        }
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int sizes[MOST_DISCS + 1] = {0};
    int positions[MOST_DISCS + 1] = {0};
    int discs = random_next_int(random, 1, MOST_DISCS);
    for (int i = 0; i < discs; i++) {
        sizes[i] = random_next_int(random, 1, MOST_SIZE);
        positions[i] = random_next_int(random, 0, sizes[i] - 1);
        buffer_append_format(&sample->text,
                             "Disc #%d has %d positions; at time=0, it is at position %d.\n", i + 1,
                             sizes[i], positions[i]);
    }
    sizes[discs] = 11;
    drop(sample, 1, sizes, positions, discs);
    drop(sample, 2, sizes, positions, discs + 1);
}

MODEL(.puzzle = {2016, 15}, .rounds = 200, .generate = generate)
