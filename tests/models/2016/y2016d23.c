/* Safe Cracking, with every round of every loop. */
#include "plain_bunny.h"

static void generate(struct sample *sample)
{
    plain_sample(sample, true, 0, 7, 12);
}

MODEL(.puzzle = {2016, 23}, .rounds = 400, .generate = generate)
