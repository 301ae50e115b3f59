/* Encoding Error by trying every pair and every range. Small inputs only. */
#include "support/candidates.h"
#include "support/solver.h"

enum { LONGEST = 16 };

static bool keeps_rule(const int *numbers, int at, int preamble)
{
    for (int a = at - preamble; a < at; a++)
        for (int b = at - preamble; b < at; b++)
            if (numbers[a] != numbers[b] && numbers[a] + numbers[b] == numbers[at])
                return true;
    return false;
}

static void find_weakness(struct sample *sample, const int *numbers, int count, int invalid)
{
    candidate_list weaknesses = {0};
    for (int first = 0; first < count; first++) {
        int sum = numbers[first];
        int low = sum;
        int high = sum;
        for (int last = first + 1; last < count; last++) {
            sum += numbers[last];
            low = MIN(low, numbers[last]);
            high = MAX(high, numbers[last]);
            if (sum == invalid)
                ARRAY_PUSH(&weaknesses, low + high);
        }
    }
    sample_set_unique_answer(sample, 2, &weaknesses);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int preamble = random_next_int(random, 2, 6);
    int count = random_next_int(random, preamble + 1, LONGEST);
    int numbers[LONGEST] = {0};
    parameter_values_set(&sample->params, "preamble", preamble, 0);
    for (int i = 0; i < count; i++) {
        numbers[i] = random_next_int(random, 0, 3 + 2 * i);
        if (i >= preamble && random_next_bool(random, 70))
            numbers[i] =
                numbers[i - preamble] + numbers[i - random_next_int(random, 1, preamble - 1)];
        buffer_append_format(&sample->text, "%d\n", numbers[i]);
    }
    for (int i = preamble; i < count; i++) {
        if (!keeps_rule(numbers, i, preamble)) {
            sample_set_answer(sample, 1, numbers[i]);
            find_weakness(sample, numbers, count, numbers[i]);
            return;
        }
    }
}

static struct outcome run_list(struct buffer *text, int preamble)
{
    parameter_values params = {0};
    parameter_values_set(&params, "preamble", preamble, 0);
    struct outcome outcome = solver_run((struct puzzle){2020, 9}, text->data, &params);
    parameter_values_free(&params);
    buffer_free(text);
    return outcome;
}

/* Half a million ranges of ones add up to the invalid number, and each is as long. */
static void long_list_takes_linear_time(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 1'000'000; i++)
        buffer_append_string(&text, i == 25000 ? "500000\n" : "1\n");
    assert_answers(run_list(&text, 25000), "500000", "2");
}

/* The terms of each 3 stand at the very end of the preamble. */
static void late_terms_meet_the_limit(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 102'100; i++)
        buffer_append_string(&text, i < 99998    ? "9\n"
                                    : i == 99998 ? "1\n"
                                    : i == 99999 ? "2\n"
                                                 : "3\n");
    struct outcome outcome = run_list(&text, 100'000);
    assert_contains(outcome.message, "limit of 200000000 steps");
    outcome_free(&outcome);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(long_list_takes_linear_time),
    cmocka_unit_test(late_terms_meet_the_limit),
};

MODEL(.puzzle = {2020, 9}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
