/*
 * 2017 day 6, Memory Reallocation.
 *
 * A redistribution gives every bank an equal share, and one more block to the next few, which is
 * the same arithmetic on all banks. Each configuration is compared with the one at the last power
 * of two cycles (Brent), which gives the loop's length. The first repeat is then the first
 * configuration that equals the one so many cycles before it.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { MAX_BLOCKS = INT16_MAX, MAX_BANKS = 10000, MAX_CYCLES = 1'000'000, MAX_KEPT = 16'000'000 };
enum { LANES = KIT_LANES(int16_t) };

/* A configuration is an array of vectors. The lanes after the last bank stay 0. */
struct layout {
    int16_t banks;
    size_t vectors;
    kit_i16v *numbers; /* of the bank in each lane */
};

typedef KIT_ARRAY(kit_i16v) history; /* one configuration after another */

static kit_int_list parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list banks = {0};
    kit_parse_spaced_ints(&scan, &banks, 0, MAX_BLOCKS);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    if (banks.count < 1 || banks.count > MAX_BANKS)
        kit_reject_input(run, run->text, "expected from 1 to the limit of %d banks", MAX_BANKS);
    int64_t blocks = 0;
    for (size_t i = 0; i < banks.count; i++)
        blocks += banks.items[i];
    if (blocks > MAX_BLOCKS)
        kit_reject_input(run, run->text, "the banks hold more than the limit of %d blocks",
                         MAX_BLOCKS);
    return banks;
}

static struct layout layout_of(const struct kit_run *run, size_t banks)
{
    size_t vectors = (banks + LANES - 1) / LANES;
    struct layout layout = {(int16_t)banks, vectors, KIT_NEW(run, kit_i16v, vectors)};
    for (size_t i = 0; i < vectors * LANES; i++)
        layout.numbers[i / LANES][i % LANES] = (int16_t)i;
    return layout;
}

static int16_t most_blocks(struct layout layout, const kit_i16v *banks)
{
    int16_t lanes[LANES] = {0};
    for (size_t v = 0; v < layout.vectors; v++)
        for (size_t i = 0; i < LANES; i++)
            lanes[i] = KIT_MAX(lanes[i], banks[v][i]);
    int16_t most = 0;
    for (size_t i = 0; i < LANES; i++)
        most = KIT_MAX(most, lanes[i]);
    return most;
}

/* Goes backward, since stopping at the first would be a branch that cannot be foreseen. */
static int16_t first_with(struct layout layout, const kit_i16v *banks, int16_t blocks)
{
    size_t first = 0;
    for (size_t v = layout.vectors; v-- > 0;) {
        uint64_t bytes = kit_get_byte_mask((kit_i8v)(banks[v] == blocks));
        first =
            kit_find_lowest_bit(bytes | UINT64_C(1) << KIT_VECTOR_BYTES) / 2 + (bytes == 0) * first;
    }
    return (int16_t)first;
}

static void redistribute(const struct kit_run *run, struct layout layout, history *past)
{
    size_t last = past->count - layout.vectors;
    int16_t blocks = most_blocks(layout, past->items + last);
    int16_t from = first_with(layout, past->items + last, blocks);
    int16_t share = (int16_t)(blocks / layout.banks);
    int16_t rest = (int16_t)(blocks % layout.banks);
    for (size_t v = 0; v < layout.vectors; v++) {
        kit_i16v number = layout.numbers[v];
        kit_i16v turn = number - from + ((number <= from) & layout.banks);
        kit_i16v gain = (share + ((turn <= rest) & 1)) & (number < layout.banks);
        KIT_PUSH(run, past, (past->items[last + v] & (number != from)) + gain);
    }
}

static inline bool same(struct layout layout, const history *past, size_t cycle, size_t other)
{
    kit_i16v differences = {0};
    for (size_t v = 0; v < layout.vectors; v++)
        differences |=
            past->items[cycle * layout.vectors + v] ^ past->items[other * layout.vectors + v];
    return !kit_has_any_bit((kit_u64v)differences);
}

/* Returns 0 at the limit. */
static size_t loop_length(const struct kit_run *run, struct layout layout, history *past,
                          size_t limit)
{
    for (size_t cycle = 1, saved = 0; cycle <= limit; cycle++) {
        redistribute(run, layout, past);
        if (same(layout, past, cycle, saved))
            return cycle - saved;
        if (cycle >= 2 * saved)
            saved = cycle;
    }
    return 0;
}

static void solve(struct kit_run *run)
{
    kit_int_list banks = parse(run);
    struct layout layout = layout_of(run, banks.count);
    history past = {KIT_NEW_ZEROED(run, kit_i16v, layout.vectors), layout.vectors, layout.vectors};
    for (size_t i = 0; i < banks.count; i++)
        past.items[i / LANES][i % LANES] = (int16_t)banks.items[i];

    size_t limit = MAX_KEPT / KIT_MAX(banks.count, MAX_KEPT / MAX_CYCLES);
    size_t length = loop_length(run, layout, &past, limit);
    if (length == 0) {
        kit_report_no_answers(run, "no loop is found within the limit of %zu cycles", limit);
        return;
    }
    size_t repeat = length;
    while (!same(layout, &past, repeat, repeat - length))
        repeat++;
    kit_answer_int(run, 1, (int64_t)repeat);
    kit_answer_int(run, 2, (int64_t)length);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d\t%d\t%d\t%d\t%d\t%d\t%d\t%d\t%[0-9\t]", .height = {1, 1},
     .max_width = {31, 47}},
    {ADVENTD_POSSIBLY, .lines = "%d%[\t ]%[0-9\t ]", .forbidden_chars = "-", .height = {1, 1},
     .max_width = {3, 130}},
};

KIT_PUZZLE(.year = 2017, .day = 6, .parts = 2, .title = "Memory Reallocation")
