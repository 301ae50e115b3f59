/*
 * 2023 day 9, Mirage Maintenance.
 *
 * The next value is the sum of the last numbers of all rows of differences, and the previous one
 * the alternating sum of their first numbers. Rows past the first that is all zeros add nothing, so
 * both are fixed linear combinations of a history's values. Histories of one length can therefore
 * be added up column by column, and only their sum needs its differences taken.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

enum { MAX_STEPS = 100'000'000 };

/* For each length the sum of the histories that have it, or nullptr. No text makes one overflow. */
typedef KIT_ARRAY(kit_int128 *) sum_list;

struct forecast {
    kit_int128 next;
    kit_int128 previous;
    size_t steps;
};

static sum_list parse(struct kit_run *run)
{
    sum_list sums = {0};
    kit_int_list history = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        kit_parse_spaced_ints(&scan, &history, INT64_MIN, INT64_MAX);
        kit_expect_literal(&scan, "\n");
        while (sums.count <= history.count)
            KIT_PUSH(run, &sums, nullptr);
        if (!sums.items[history.count])
            sums.items[history.count] = KIT_NEW_ZEROED(run, kit_int128, history.count);
        kit_int128 *sum = sums.items[history.count];
        for (size_t i = 0; i < history.count; i++)
            sum[i] += history.items[i];
    }
    return sums;
}

static bool all_zeros(const kit_int128 *row, size_t length)
{
    for (size_t i = 0; i < length; i++)
        if (row[i] != 0)
            return false;
    return true;
}

/* Replaces all numbers but the last with their differences, and says whether those fit. */
static bool take_differences(kit_int128 *row, size_t length)
{
    for (size_t i = 0; i + 1 < length; i++) {
        row[i] = kit_int128_add(row[i + 1], -row[i]);
        if (row[i] == KIT_INT128_OVERFLOW)
            return false;
    }
    return true;
}

/* Adds a history, which is used up, to the forecast. Says whether that was within the limits. */
static bool extrapolate(struct forecast *forecast, kit_int128 *row, size_t length)
{
    for (int sign = 1; !all_zeros(row, length); sign = -sign, length--) {
        forecast->next = kit_int128_add(forecast->next, row[length - 1]);
        forecast->previous = kit_int128_add(forecast->previous, sign * row[0]);
        forecast->steps += length;
        if (forecast->steps > MAX_STEPS || !take_differences(row, length))
            return false;
    }
    return true;
}

static void give_up(const struct kit_run *run, int part, const struct forecast *forecast)
{
    if (forecast->steps > MAX_STEPS)
        kit_report_no_answer(
            run, part, "the differences are beyond this solver's limit of %d steps", MAX_STEPS);
    else
        kit_report_no_answer(run, part, "a difference is beyond this solver's limit of 128 bits");
}

static void solve(struct kit_run *run)
{
    sum_list sums = parse(run);
    struct forecast forecast = {0};
    for (size_t length = 1; length < sums.count; length++) {
        if (sums.items[length] && !extrapolate(&forecast, sums.items[length], length)) {
            give_up(run, 1, &forecast);
            give_up(run, 2, &forecast);
            return;
        }
    }
    kit_answer_int128(run, 1, forecast.next);
    kit_answer_int128(run, 2, forecast.previous);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d %d %d %d %d %d %d %d %d %d %[0-9 -]", .height = {150, 250},
     .char_counts = {{" ", {3000, 5000}}}},
    {ADVENTD_POSSIBLY, .lines = "%d %d %d %d %d %[0-9 -]", .height = {2, 500},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2023, .day = 9, .parts = 2, .title = "Mirage Maintenance")
