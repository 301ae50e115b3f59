/*
 * 2025 day 2, Gift Shop.
 *
 * The IDs of one length that repeat a block of one size are that block times a number such as
 * 1001001, so those in a range form an arithmetic series. An ID such as 111111 is in several
 * series. Part 2 counts it for its shortest block only, by taking from each series the IDs whose
 * shortest block divides that series' block.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/sort.h"

enum { MAX_DIGITS = 19 };

/* There are fewer than 2^32 invalid IDs below 2^63, so their sums fit. */
struct sums {
    kit_int128 twice;
    kit_int128 repeated;
};

/* The line may be wrapped after any comma. */
static kit_interval_list parse(struct kit_run *run)
{
    kit_interval_list ranges = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    while (kit_has_input(&scan)) {
        KIT_PUSH(run, &ranges, kit_parse_interval(&scan));
        if (kit_accept_literal(&scan, "\n"))
            kit_expect_end(&scan);
        else if (!kit_accept_literal(&scan, ",\n"))
            kit_expect_literal(&scan, ",");
    }
    return ranges;
}

static uint64_t power_of_ten(int exponent)
{
    uint64_t power = 1;
    for (int i = 0; i < exponent; i++)
        power *= 10;
    return power;
}

/* From `low` to `high`, which both have that many digits, the IDs that repeat a block. */
static kit_int128 sum_series(uint64_t low, uint64_t high, int digits, int block)
{
    uint64_t factor = (power_of_ten(digits) - 1) / (power_of_ten(block) - 1);
    kit_int128 before = (low - 1) / factor;
    kit_int128 last = high / factor;
    return (last - before) * (before + 1 + last) / 2 * factor;
}

static void add_length(struct sums *sums, uint64_t low, uint64_t high, int digits)
{
    kit_int128 by_shortest[MAX_DIGITS / 2 + 1];
    for (int block = 1; 2 * block <= digits; block++) {
        if (digits % block != 0)
            continue;
        by_shortest[block] = sum_series(low, high, digits, block);
        if (2 * block == digits)
            sums->twice += by_shortest[block];
        for (int shorter = 1; 2 * shorter <= block; shorter++)
            if (block % shorter == 0)
                by_shortest[block] -= by_shortest[shorter];
        sums->repeated += by_shortest[block];
    }
}

static void add_range(struct sums *sums, uint64_t first, uint64_t last)
{
    uint64_t least = 10;
    for (int digits = 2; least <= last; digits++, least *= 10) {
        uint64_t low = KIT_MAX(first, least);
        uint64_t high = KIT_MIN(last, 10 * least - 1);
        if (low <= high)
            add_length(sums, low, high, digits);
    }
}

static void solve(struct kit_run *run)
{
    kit_interval_list ranges = parse(run);
    KIT_SORT_BY(run, ranges.items, ranges.count, first);
    struct sums sums = {0};
    struct sums shared = {0};
    uint64_t next = 0; /* the first ID that no range so far reaches */
    for (size_t i = 0; i < ranges.count; i++) {
        uint64_t first = (uint64_t)ranges.items[i].first;
        uint64_t last = (uint64_t)ranges.items[i].last;
        if (first < next && shared.repeated == 0)
            add_range(&shared, first, KIT_MIN(last, next - 1));
        add_range(&sums, KIT_MAX(first, next), last);
        next = KIT_MAX(next, last + 1);
    }
    if (shared.repeated > 0)
        kit_add_note(run, "an invalid ID that lies in several ranges is counted once");
    kit_answer_int128(run, 1, sums.twice);
    kit_answer_int128(run, 2, sums.repeated);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[0-9]-%[0-9],%[0-9]-%[0-9],%[0-9]-%[0-9]"},
    {ADVENTD_POSSIBLY, .prefix = "%[0-9]-%[0-9],", .lines = "%[0-9,-]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2025, .day = 2, .parts = 2, .title = "Gift Shop")
