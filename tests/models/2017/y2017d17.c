/* Spinlock, with a real buffer for part 1 and every insertion of part 2. */
#include "support/model.h"

static void generate(struct sample *sample)
{
    int steps = random_next_int(&sample->random, 0, sample->round % 2 ? 5 : 3000);
    buffer_append_format(&sample->text, "%d\n", steps);

    int values[2018] = {0};
    int place = 0;
    for (int value = 1; value <= 2017; value++) {
        place = (place + steps) % value + 1;
        for (int i = value; i > place; i--)
            values[i] = values[i - 1];
        values[place] = value;
    }
    sample_set_answer(sample, 1, values[(place + 1) % 2018]);

    int after_zero = values[1];
    for (int value = 2018; value <= 50'000'000; value++) {
        place += steps + 1;
        if (place > value) {
            place = (place - 1) % value + 1;
            after_zero = place == 1 ? value : after_zero;
        }
    }
    sample_set_answer(sample, 2, after_zero);
}

MODEL(.puzzle = {2017, 17}, .rounds = 1, .generate = generate)
