/*
 * 2020 day 1, Report Repair.
 *
 * Only entries up to 2020 can take part, so the report shrinks to a tally of those. Going through
 * the terms of a sum in rising order leaves few to try, since the smallest is at most a half or a
 * third of it, and the last is looked up.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { SUM = 2020, MOST_TERMS = 3 };

struct report {
    uint8_t copies[SUM + 1];        /* counted up to MOST_TERMS */
    uint16_t distinct[SUM / 2 + 2]; /* those up to half the sum, rising, and then SUM + 1 */
};

static const struct report *parse(struct kit_run *run)
{
    struct report *report = KIT_NEW_ZEROED(run, struct report, 1);
    kit_int_list entries = kit_parse_int_lines(run, 0, INT64_MAX);
    for (size_t i = 0; i < entries.count; i++)
        if (entries.items[i] <= SUM && report->copies[entries.items[i]] < MOST_TERMS)
            report->copies[entries.items[i]]++;
    size_t count = 0;
    for (int entry = 0; entry <= SUM / 2; entry++) {
        report->distinct[count] = (uint16_t)entry;
        count += report->copies[entry] > 0;
    }
    report->distinct[count] = SUM + 1;
    return report;
}

static void part1(const struct kit_run *run, const struct report *report)
{
    struct kit_unique_answer product = {0};
    for (const uint16_t *a = report->distinct; *a * 2 <= SUM; a++) {
        int b = SUM - *a;
        if (report->copies[b] > (b == *a))
            kit_add_candidate(&product, *a * b);
    }
    kit_answer_if_unique(run, 1, &product, "no two entries add up to 2020",
                         "several pairs add up to 2020");
}

static void part2(const struct kit_run *run, const struct report *report)
{
    struct kit_unique_answer product = {0};
    for (const uint16_t *a = report->distinct; *a * 3 <= SUM; a++) {
        for (const uint16_t *b = a + (report->copies[*a] == 1); *a + *b * 2 <= SUM; b++) {
            int c = SUM - *a - *b;
            if (report->copies[c] > (c == *a) + (c == *b))
                kit_add_candidate(&product, *a * *b * c);
        }
    }
    kit_answer_if_unique(run, 2, &product, "no three entries add up to 2020",
                         "several triples add up to 2020");
}

static void solve(struct kit_run *run)
{
    const struct report *report = parse(run);
    part1(run, report);
    part2(run, report);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {200, 200}, .max_width = {4, 4},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {2}, .max_width = {1, 19},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2020, .day = 1, .parts = 2, .title = "Report Repair")
