/* Full of Hot Air, by way of machine integers. */
#include "support/model.h"

/* Rounds to the nearest multiple of five, and writes the difference as the last digit. */
static void add_snafu(struct buffer *text, int64_t value)
{
    int64_t rest = (value + (value < 0 ? -2 : 2)) / 5;
    if (rest != 0)
        add_snafu(text, rest);
    buffer_append(text, &"=-012"[value - 5 * rest + 2], 1);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int sizes[] = {random_next_int(random, 1, 30), 120, 1200};
    int64_t sum = 0;
    for (int i = 0; i < sizes[sample->size]; i++) {
        int64_t largest = INT64_C(1) << random_next_int(random, 1, 45);
        int64_t value = random_next_int64(random, sample->round % 2 ? -largest : 1, largest);
        add_snafu(&sample->text, value);
        buffer_append_string(&sample->text, "\n");
        sum += value;
    }
    struct buffer answer = {0};
    add_snafu(&answer, sum);
    sample->parts[0] = buffer_detach(&answer);
}

MODEL(.puzzle = {2022, 25}, .rounds = 300, .generate = generate, .supports_sizes = true)
