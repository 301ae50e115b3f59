/* Secure Container, by looking at every number of the range. */
#include "support/model.h"

static void generate(struct sample *sample)
{
    int first = random_next_int(&sample->random, 90000, 1'000'000);
    int last = first + random_next_int(&sample->random, 0, 20000);
    buffer_append_format(&sample->text, "%d-%d\n", first, last);
    int counts[2] = {0};
    for (int number = MAX(first, 100'000); number <= MIN(last, 999'999); number++) {
        int times[10] = {0};
        int rest = number;
        for (int after = 9; rest > 0 && rest % 10 <= after; rest /= 10) {
            after = rest % 10;
            times[after]++;
        }
        bool has_repeat = false;
        bool has_pair = false;
        for (int digit = 0; rest == 0 && digit < 10; digit++) {
            has_repeat |= times[digit] >= 2;
            has_pair |= times[digit] == 2;
        }
        counts[0] += has_repeat;
        counts[1] += has_pair;
    }
    sample_set_answer(sample, 1, counts[0]);
    sample_set_answer(sample, 2, counts[1]);
}

MODEL(.puzzle = {2019, 4}, .rounds = 100, .generate = generate)
