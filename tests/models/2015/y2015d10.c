/* Elves Look, Elves Say, with the whole sequence written out at every step. */
#include "support/model.h"

static int64_t length_after(const struct buffer *text, int steps)
{
    struct buffer sequence = {0};
    buffer_append(&sequence, text->data, text->length);
    for (; steps > 0; steps--) {
        struct buffer said = {0};
        for (size_t start = 0, end = 0; start < sequence.length; start = end) {
            while (end < sequence.length && sequence.data[end] == sequence.data[start])
                end++;
            buffer_append_format(&said, "%zu%c", end - start, sequence.data[start]);
        }
        buffer_free(&sequence);
        sequence = said;
    }
    int64_t length = (int64_t)sequence.length;
    buffer_free(&sequence);
    return length;
}

/* Some runs have counts of two digits or three, which may themselves make long runs. */
static void generate(struct sample *sample)
{
    static const int long_runs[] = {4, 9, 10, 11, 12, 22, 111, 222};
    struct random *random = &sample->random;
    for (int runs = random_next_int(random, 1, 12); runs > 0; runs--) {
        int digit = random_next_bool(random, 85) ? random_next_int(random, 1, 3)
                                                 : random_next_int(random, 0, 9);
        int count = random_next_bool(random, 85)
                        ? random_next_int(random, 1, 2)
                        : long_runs[random_next_int(random, 0, LENGTH(long_runs) - 1)];
        for (; count > 0; count--)
            buffer_append_format(&sample->text, "%d", digit);
    }
    for (int part = 1; part <= 2; part++) {
        int steps = random_next_int(random, 0, 7 * part);
        parameter_values_set(&sample->params, part == 1 ? "steps1" : "steps2", steps, 0);
        sample_set_answer(sample, part, length_after(&sample->text, steps));
    }
    buffer_append_string(&sample->text, "\n");
}

MODEL(.puzzle = {2015, 10}, .rounds = 300, .generate = generate)
