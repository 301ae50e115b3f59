/*
 * 2021 day 1, Sonar Sweep.
 *
 * A window and the next one share all depths but two, so the sum grows if the depth that enters is
 * greater than the one that leaves.
 */
#include "kit/ints.h"
#include "kit/kit.h"

static int64_t increases(const kit_int_list *depths, size_t window)
{
    int64_t count = 0;
    for (size_t i = window; i < depths->count; i++)
        count += depths->items[i] > depths->items[i - window];
    return count;
}

static void solve(struct kit_run *run)
{
    kit_int_list depths = kit_parse_int_lines(run, -INT64_MAX, INT64_MAX);
    kit_answer_int(run, 1, increases(&depths, 1));
    kit_answer_int(run, 2, increases(&depths, 3));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1900, 2100}, .min_width = {1, 3},
     .max_width = {4, 5}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {4}, .max_width = {3, 5},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2021, .day = 1, .parts = 2, .title = "Sonar Sweep")
