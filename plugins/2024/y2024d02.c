/*
 * 2024 day 2, Red-Nosed Reports.
 *
 * Take rising and falling in turn. Two neighbours that make a bad step stay neighbours unless one
 * of them is removed, so the dampener has only two levels to try: those of the first bad step.
 */
#include "kit/ints.h"
#include "kit/kit.h"

enum { MAX_STEP = 3 };
enum trend { FALLING, RISING };
enum safety { UNSAFE, SAFE_IF_DAMPENED, SAFE };

static bool is_good_step(int64_t from, int64_t to, enum trend trend)
{
    int64_t rise =
        trend == RISING ? kit_checked_subtract(to, from) : kit_checked_subtract(from, to);
    return rise >= 1 && rise <= MAX_STEP;
}

/* The first level after `start` that a bad step leads to, or the number of levels. */
static size_t good_until(const kit_int_list *report, size_t start, enum trend trend)
{
    size_t i = start + 1;
    while (i < report->count && is_good_step(report->items[i - 1], report->items[i], trend))
        i++;
    return i;
}

/* The steps between the levels before the one removed must be good. */
static bool is_safe_without(const kit_int_list *report, size_t removed, enum trend trend)
{
    if (removed + 1 == report->count)
        return true;
    if (removed > 0 && !is_good_step(report->items[removed - 1], report->items[removed + 1], trend))
        return false;
    return good_until(report, removed + 1, trend) == report->count;
}

static enum safety judge(const kit_int_list *report, enum trend trend)
{
    size_t bad = good_until(report, 0, trend);
    if (bad == report->count)
        return SAFE;
    if (is_safe_without(report, bad - 1, trend) || is_safe_without(report, bad, trend))
        return SAFE_IF_DAMPENED;
    return UNSAFE;
}

static void solve(struct kit_run *run)
{
    int64_t safe = 0;
    int64_t tolerable = 0;
    kit_int_list report = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        kit_parse_spaced_ints(&scan, &report, -INT64_MAX, INT64_MAX);
        kit_expect_literal(&scan, "\n");
        enum safety rising = judge(&report, RISING);
        enum safety falling = judge(&report, FALLING);
        safe += rising == SAFE || falling == SAFE;
        tolerable += rising != UNSAFE || falling != UNSAFE;
    }
    kit_answer_int(run, 1, safe);
    kit_answer_int(run, 2, tolerable);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d %d %d %d %[0-9 ]", .height = {400}, .max_width = {9, 36},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d %d %[0-9 ]", .height = {2}, .max_width = {5, 48},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 2, .parts = 2, .title = "Red-Nosed Reports")
