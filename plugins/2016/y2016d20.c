/*
 * 2016 day 20, Firewall Rules.
 *
 * With the ranges sorted by their starts, the addresses between the furthest end so far and the
 * next start are allowed.
 */
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/sort.h"

enum { FEW_ADDRESSES = 100 };

static const struct adventd_param params[] = {
    KIT_PARAM("max", UINT32_MAX, 0, INT64_MAX - 1, "the highest address"),
};

static kit_interval_list parse(struct kit_run *run, int64_t max)
{
    kit_interval_list ranges = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n"))
        KIT_PUSH(run, &ranges, kit_parse_bounded_interval(&scan, "-", 0, max));
    return ranges;
}

struct sweep {
    int64_t next; /* the first address that is not yet passed */
    int64_t allowed;
    int64_t lowest; /* of the allowed ones */
};

static void allow_before(struct sweep *sweep, int64_t end)
{
    if (sweep->allowed == 0)
        sweep->lowest = sweep->next;
    sweep->allowed += KIT_MAX(end - sweep->next, 0);
}

static void solve(struct kit_run *run)
{
    int64_t max = kit_get_param(run, "max");
    kit_interval_list ranges = parse(run, max);
    KIT_SORT_BY(run, ranges.items, ranges.count, first);
    struct sweep sweep = {0};
    for (size_t i = 0; i < ranges.count; i++) {
        allow_before(&sweep, ranges.items[i].first);
        sweep.next = KIT_MAX(sweep.next, ranges.items[i].last + 1);
    }
    allow_before(&sweep, max + 1);

    if (max == UINT32_MAX && sweep.next <= FEW_ADDRESSES)
        kit_add_note(run, "these ranges are low for addresses of 32 bits; %s",
                     KIT_EXAMPLE_ADVICE("2016/20", "--param max=9"));
    if (sweep.allowed > 0)
        kit_answer_int(run, 1, sweep.lowest);
    else
        kit_report_no_answer(run, 1, "every address is blocked");
    kit_answer_int(run, 2, sweep.allowed);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d-%d", .height = {400}, .max_width = {20, 21},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d-%d", .height = {2}, .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2016, .day = 20, .parts = 2, .title = "Firewall Rules", KIT_PARAMS(params))
