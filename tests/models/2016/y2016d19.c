/* An Elephant Named Joseph, one theft at a time. */
#include "support/model.h"

#include <string.h>

enum { MOST_ELVES = 750 };

static int winner(size_t count, bool across)
{
    int elves[MOST_ELVES] = {0};
    for (size_t i = 0; i < count; i++)
        elves[i] = (int)i + 1;
    for (size_t thief = 0; count > 1;) {
        size_t victim = (thief + (across ? count / 2 : 1)) % count;
        count--;
        memmove(elves + victim, elves + victim + 1, (count - victim) * sizeof *elves);
        thief = (thief + (victim > thief)) % count;
    }
    return elves[0];
}

static void generate(struct sample *sample)
{
    size_t count = sample->round % MOST_ELVES + 1;
    buffer_append_format(&sample->text, "%zu\n", count);
    sample_set_answer(sample, 1, winner(count, false));
    sample_set_answer(sample, 2, winner(count, true));
}

MODEL(.puzzle = {2016, 19}, .rounds = 260, .generate = generate)
