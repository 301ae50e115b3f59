/* Adapter Array by walking every chain, one adapter after another. */
#include "support/model.h"
#include "support/solver.h"

enum { MOST_ADAPTERS = 14, REACH = 3 };

struct bag {
    int ratings[MOST_ADAPTERS];
    int count;
    int highest;
};

/* Counts the chains that go on from `jolts`, and answers part 1 from one that uses all adapters. */
static int64_t walk(struct sample *sample, const struct bag *bag, int jolts, int *steps)
{
    if (jolts == bag->highest && steps[1] + steps[2] + steps[3] == bag->count)
        sample_set_answer(sample, 1, (int64_t)steps[1] * (steps[3] + 1));
    int64_t chains = jolts == bag->highest;
    for (int i = 0; i < bag->count; i++) {
        int step = bag->ratings[i] - jolts;
        if (step >= 1 && step <= REACH) {
            steps[step]++;
            chains += walk(sample, bag, bag->ratings[i], steps);
            steps[step]--;
        }
    }
    return chains;
}

/* Now and then two adapters are equal, or too far apart. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct bag bag = {.count = random_next_int(random, 1, MOST_ADAPTERS)};
    for (int i = 0; i < bag.count; i++) {
        bool odd = random_next_bool(random, 15);
        bag.highest +=
            odd ? random_next_int(random, i == 0, REACH + 1) : random_next_int(random, 1, REACH);
        bag.ratings[i] = bag.highest;
    }
    random_shuffle(random, bag.ratings, (size_t)bag.count, sizeof *bag.ratings);
    for (int i = 0; i < bag.count; i++)
        buffer_append_format(&sample->text, "%d\n", bag.ratings[i]);
    int steps[REACH + 1] = {0};
    sample_set_answer(sample, 2, walk(sample, &bag, 0, steps));
}

static void long_run_meets_the_limit(void **)
{
    struct buffer text = {0};
    for (int rating = 1; rating <= 200; rating++)
        buffer_append_format(&text, "%d\n", rating);
    struct outcome outcome = solver_run((struct puzzle){2020, 10}, text.data, nullptr);
    assert_true(is_same_text(outcome.parts[0], "200"));
    assert_contains(outcome.message, "limit of 128 bits");
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(long_run_meets_the_limit),
};

MODEL(.puzzle = {2020, 10}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
