/*
 * 2018 day 1, Chronal Calibration.
 *
 * Each pass through the list gives the frequencies of the first, moved by the list's sum. So a
 * frequency can only run into one that leaves the same remainder by that drift, and it meets the
 * nearest of those first. Sorting puts the two side by side.
 */
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/sort.h"

enum { MAX_CHANGE = 1'000'000'000 };

struct reading {
    int64_t frequency;
    int64_t remainder;
    size_t index; /* how many changes came before it */
};

struct pass {
    KIT_ARRAY(struct reading) readings; /* one before each change */
    int64_t drift;
};

static struct pass parse(struct kit_run *run)
{
    size_t most = kit_count_byte(run, '\n') + kit_count_byte(run, ',');
    struct pass pass = {.readings = {KIT_NEW(run, struct reading, most), 0, most}};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        KIT_PUSH(run, &pass.readings, (struct reading){pass.drift, 0, pass.readings.count});
        pass.drift += kit_parse_signed_int(&scan, MAX_CHANGE);
        if (!kit_accept_literal(&scan, ", "))
            kit_expect_literal(&scan, "\n");
    }
    return pass;
}

/* A frequency that is reached again after some whole passes and `index` more changes. */
struct repeat {
    int64_t passes;
    size_t index;
    int64_t frequency;
};

static const struct repeat never = {.passes = INT64_MAX};

/* Of two neighbours in the sorted order. */
static struct repeat meeting(struct reading low, struct reading high, int64_t drift)
{
    if (low.frequency == high.frequency)
        return (struct repeat){0, high.index, high.frequency};
    if (drift == 0 || low.remainder != high.remainder)
        return never;
    if (drift > 0)
        return (struct repeat){(high.frequency - low.frequency) / drift, low.index, high.frequency};
    return (struct repeat){(low.frequency - high.frequency) / drift, high.index, low.frequency};
}

static void part2(const struct kit_run *run, struct reading *readings, size_t count, int64_t drift)
{
    for (size_t i = 0; drift != 0 && i < count; i++)
        readings[i].remainder = kit_mod(readings[i].frequency, KIT_MAX(drift, -drift));
    KIT_SORT_BY(run, readings, count, frequency);
    KIT_SORT_BY(run, readings, count, remainder);

    struct repeat first = drift == 0 ? (struct repeat){1, 0, 0} : never;
    for (size_t i = 1; i < count; i++) {
        struct repeat next = meeting(readings[i - 1], readings[i], drift);
        if (next.passes < first.passes || (next.passes == first.passes && next.index < first.index))
            first = next;
    }
    if (first.passes == never.passes)
        kit_report_no_answer(run, 2, "no frequency is ever reached twice");
    else
        kit_answer_int(run, 2, first.frequency);
}

static void solve(struct kit_run *run)
{
    struct pass pass = parse(run);
    kit_answer_int(run, 1, pass.drift);
    part2(run, pass.readings.items, pass.readings.count, pass.drift);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "+%[0-9]\n-%[0-9]", .char_counts = {{"+", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9+, -]", .prefix = "%[+-]%[0-9], %[+-]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2018, .day = 1, .parts = 2, .title = "Chronal Calibration")
