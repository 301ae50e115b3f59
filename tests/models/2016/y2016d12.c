/* Leonardo's Monorail, with every round of every loop. */
#include "plain_bunny.h"

static void generate(struct sample *sample)
{
    plain_sample(sample, false, 'c' - 'a', 0, 1);
}

MODEL(.puzzle = {2016, 12}, .rounds = 400, .generate = generate)
