/*
 * 2022 day 3, Rucksack Reorganization.
 *
 * A set of item types is one word, so what compartments or rucksacks share is an AND. A letter's
 * bit is its code modulo 64: capitals are bits 1 to 26, and small letters 33 to 58.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

enum { GROUP = 3, LETTERS = 26 };

struct rucksack {
    uint64_t first;
    uint64_t second;
};

/* A sum of priorities, and the first place where there was not exactly one type to add. */
struct tally {
    int64_t sum;
    const char *fault;
    unsigned shared_at_fault;
};

static uint64_t type_of(char letter)
{
    return UINT64_C(1) << (letter & 63);
}

static struct rucksack parse_rucksack(struct kit_scanner *scan)
{
    const char *items = scan->cursor;
    size_t count = kit_parse_line(scan, "a-zA-Z", "a letter").length;
    if (count % 2 != 0)
        kit_reject_input(scan->run, items, "%zu items cannot fill two compartments equally", count);

    struct rucksack rucksack = {0};
    for (size_t i = 0; i < count / 2; i++) {
        rucksack.first |= type_of(items[i]);
        rucksack.second |= type_of(items[count / 2 + i]);
    }
    return rucksack;
}

static void add_priority(struct tally *tally, uint64_t shared, const char *line)
{
    if (kit_popcount(shared) == 1) {
        unsigned bit = kit_find_lowest_bit(shared);
        tally->sum += bit % 32 + (bit < 32 ? LETTERS : 0);
    } else if (!tally->fault) {
        tally->fault = line;
        tally->shared_at_fault = kit_popcount(shared);
    }
}

static void answer(const struct kit_run *run, int part, const struct tally *tally, const char *who)
{
    if (tally->fault)
        kit_report_no_answer(run, part, "%s line %zu share %u item types instead of one", who,
                             kit_get_line_number(run, tally->fault), tally->shared_at_fault);
    else
        kit_answer_int(run, part, tally->sum);
}

static void solve(struct kit_run *run)
{
    struct tally misplaced = {0};
    struct tally badges = {0};
    uint64_t common = UINT64_MAX;
    size_t count = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        const char *line = scan.cursor;
        struct rucksack rucksack = parse_rucksack(&scan);
        add_priority(&misplaced, rucksack.first & rucksack.second, line);
        common &= rucksack.first | rucksack.second;
        if (++count % GROUP == 0) {
            add_priority(&badges, common, line);
            common = UINT64_MAX;
        }
    }

    answer(run, 1, &misplaced, "the compartments on");
    if (count % GROUP != 0)
        kit_report_no_answer(run, 2, "the number of rucksacks, %zu, is not a multiple of three",
                             count);
    else
        answer(run, 2, &badges, "the three rucksacks up to");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w", .height = {300, 300}, .min_width = {2, 24},
     .max_width = {40, 60}},
    {ADVENTD_POSSIBLY, .lines = "%w", .height = {3}, .char_counts = {{"a-z", {1}}, {"A-Z", {3}}},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2022, .day = 3, .parts = 2, .title = "Rucksack Reorganization")
