/*
 * 2020 day 9, Encoding Error.
 *
 * Part 1 tries each recent number as one term, and looks up where the other last stood. No number
 * is negative, so part 2 can slide a window along the list. The window's extremes are those of its
 * older part, worked out backwards whenever that runs empty, joined with those of the rest.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/unique_answer.h"

enum { MAX_STEPS = 200'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("preamble", 25, 2, 10'000'000, "how many earlier numbers a sum may draw on"),
};

/* The index of the first invalid number, or the list's length. */
static size_t find_invalid(struct kit_run *run, kit_int_list list, size_t preamble)
{
    struct kit_map last_index = kit_create_map(run, 2048);
    for (size_t at = 0, steps = 0; at < list.count; at++) {
        for (size_t i = at - preamble; at >= preamble; i++) {
            if (i == at)
                return at;
            if (++steps > MAX_STEPS)
                kit_reject_input(run, nullptr,
                                 "finding the sums passes this solver's limit of %d steps",
                                 MAX_STEPS);
            int64_t other = list.items[at] - list.items[i];
            const uint64_t *index = kit_map_find(&last_index, (uint64_t)other);
            if (index && *index >= at - preamble && other != list.items[i])
                break;
        }
        *kit_map_put(&last_index, (uint64_t)list.items[at]) = at;
    }
    return list.count;
}

struct extremes {
    int64_t low;
    int64_t high;
};

static struct extremes joined(struct extremes some, int64_t low, int64_t high)
{
    return (struct extremes){KIT_MIN(some.low, low), KIT_MAX(some.high, high)};
}

static void part2(const struct kit_run *run, kit_int_list list, uint64_t invalid)
{
    const struct extremes none = {INT64_MAX, 0};
    struct extremes *older = KIT_NEW(run, struct extremes, list.count + 1); /* up to `middle` */
    struct extremes newer = none;
    struct kit_unique_answer weakness = {0};
    uint64_t sum = 0;
    for (size_t start = 0, middle = 0, end = 0; start < list.count; start++) {
        for (; end < list.count && (end == start || sum < invalid); end++) {
            sum += (uint64_t)list.items[end];
            newer = joined(newer, list.items[end], list.items[end]);
        }
        if (start == middle) {
            middle = end;
            older[middle] = newer = none;
            for (size_t i = middle; i-- > start;)
                older[i] = joined(older[i + 1], list.items[i], list.items[i]);
        }
        struct extremes all = joined(older[start], newer.low, newer.high);
        if (sum == invalid && end - start > 1)
            kit_add_candidate(&weakness, all.low + all.high);
        if (sum == invalid && end < list.count && list.items[end] == 0)
            kit_add_candidate(&weakness, all.high); /* of the ranges that go on over zeros */
        sum -= (uint64_t)list.items[start];
    }
    kit_answer_if_unique(run, 2, &weakness,
                         "no range of two or more numbers adds up to the invalid one",
                         "several ranges add up to the invalid number");
}

static void solve(struct kit_run *run)
{
    kit_int_list list = kit_parse_int_lines(run, 0, INT64_MAX);
    size_t preamble = (size_t)kit_get_param(run, "preamble");
    if (list.count <= preamble)
        kit_reject_input(run, nullptr, "no number follows the preamble of %zu; %s", preamble,
                         KIT_EXAMPLE_ADVICE("2020/9", "--param preamble=5"));
    size_t invalid = find_invalid(run, list, preamble);
    if (invalid == list.count) {
        kit_report_no_answer(run, 1, "every number is the sum of two of the %zu before it",
                             preamble);
        kit_report_no_answer(run, 2, "it needs the answer to part 1");
        return;
    }
    kit_answer_int(run, 1, list.items[invalid]);
    part2(run, list, (uint64_t)list.items[invalid]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1000, 1000}, .min_width = {1, 2},
     .max_width = {10, 19}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3}, .max_width = {1, 19},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2020, .day = 9, .parts = 2, .title = "Encoding Error", KIT_PARAMS(params))
