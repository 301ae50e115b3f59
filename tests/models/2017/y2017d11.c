/* Hex Ed, with distances spread from hexagon to hexagon. */
#include "support/model.h"

enum { STEPS = 12, MIDDLE = STEPS + 1, SIDE = 2 * MIDDLE + 1, START = MIDDLE * SIDE + MIDDLE };

/* On a slanted grid. */
static const char *const names[] = {"n", "ne", "se", "s", "sw", "nw"};
static const int moves[] = {-SIDE, 1 - SIDE, 1, SIDE, SIDE - 1, -1};

static void generate(struct sample *sample)
{
    int rings[SIDE * SIDE] = {[START] = 1}; /* the distance plus one */
    for (int ring = 1; ring <= STEPS; ring++)
        for (int at = 0; at < SIDE * SIDE; at++)
            for (size_t i = 0; i < LENGTH(moves) && rings[at] == ring; i++)
                if (rings[at + moves[i]] == 0)
                    rings[at + moves[i]] = ring + 1;
    int at = START;
    int furthest = 0;
    for (int left = random_next_int(&sample->random, 1, STEPS); left > 0; left--) {
        int way = random_next_int(&sample->random, 0, 5);
        buffer_append_format(&sample->text, "%s%c", names[way], left > 1 ? ',' : '\n');
        at += moves[way];
        furthest = rings[at] > furthest ? rings[at] : furthest;
    }
    sample_set_answer(sample, 1, rings[at] - 1);
    sample_set_answer(sample, 2, furthest - 1);
}

MODEL(.puzzle = {2017, 11}, .rounds = 200, .generate = generate)
