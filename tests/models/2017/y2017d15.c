/* Dueling Generators, one value at a time. */
#include "support/model.h"

#include <inttypes.h>

enum { MODULUS = 2'147'483'647 };

static int64_t next(int64_t value, int64_t factor, int64_t divisor)
{
    do
        value = value * factor % MODULUS;
    while (value % divisor != 0);
    return value;
}

static int64_t matches(int64_t a, int64_t b, int pairs, bool picky)
{
    int64_t count = 0;
    for (int i = 0; i < pairs; i++) {
        a = next(a, 16807, picky ? 4 : 1);
        b = next(b, 48271, picky ? 8 : 1);
        count += a % 65536 == b % 65536;
    }
    return count;
}

/* Generators that stay at 0 match every time, which shows any pair too many or too few. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int64_t a = sample->round % 4 == 0 ? 0 : random_next_int64(random, 1, UINT32_MAX);
    int64_t b = sample->round % 4 <= 1 ? MODULUS : random_next_int64(random, 1, UINT32_MAX);
    int pairs[2] = {random_next_int(random, 0, 500'000), random_next_int(random, 0, 60000)};
    buffer_append_format(
        &sample->text, "Generator A starts with %" PRId64 "\nGenerator B starts with %" PRId64 "\n",
        a, b);
    parameter_values_set(&sample->params, "pairs1", pairs[0], 0);
    parameter_values_set(&sample->params, "pairs2", pairs[1], 0);
    sample_set_answer(sample, 1, matches(a, b, pairs[0], false));
    sample_set_answer(sample, 2, matches(a, b, pairs[1], true));
}

MODEL(.puzzle = {2017, 15}, .rounds = 12, .generate = generate)
