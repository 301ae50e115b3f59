/*
 * 2020 day 10, Adapter Array.
 *
 * A chain of n adapters reaches at most 3n jolts, so a tally by rating does the sorting. The ways
 * to reach an adapter are those to reach the three ratings below it.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

#include <inttypes.h>

enum { REACH = 3 };

struct adapters {
    uint32_t *copies; /* by rating, as far as a chain could get and REACH beyond */
    int64_t highest;
};

static struct adapters parse(struct kit_run *run)
{
    kit_int_list list = kit_parse_int_lines(run, 1, INT64_MAX);
    size_t ratings = (list.count + 1) * REACH + 1;
    struct adapters adapters = {.copies = KIT_NEW_ZEROED(run, uint32_t, ratings)};
    for (size_t i = 0; i < list.count; i++) {
        if ((uint64_t)list.items[i] < ratings)
            adapters.copies[list.items[i]]++;
        adapters.highest = KIT_MAX(adapters.highest, list.items[i]);
    }
    return adapters;
}

static void part1(const struct kit_run *run, struct adapters adapters)
{
    int64_t steps[REACH + 1] = {[REACH] = 1}; /* the last one leads to the device */
    for (int64_t rating = 1, previous = 0; rating <= adapters.highest; rating++) {
        if (rating - previous > REACH) {
            kit_report_no_answer(run, 1, "no adapter takes the chain beyond %" PRId64 " jolts",
                                 previous);
            return;
        }
        if (adapters.copies[rating] > 1) {
            kit_report_no_answer(run, 1, "no chain can use both adapters of %" PRId64 " jolts",
                                 rating);
            return;
        }
        steps[rating - previous] += adapters.copies[rating];
        previous = adapters.copies[rating] ? rating : previous;
    }
    kit_answer_int(run, 1, steps[1] * steps[REACH]);
}

static kit_int128 count_arrangements(struct adapters adapters)
{
    kit_int128 ways[REACH] = {1}; /* to the last three ratings, the highest first */
    for (int64_t rating = 1; rating <= adapters.highest; rating++) {
        kit_int128 below = kit_int128_add(kit_int128_add(ways[1], ways[2]), ways[0]);
        if (below == 0)
            return 0;
        ways[2] = ways[1];
        ways[1] = ways[0];
        ways[0] = kit_int128_multiply(below, adapters.copies[rating]);
    }
    return ways[0];
}

static void solve(struct kit_run *run)
{
    struct adapters adapters = parse(run);
    part1(run, adapters);
    kit_answer_int128(run, 2, count_arrangements(adapters));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {80, 130}, .min_width = {1, 1},
     .max_width = {3, 3}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {2}, .min_width = {1, 1}, .max_width = {1, 7},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2020, .day = 10, .parts = 2, .title = "Adapter Array")
