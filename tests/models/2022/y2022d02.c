/* Rock Paper Scissors, a round at a time. */
#include "support/model.h"

enum { ROCK, PAPER, SCISSORS };

static const int beaten_by[] = {[ROCK] = SCISSORS, [PAPER] = ROCK, [SCISSORS] = PAPER};

static int outcome_score(int ours, int theirs)
{
    if (ours == theirs)
        return 3;
    return beaten_by[ours] == theirs ? 6 : 0;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 1, 70), 2500, 25000};
    int as_shapes = 0;
    int as_outcomes = 0;
    for (int round = 0; round < sizes[sample->size]; round++) {
        int theirs = random_next_int(random, ROCK, SCISSORS);
        int advice = random_next_int(random, 0, 2);
        buffer_append_format(&sample->text, "%c %c\n", 'A' + theirs, 'X' + advice);
        as_shapes += advice + 1 + outcome_score(advice, theirs);
        for (int ours = ROCK; ours <= SCISSORS; ours++)
            if (outcome_score(ours, theirs) == 3 * advice)
                as_outcomes += ours + 1 + 3 * advice;
    }
    sample_set_answer(sample, 1, as_shapes);
    sample_set_answer(sample, 2, as_outcomes);

    if (sample->round % 4 == 3) {
        sample->text.data[random_next_int(random, 0, (int)sample->text.length - 2)] = 'W';
        sample->rejected = true;
    }
}

MODEL(.puzzle = {2022, 2}, .rounds = 300, .generate = generate, .supports_sizes = true)
