/*
 * 2021 day 3, Binary Diagnostic.
 *
 * The numbers stay text, so they may have any width. Part 1 has no rule for a tie. Its two rates
 * have a fixed sum, so flipping a bit keeps their product only if that swaps them: a tie is
 * harmless only in numbers of one bit.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"

struct numbers {
    const char **rows;
    size_t count;
};

static struct numbers all_numbers(const struct kit_run *run, const struct kit_grid *report)
{
    struct numbers all = {KIT_NEW(run, const char *, report->height), report->height};
    for (size_t y = 0; y < all.count; y++)
        all.rows[y] = kit_get_row(report, y);
    return all;
}

static size_t count_ones(struct numbers numbers, size_t column)
{
    size_t ones = 0;
    for (size_t i = 0; i < numbers.count; i++)
        ones += numbers.rows[i][column] == '1';
    return ones;
}

static kit_int128 with_bit(kit_int128 number, bool bit)
{
    return kit_int128_add(kit_int128_multiply(number, 2), bit);
}

static void part1(const struct kit_run *run, const struct kit_grid *report)
{
    struct numbers all = all_numbers(run, report);
    kit_int128 gamma = 0;
    kit_int128 epsilon = 0;
    for (size_t column = 0; column < report->width; column++) {
        size_t ones = count_ones(all, column);
        if (2 * ones == all.count && report->width > 1) {
            kit_report_no_answer(run, 1, "in column %zu neither bit is the more common",
                                 column + 1);
            return;
        }
        gamma = with_bit(gamma, 2 * ones > all.count);
        epsilon = with_bit(epsilon, 2 * ones <= all.count);
    }
    kit_answer_int128(run, 1, kit_int128_multiply(gamma, epsilon));
}

/* Returns false if no number is left. If several are left at the end, they are equal. */
static bool find_rating(const struct kit_run *run, const struct kit_grid *report, bool most_common,
                        kit_int128 *rating)
{
    struct numbers left = all_numbers(run, report);
    for (size_t column = 0; column < report->width && left.count > 1; column++) {
        bool mostly_ones = 2 * count_ones(left, column) >= left.count;
        char wanted = mostly_ones == most_common ? '1' : '0';
        size_t kept = 0;
        for (size_t i = 0; i < left.count; i++) {
            const char *row = left.rows[i];
            left.rows[kept] = row;
            kept += row[column] == wanted;
        }
        left.count = kept;
    }
    if (left.count == 0)
        return false;
    *rating = 0;
    for (size_t column = 0; column < report->width; column++)
        *rating = with_bit(*rating, left.rows[0][column] == '1');
    return true;
}

static void part2(const struct kit_run *run, const struct kit_grid *report)
{
    kit_int128 oxygen;
    kit_int128 scrubber;
    if (find_rating(run, report, true, &oxygen) && find_rating(run, report, false, &scrubber))
        kit_answer_int128(run, 2, kit_int128_multiply(oxygen, scrubber));
    else
        kit_report_no_answer(
            run, 2,
            "the numbers left for the CO2 rating all share a bit, so none has the less "
            "common one");
}

static void solve(struct kit_run *run)
{
    struct kit_grid report = kit_parse_single_grid(run, "01", "'0' or '1'");
    part1(run, &report);
    part2(run, &report);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[01]", .height = {500}, .max_width = {10, 16}},
    {ADVENTD_POSSIBLY, .lines = "%[01]", .height = {3}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2021, .day = 3, .parts = 2, .title = "Binary Diagnostic")
