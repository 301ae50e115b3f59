/*
 * 2022 day 4, Camp Cleanup.
 *
 * Both questions are about the sections that two ranges share: are they a whole range, or any?
 */
#include "kit/interval.h"
#include "kit/kit.h"

static void solve(struct kit_run *run)
{
    int64_t nested = 0;
    int64_t overlapping = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_interval a = kit_parse_interval(&scan);
        kit_expect_literal(&scan, ",");
        struct kit_interval b = kit_parse_interval(&scan);
        kit_expect_literal(&scan, "\n");
        int64_t shared = KIT_MIN(a.last, b.last) - KIT_MAX(a.first, b.first);
        nested += shared == KIT_MIN(a.last - a.first, b.last - b.first);
        overlapping += shared >= 0;
    }
    kit_answer_int(run, 1, nested);
    kit_answer_int(run, 2, overlapping);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d-%d,%d-%d"},
};

KIT_PUZZLE(.year = 2022, .day = 4, .parts = 2, .title = "Camp Cleanup")
