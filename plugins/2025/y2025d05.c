/*
 * 2025 day 5, Cafeteria.
 *
 * Sorted by their starts, ranges that overlap are neighbours, so one pass merges them. An ID can
 * then lie only in the last range that starts at or before it, and the lengths add up to part 2.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/sort.h"

/* Reads one or more ranges, and the blank line after them. */
static kit_interval_list parse_ranges(struct kit_scanner *scan)
{
    kit_interval_list ranges = {0};
    do {
        KIT_PUSH(scan->run, &ranges, kit_parse_interval(scan));
        kit_expect_literal(scan, "\n");
    } while (kit_has_input(scan) && !kit_accept_literal(scan, "\n"));
    return ranges;
}

static void merge(const struct kit_run *run, kit_interval_list *ranges)
{
    KIT_SORT_BY(run, ranges->items, ranges->count, first);
    struct kit_interval *merged = ranges->items;
    for (size_t i = 1; i < ranges->count; i++) {
        struct kit_interval next = ranges->items[i];
        if (next.first <= merged->last)
            merged->last = KIT_MAX(merged->last, next.last);
        else
            *++merged = next;
    }
    ranges->count = (size_t)(merged - ranges->items) + 1;
}

/* Reads the IDs, which are the rest of the text. */
static int64_t part1(struct kit_scanner scan, const kit_interval_list *ranges)
{
    int64_t fresh = 0;
    while (kit_has_input(&scan)) {
        int64_t id = kit_parse_int(&scan, 0, INT64_MAX);
        fresh += kit_interval_contains(kit_find_candidate_interval(ranges, id), id);
        kit_expect_literal(&scan, "\n");
    }
    return fresh;
}

static kit_int128 part2(const kit_interval_list *ranges)
{
    kit_int128 fresh = 0;
    for (size_t i = 0; i < ranges->count; i++)
        fresh += (kit_int128)ranges->items[i].last - ranges->items[i].first + 1;
    return fresh;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_interval_list ranges = parse_ranges(&scan);
    merge(run, &ranges);
    if (kit_has_input(&scan))
        kit_answer_int(run, 1, part1(scan, &ranges));
    else
        kit_report_no_answer(run, 1, "no ingredient IDs follow the ranges");
    kit_answer_int128(run, 2, part2(&ranges));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d-%d\n%d", .prefix = "%d-%d\n", .last_line = "%d",
     .blank_lines = {1, 1}},
};

KIT_PUZZLE(.year = 2025, .day = 5, .parts = 2, .title = "Cafeteria")
