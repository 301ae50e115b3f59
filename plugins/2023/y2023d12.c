/*
 * 2023 day 12, Hot Springs.
 *
 * Add a working spring to the end of a row, so that one follows every group. The groups and those
 * springs then need a fixed length, and what the row has beyond it is its slack. The groups are
 * placed one at a time, with a count of the ways for each amount of slack used so far.
 *
 * Placing a group only adds counts up. So long counts can be cut into limbs of twelve digits, and
 * each limb treated on its own, with the carries made afterwards.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { COPIES = 5, MAX_SPRINGS = 1'000'000, MAX_STEPS = 1 << 29, LIMB_DIGITS = 12 };

/* A word has room for the sum of one limb for each spring of an unfolded row. */
constexpr uint64_t LIMB_BASE = 1'000'000'000'000;

struct row {
    struct kit_span springs;
    KIT_ARRAY(uint32_t) groups;
    int64_t needed; /* by the groups, each with a working spring after it */
};

struct spring {
    int32_t can_work; /* as a mask */
    uint32_t room;    /* the longest group that it can follow */
};

/* `width` numbers of any length: the lowest limb of each, then the next of each, and so on. */
struct counts {
    KIT_ARRAY(uint64_t) limbs;
    size_t width;
};

struct part {
    size_t copies;
    struct spring *springs;
    struct counts ways; /* by slack used */
    struct counts total;
    size_t steps;
};

static void parse_row(struct kit_scanner *scan, struct row *row)
{
    row->springs = (struct kit_span){scan->cursor, kit_measure_span(scan->cursor, ".#?")};
    if (row->springs.length == 0)
        kit_reject_character(scan->run, scan->cursor, ".#?");
    if (row->springs.length > MAX_SPRINGS)
        kit_reject_input(scan->run, scan->cursor,
                         "this row is beyond this solver's limit of %d springs", MAX_SPRINGS);
    scan->cursor += row->springs.length;
    kit_expect_literal(scan, " ");
    row->groups.count = 0;
    row->needed = 0;
    do {
        uint32_t group = (uint32_t)kit_parse_int(scan, 1, INT32_MAX);
        KIT_PUSH(scan->run, &row->groups, group);
        row->needed += (int64_t)group + 1;
    } while (kit_accept_literal(scan, ","));
    kit_expect_literal(scan, "\n");
}

/* Brings every limb below the base. If one number needs another limb, they all get one. */
static void carry(const struct kit_run *run, struct counts *counts)
{
    for (size_t i = 0; i < counts->limbs.count; i++) {
        uint64_t limb = counts->limbs.items[i];
        if (limb < LIMB_BASE)
            continue;
        if (i + counts->width >= counts->limbs.count)
            for (size_t added = 0; added < counts->width; added++)
                KIT_PUSH(run, &counts->limbs, 0);
        counts->limbs.items[i] = limb % LIMB_BASE;
        counts->limbs.items[i + counts->width] += limb / LIMB_BASE;
    }
}

/* All ones or none. A branch on the springs would often be mispredicted. */
static uint64_t mask_if(bool condition)
{
    return -(uint64_t)condition;
}

/* The space after the springs counts as unknown, and so serves as the spring after each copy. */
static void describe(struct spring *springs, struct kit_span text, size_t copies)
{
    uint32_t room = 0;
    for (size_t copy = 0; copy < copies; copy++) {
        for (size_t i = 0; i <= text.length; i++) {
            int32_t can_work = (int32_t)mask_if(text.start[i] != '#');
            *springs++ = (struct spring){can_work, room & (uint32_t)can_work};
            room = (room + 1) & (uint32_t)mask_if(text.start[i] != '.');
        }
    }
}

/*
 * Up to a spring that works, the group either ends just before it, or has ended earlier and been
 * followed by working springs. Returns whether a carry may be due.
 */
static bool place_group(uint64_t *ways, size_t width, const struct spring *springs, uint32_t group)
{
    uint64_t sum = 0;
    uint64_t bits = 0;
    for (size_t used = 0; used < width; used++) {
        sum &= (uint64_t)springs[used].can_work;
        sum += ways[used] & mask_if(group <= springs[used].room);
        ways[used] = sum;
        bits |= sum;
    }
    return bits >= LIMB_BASE;
}

static void place_groups(const struct kit_run *run, struct part *part, const struct row *row)
{
    struct counts *ways = &part->ways;
    const struct spring *next = part->springs;
    for (size_t copy = 0; copy < part->copies; copy++) {
        for (size_t i = 0; i < row->groups.count && part->steps <= MAX_STEPS; i++) {
            uint32_t group = row->groups.items[i];
            bool carries = false;
            for (size_t at = 0; at < ways->limbs.count; at += ways->width)
                carries |= place_group(ways->limbs.items + at, ways->width, next + group, group);
            if (carries)
                carry(run, ways);
            part->steps += ways->limbs.count - ways->width; /* the lowest limbs were foreseen */
            next += group + 1;
        }
    }
}

/* Adds the last of `counts` to the one number in `total`. */
static void add_last(const struct kit_run *run, struct counts *total, const struct counts *counts)
{
    for (size_t i = 0; i * counts->width < counts->limbs.count; i++) {
        if (i == total->limbs.count)
            KIT_PUSH(run, &total->limbs, 0);
        total->limbs.items[i] += counts->limbs.items[(i + 1) * counts->width - 1];
    }
    carry(run, total);
}

static void add_row(const struct kit_run *run, struct part *part, const struct row *row)
{
    int64_t slack = (int64_t)row->springs.length + 1 - row->needed;
    if (slack < 0)
        return;
    struct counts *ways = &part->ways;
    ways->width = part->copies * (size_t)slack + 1;
    part->steps += part->copies * row->groups.count * ways->width;
    if (part->steps > MAX_STEPS)
        return;

    describe(part->springs, row->springs, part->copies);
    ways->limbs.count = 0;
    bool can_all_work = true;
    for (size_t used = 0; used < ways->width; used++) {
        KIT_PUSH(run, &ways->limbs, can_all_work);
        can_all_work &= part->springs[used].can_work != 0;
    }
    place_groups(run, part, row);
    add_last(run, &part->total, ways);
}

static void answer(const struct kit_run *run, int number, const struct part *part)
{
    const struct counts *total = &part->total;
    if (part->steps > MAX_STEPS)
        kit_report_no_answer(run, number, "the rows are beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_answer_digit_groups(run, number, total->limbs.items, total->limbs.count, LIMB_DIGITS);
}

static void solve(struct kit_run *run)
{
    struct spring *springs =
        KIT_NEW(run, struct spring, COPIES * KIT_MIN(kit_get_text_length(run), MAX_SPRINGS + 1));
    struct part folded = {.copies = 1, .springs = springs, .total.width = 1};
    struct part unfolded = {.copies = COPIES, .springs = springs, .total.width = 1};
    struct row row = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        parse_row(&scan, &row);
        add_row(run, &folded, &row);
        add_row(run, &unfolded, &row);
    }
    answer(run, 1, &folded);
    answer(run, 2, &unfolded);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.#?] %[0-9,]"},
};

KIT_PUZZLE(.year = 2023, .day = 12, .parts = 2, .title = "Hot Springs")
