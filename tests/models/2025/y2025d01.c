/* Secret Entrance, one click at a time. */
#include "support/model.h"

/* Multiples of 25 often start or end at 0. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int dial = 50;
    int stops = 0;
    int passes = 0;
    for (int i = random_next_int(random, 1, 30); i > 0; i--) {
        bool left = random_next_bool(random, 50);
        int clicks = 25 * random_next_int(random, 0, 12) + random_next_bool(random, 15);
        buffer_append_format(&sample->text, "%c%d\n", left ? 'L' : 'R', clicks);
        for (; clicks > 0; clicks--) {
            dial = (dial + (left ? 99 : 1)) % 100;
            passes += dial == 0;
        }
        stops += dial == 0;
    }
    sample_set_answer(sample, 1, stops);
    sample_set_answer(sample, 2, passes);
}

MODEL(.puzzle = {2025, 1}, .rounds = 300, .generate = generate)
