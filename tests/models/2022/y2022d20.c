/* Grove Positioning System, on an array that is shifted for each move. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

/* The solver takes this method only for long lists, and the test for any. */
#include "2022/y2022d20_halves.c" /* NOLINT(bugprone-suspicious-include) */

#include <inttypes.h>
#include <string.h>

enum { MAX_NUMBERS = 1100 };

static int place_of(const int *order, int line)
{
    int place = 0;
    while (order[place] != line)
        place++;
    return place;
}

static int64_t decrypt(const int64_t *numbers, int count, int zero, int64_t key, int rounds)
{
    int *order = check_allocation(calloc((size_t)count, sizeof *order));
    for (int i = 0; i < count; i++)
        order[i] = i;
    for (int move = 0; count > 1 && move < rounds * count; move++) {
        int line = move % count;
        if (numbers[line] % (count - 1) == 0)
            continue; /* whole laps */
        int from = place_of(order, line);
        int64_t to = ((from + numbers[line] * key) % (count - 1) + count - 1) % (count - 1);
        memmove(order + from, order + from + 1, (size_t)(count - 1 - from) * sizeof *order);
        memmove(order + to + 1, order + to, (size_t)(count - 1 - to) * sizeof *order);
        order[to] = line;
    }
    int64_t sum = 0;
    for (int after = 1000; count > 0 && after <= 3000; after += 1000)
        sum += numbers[order[(place_of(order, zero) + after) % count]] * key;
    free(order);
    return sum;
}

/* From less than one of the solver's vectors to several of its batches. */
static void generate(struct sample *sample)
{
    static const int most_numbers[] = {5, 40, 70, 300, MAX_NUMBERS};
    struct random *random = &sample->random;
    int count = random_next_int(random, 1, most_numbers[sample->round % LENGTH(most_numbers)]);
    int zero = random_next_int(random, 0, count - 1);
    int64_t largest = random_next_bool(random, 30) ? 4 : 1'000'000'000;
    int64_t numbers[MAX_NUMBERS] = {0};
    for (int i = 0; i < count; i++) {
        if (i != zero)
            numbers[i] =
                random_next_int64(random, 1, largest) * (random_next_bool(random, 50) ? 1 : -1);
        buffer_append_format(&sample->text, "%" PRId64 "\n", numbers[i]);
    }
    sample_set_answer(sample, 1, decrypt(numbers, count, zero, 1, 1));
    sample_set_answer(sample, 2, decrypt(numbers, count, zero, 811'589'153, 10));
}

static struct outcome solve_list(const int64_t *numbers, int count)
{
    struct buffer text = {0};
    for (int i = 0; i < count; i++)
        buffer_append_format(&text, "%" PRId64 "\n", numbers[i]);
    struct outcome outcome = solver_run((struct puzzle){2022, 20}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* The numbers are positive, but for the first, which is the 0. */
static int64_t decrypt_by_halves(const int64_t *numbers, size_t count, int64_t key, int rounds)
{
    struct mover *room = check_allocation(calloc(HALVES_ROOM * count, sizeof *room));
    uint32_t *steps = check_allocation(calloc(count, sizeof *steps));
    int *order = check_allocation(calloc(count, sizeof *order));
    for (size_t i = 0; i < count; i++)
        steps[i] = (uint32_t)(numbers[i] * key % (int64_t)(count - 1));
    mix_by_halves(room, steps, (uint32_t *)order, count, rounds);
    int64_t sum = 0;
    for (int after = 1000; count > 0 && after <= 3000; after += 1000)
        sum += numbers[order[(size_t)(place_of(order, 0) + after) % count]] * key;
    free(room);
    free(steps);
    free(order);
    return sum;
}

static void halves_agree_with_batches(void **)
{
    struct random random = {1};
    for (int count = 64; count < 30000; count += count / 2) {
        int64_t *numbers = check_allocation(calloc((size_t)count, sizeof *numbers));
        for (int i = 1; i < count; i++)
            numbers[i] = random_next_int64(&random, 1, count % 2 ? 1'000'000'000 : 9);
        struct outcome outcome = solve_list(numbers, count);
        assert_int_equal(strtoll(outcome.parts[0], nullptr, 10),
                         decrypt_by_halves(numbers, (size_t)count, 1, 1));
        assert_int_equal(strtoll(outcome.parts[1], nullptr, 10),
                         decrypt_by_halves(numbers, (size_t)count, 811'589'153, 10));
        outcome_free(&outcome);
        free(numbers);
    }
}

/* On either side of the change of method. Most numbers go whole laps, which spares the array. */
static void takes_a_long_list(void **)
{
    struct random random = {2};
    for (int count = 65000; count <= 65001; count++) {
        int64_t *numbers = check_allocation(calloc((size_t)count, sizeof *numbers));
        for (int i = 1; i < count; i++)
            numbers[i] = i % 200 ? (count - INT64_C(1)) * (i % 9973 + 1)
                                 : -random_next_int(&random, 1, 1'000'000);
        struct outcome outcome = solve_list(numbers, count);
        assert_int_equal(strtoll(outcome.parts[0], nullptr, 10), decrypt(numbers, count, 0, 1, 1));
        assert_int_equal(strtoll(outcome.parts[1], nullptr, 10),
                         decrypt(numbers, count, 0, 811'589'153, 10));
        outcome_free(&outcome);
        free(numbers);
    }
}

static void limits_the_list(void **)
{
    struct buffer text = {0};
    for (int i = 0; i <= 2'000'000; i++)
        buffer_append_string(&text, "1\n");
    assert_rejected(solver_run((struct puzzle){2022, 20}, text.data, nullptr), "limit of 2000000");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(halves_agree_with_batches),
    cmocka_unit_test(takes_a_long_list),
    cmocka_unit_test(limits_the_list),
};

MODEL(.puzzle = {2022, 20}, .rounds = 250, .generate = generate, EXTRA_TESTS(more))
