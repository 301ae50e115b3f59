/*
 * 2024 day 22, Monkey Market.
 *
 * A secret changes only by shifts and exclusive ors, so any later secret is the exclusive or of
 * what each bit of the first would have become alone. That gives part 1 without the steps between.
 * It also lets each lane of a vector start at another time of one buyer's day.
 *
 * Part 2 adds each price to a table, at the key of the four changes that led to it. An entry also
 * names the last buyer who sold there, so that nobody sells twice. Waiting for that table takes
 * most of the time, so its keys are dense, and the next buyer's prices are worked out meanwhile.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { BITS = 24, MASK = (1 << BITS) - 1, DAY = 2000, CHANGES = 4, MAX_BUYERS = 500'000 };

/* A lane covers ROWS of the day. The times past the day's end get a price of 0. */
enum { LANES = KIT_LANES(uint16_t), ROWS = 2048 / LANES };

/* An entry has a buyer's tag in its high half, and in its low half the sales of a batch. */
enum { KEYS = 50000, BATCH = UINT16_MAX / 9 };

/* What each bit of a first secret has become at the start of each lane, and at the day's end. */
struct leaps {
    uint32_t to_lane[BITS][2][LANES / 2];
    uint32_t to_end[BITS];
};

struct market {
    kit_u32v secrets[2];       /* of the even and of the odd lanes */
    kit_u16v earlier[CHANGES]; /* the latest prices, the newest first */
    kit_u16v digits;           /* the same as one number, with the newest as its units */
};

/* What each lane offers at one moment. */
struct row {
    uint16_t keys[LANES];
    uint16_t prices[LANES];
};

static kit_u32v next_secrets(kit_u32v secrets)
{
    secrets = (secrets ^ secrets << 6) & MASK;
    secrets ^= secrets >> 5;
    return (secrets ^ secrets << 11) & MASK;
}

static void find_leaps(struct leaps *leaps)
{
    enum { AT_ONCE = 4 }; /* fits the narrowest vector */
    for (unsigned first = 0; first < BITS; first += AT_ONCE) {
        kit_u32v secrets = (kit_u32v){1, 2, 4, 8} << first;
        for (unsigned time = 0; time < DAY; time++, secrets = next_secrets(secrets))
            for (unsigned i = 0; time % ROWS == 0 && i < AT_ONCE; i++)
                leaps->to_lane[first + i][time / ROWS % 2][time / ROWS / 2] = secrets[i];
        memcpy(leaps->to_end + first, &secrets, AT_ONCE * sizeof(uint32_t));
    }
}

static int64_t part1(const struct leaps *leaps, kit_int_list buyers)
{
    int64_t sum = 0;
    for (size_t i = 0; i < buyers.count; i++) {
        uint32_t secret = 0;
        for (uint64_t bits = buyers.items[i] & MASK; bits; bits &= bits - 1)
            secret ^= leaps->to_end[kit_find_lowest_bit(bits)];
        sum += secret;
    }
    return sum;
}

/* Numbers below 2^16 with the same last digits, since 4096 ends in 6. */
static kit_u32v folded(kit_u32v secrets)
{
    return (secrets >> 12) * 6 + (secrets & 4095);
}

static inline kit_u16v prices_now(const struct market *market)
{
    return (kit_u16v)(folded(market->secrets[0]) | folded(market->secrets[1]) << 16) % 10;
}

[[gnu::always_inline]] static inline void advance(struct market *market, kit_u16v prices)
{
    market->secrets[0] = next_secrets(market->secrets[0]);
    market->secrets[1] = next_secrets(market->secrets[1]);
    market->digits = market->digits * 10 + prices - market->earlier[CHANGES - 1] * 10000;
#pragma GCC unroll 4
    for (int age = CHANGES - 1; age > 0; age--)
        market->earlier[age] = market->earlier[age - 1];
    market->earlier[0] = prices;
}

static struct market open_market(const struct leaps *leaps, int64_t secret)
{
    struct market market = {0};
    for (uint64_t bits = secret & MASK; bits; bits &= bits - 1) {
        market.secrets[0] ^= *(const kit_u32v *)leaps->to_lane[kit_find_lowest_bit(bits)][0];
        market.secrets[1] ^= *(const kit_u32v *)leaps->to_lane[kit_find_lowest_bit(bits)][1];
    }
    kit_u16v prices = prices_now(&market);
    prices[0] = (uint16_t)(secret % 10); /* only the first secret can exceed MASK */
    for (int time = 0; time < CHANGES; time++, prices = prices_now(&market))
        advance(&market, prices);
    return market;
}

/*
 * Four changes say how far each earlier price lies above the last. A key's low digits are those
 * distances modulo 10, and its top digit counts the negative ones, which have the highest digits.
 */
static void make_offers(struct market *market, struct row *row)
{
    static const uint16_t if_negative[CHANGES] = {10010, 10100, 11000, 20000};
    kit_u16v prices = prices_now(market);
    kit_u16v keys = market->digits - prices * 1111;
#pragma GCC unroll 4
    for (int age = 0; age < CHANGES; age++)
        keys += (kit_u16v)((kit_i16v)market->earlier[age] < (kit_i16v)prices) & if_negative[age];
    *(kit_u16v *)row->keys = keys;
    *(kit_u16v *)row->prices = prices;
    advance(market, prices);
}

/* Takes one lane of LANES rows. Tags fall, so a buyer's second sale is never the minimum. */
static void sell(uint32_t *table, const struct row *rows, size_t lane, uint32_t tag)
{
#pragma GCC unroll 32
    for (size_t i = 0; i < LANES; i++) {
        size_t key = rows[i].keys[lane];
        uint32_t entry = table[key];
        __asm__("" : "+r"(entry), "+r"(key)); /* or else GCC loads the entry three times */
        table[key] = KIT_MIN(entry, (entry & UINT16_MAX) + tag + rows[i].prices[lane]);
    }
}

/* Each turn sells the offers of the turn before. Those of turn 0 have a price of 0. */
static void sell_batch(uint32_t *table, const struct leaps *leaps, const int64_t *buyers,
                       size_t count)
{
    alignas(64) struct row days[2][ROWS] = {0};
    for (size_t key = 0; key < KEYS; key++)
        table[key] = (BATCH + 1) << 16;
    for (size_t turn = 0; turn <= count; turn++) {
        struct market market = open_market(leaps, turn < count ? buyers[turn] : 0);
        struct row *next = days[turn % 2];
        const struct row *ready = days[1 - turn % 2];
        for (size_t time = 0; time < LANES * ROWS; time += LANES) {
            make_offers(&market, next + time / LANES);
            sell(table, ready + time % ROWS, time / ROWS, (uint32_t)(BATCH - turn) << 16);
        }
        for (size_t row = (DAY + 1 - CHANGES) % ROWS; row < ROWS; row++)
            next[row].prices[LANES - 1] = 0;
    }
}

static int64_t part2(const struct kit_run *run, const struct leaps *leaps, kit_int_list buyers)
{
    uint32_t *table = KIT_NEW(run, uint32_t, KEYS);
    uint32_t *bananas = KIT_NEW_ZEROED(run, uint32_t, KEYS);
    uint32_t most = 0;
    for (size_t done = 0; done < buyers.count; done += BATCH) {
        sell_batch(table, leaps, buyers.items + done, KIT_MIN(buyers.count - done, BATCH));
        for (size_t key = 0; key < KEYS; key++) {
            bananas[key] += table[key] & UINT16_MAX;
            most = KIT_MAX(most, bananas[key]);
        }
    }
    return most;
}

static void solve(struct kit_run *run)
{
    kit_int_list buyers = kit_parse_int_lines(run, 0, INT64_MAX);
    struct leaps leaps;
    find_leaps(&leaps);
    kit_answer_int(run, 1, part1(&leaps, buyers));
    if (buyers.count > MAX_BUYERS)
        kit_report_no_answer(run, 2, "the market is beyond this solver's limit of %d buyers",
                             MAX_BUYERS);
    else
        kit_answer_int(run, 2, part2(run, &leaps, buyers));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1200, 3000}, .min_width = {4, 7},
     .max_width = {8, 8}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3, 12}, .max_width = {1, 8},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3}, .max_width = {8, 8},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 22, .parts = 2, .title = "Monkey Market")
