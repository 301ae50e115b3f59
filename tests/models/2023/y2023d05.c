/* If You Give A Seed A Fertilizer, one seed at a time. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <limits.h>
#include <string.h>

enum { MAX_SEEDS = 7, MAX_START = 40, MAX_LENGTH = 12, NUMBERS = 2 * MAX_START + MAX_LENGTH };

/* Writes rules, in no order and with destinations that may overlap, and moves every seed on. */
static void add_rules(struct sample *sample, int numbers[NUMBERS])
{
    struct random *random = &sample->random;
    int shifts[NUMBERS] = {0};
    bool covered[NUMBERS] = {false};
    for (int i = random_next_int(random, 0, 8); i > 0; i--) {
        int destination = random_next_int(random, 0, MAX_START);
        int source = random_next_int(random, 0, MAX_START);
        int length = 0;
        for (int most = random_next_int(random, 0, MAX_LENGTH);
             length < most && !covered[source + length]; length++) {
            covered[source + length] = true;
            shifts[source + length] = destination - source;
        }
        buffer_append_format(&sample->text, "%d %d %d\n", destination, source, length);
    }
    for (int seed = 0; seed < NUMBERS; seed++)
        numbers[seed] += shifts[numbers[seed]];
}

static void generate(struct sample *sample)
{
    static const char *const names[] = {"seed", "soil", "water", "light"};
    int seeds[MAX_SEEDS];
    int count = random_next_int(&sample->random, 1, MAX_SEEDS);
    buffer_append_string(&sample->text, "seeds:");
    for (int i = 0; i < count; i++) {
        seeds[i] = random_next_int(&sample->random, 0, MAX_START);
        buffer_append_format(&sample->text, " %d", seeds[i]);
    }
    buffer_append_string(&sample->text, "\n");

    int numbers[NUMBERS];
    for (int seed = 0; seed < NUMBERS; seed++)
        numbers[seed] = seed;
    size_t last = sample->round % LENGTH(names);
    for (size_t i = 0; i <= last; i++) {
        buffer_append_format(&sample->text, "\n%s-to-%s map:\n", names[i],
                             i == last ? "location" : names[i + 1]);
        add_rules(sample, numbers);
    }

    int lowest = INT_MAX;
    for (int i = 0; i < count; i++)
        lowest = MIN(lowest, numbers[seeds[i]]);
    sample_set_answer(sample, 1, lowest);
    lowest = INT_MAX;
    for (int i = 0; i + 1 < count; i += 2)
        for (int seed = seeds[i]; seed < seeds[i] + seeds[i + 1]; seed++)
            lowest = MIN(lowest, numbers[seed]);
    if (count % 2 == 0 && lowest < INT_MAX)
        sample_set_answer(sample, 2, lowest);
}

static void limits_its_steps(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "seeds:");
    for (int seed = 0; seed < 251; seed++)
        buffer_append_format(&text, " %d", seed);
    for (int i = 0; i < 40000; i++)
        buffer_append_string(&text, "\n\nseed-to-seed map:");
    buffer_append_string(&text, "\n\nseed-to-location map:\n");
    struct outcome outcome = solver_run((struct puzzle){2023, 5}, text.data, nullptr);
    assert_non_null(strstr(outcome.message, "limit of 10000000 steps"));
    assert_answers(outcome, nullptr, nullptr);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_its_steps),
};

MODEL(.puzzle = {2023, 5}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
