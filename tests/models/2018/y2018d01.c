/* Chronal Calibration, change by change, until the drift has left the first pass far behind. */
#include "support/model.h"

enum { MAX_CHANGES = 8, MAX_CHANGE = 20, REACH = 4 * MAX_CHANGES * MAX_CHANGE };

static void generate(struct sample *sample)
{
    int changes[MAX_CHANGES] = {0};
    int count = random_next_int(&sample->random, 1, MAX_CHANGES);
    int sum = 0;
    for (int i = 0; i < count; i++) {
        changes[i] = random_next_int(&sample->random, -MAX_CHANGE, MAX_CHANGE);
        buffer_append_format(&sample->text, "%+d\n", changes[i]);
        sum += changes[i];
    }
    sample_set_answer(sample, 1, sum);

    bool seen[2 * REACH] = {0};
    for (int i = 0, frequency = 0; abs(frequency) < REACH; i = (i + 1) % count) {
        if (seen[frequency + REACH]) {
            sample_set_answer(sample, 2, frequency);
            return;
        }
        seen[frequency + REACH] = true;
        frequency += changes[i];
    }
}

MODEL(.puzzle = {2018, 1}, .rounds = 500, .generate = generate)
