/* Lanternfish, with the fish counted by timer, day by day. Small inputs only. */
#include "support/model.h"

#include <string.h>

enum { TIMERS = 300 };

static void generate(struct sample *sample)
{
    int64_t fish[TIMERS + 1] = {0};
    for (int left = random_next_int(&sample->random, 1, 10); left > 0; left--) {
        int timer = random_next_int(&sample->random, 0, sample->round % 2 ? 8 : TIMERS - 1);
        buffer_append_format(&sample->text, "%d%c", timer, left > 1 ? ',' : '\n');
        fish[timer]++;
    }
    for (int day = 1; day <= 256; day++) {
        int64_t parents = fish[0];
        memmove(fish, fish + 1, TIMERS * sizeof *fish);
        fish[6] += parents;
        fish[8] += parents;
        if (day != 80 && day != 256)
            continue;
        int64_t total = 0;
        for (int timer = 0; timer < TIMERS; timer++)
            total += fish[timer];
        sample_set_answer(sample, day == 80 ? 1 : 2, total);
    }
}

MODEL(.puzzle = {2021, 6}, .rounds = 100, .generate = generate)
