/*
 * 2021 day 18, Snailfish.
 *
 * A number is a row of slots, which each pair shares out in halves. A sum is five pairs deep at
 * most, so 32 slots hold it, and the pairs that explode are those of single slots.
 *
 * Reducing never raises the total of the regular numbers, and that total bounds the magnitude. So
 * part 2 adds the numbers with the highest totals first, and stops when no others can do better.
 */
#include "kit/kit.h"
#include "kit/sort.h"

enum { MAX_DIGIT = 9, DEPTH = 4, LEAVES = 1 << DEPTH, SLOTS = 2 * LEAVES };
enum { MAX_TOTAL = SLOTS * MAX_DIGIT, MAX_ADDITIONS = 5'000'000 };

/* A regular number stands in the first of its slots. The others are 0, as is the one at the end. */
struct number {
    uint16_t values[SLOTS + 1];
    uint64_t starts; /* a bit for each regular number, and one for the end */
    int64_t total;   /* of a number as it was read */
};

typedef KIT_ARRAY(struct number) number_list;

/* Reads a pair into the `width` slots from `first` on. */
static void parse_pair(struct kit_scanner *scan, struct number *number, unsigned first,
                       unsigned width)
{
    if (width == SLOTS / LEAVES && *scan->cursor == '[')
        kit_reject_input(scan->run, scan->cursor,
                         "this pair lies inside four others, so it is not reduced");
    kit_expect_literal(scan, "[");
    for (unsigned slot = first; slot < first + width; slot += width / 2) {
        if (kit_is_digit(*scan->cursor)) {
            number->values[slot] = (uint16_t)kit_parse_uint(scan, MAX_DIGIT);
            number->starts |= UINT64_C(1) << slot;
            number->total += number->values[slot];
        } else if (*scan->cursor == '[') {
            parse_pair(scan, number, slot, width / 2);
        } else {
            kit_reject_unexpected(scan->run, scan->cursor, "a digit or '['");
        }
        kit_expect_literal(scan, slot == first ? "," : "]");
        kit_skip_whitespace(scan);
    }
}

static number_list parse(struct kit_run *run)
{
    number_list numbers = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        struct number number = {.starts = UINT64_C(1) << SLOTS};
        parse_pair(&scan, &number, 0, SLOTS);
        kit_expect_literal(&scan, "\n");
        KIT_PUSH(run, &numbers, number);
    } while (kit_has_input(&scan));
    return numbers;
}

/* The slot after those of the regular number at `slot`. */
static unsigned next_start(const struct number *number, unsigned slot)
{
    return slot + 1 + kit_find_lowest_bit(number->starts >> (slot + 1));
}

/* Explodes the pair at `slot` and the one after. Returns the first slot that has changed. */
static unsigned explode(struct number *number, unsigned slot)
{
    uint16_t *values = number->values;
    unsigned left =
        slot > 0 ? kit_find_highest_bit(number->starts & kit_make_low_mask(slot)) : slot;
    values[left] += values[slot];
    values[slot + 2] += values[slot + 1];
    values[slot] = values[slot + 1] = values[SLOTS] = 0;
    /* NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): `slot` is less than 63 */
    number->starts &= ~(UINT64_C(2) << slot);
    return left;
}

/* Splits the number at `slot`, and explodes the pair if need be. Returns as explode() does. */
static unsigned split(struct number *number, unsigned slot)
{
    unsigned middle = (slot + next_start(number, slot)) / 2;
    number->values[middle] = (uint16_t)((number->values[slot] + 1) / 2);
    number->values[slot] /= 2;
    number->starts |= UINT64_C(1) << middle;
    return middle == slot + 1 ? explode(number, slot) : slot;
}

static struct number add(const struct number *left, const struct number *right)
{
    struct number sum = {.starts = UINT64_C(1) << SLOTS};
    for (unsigned leaf = 0; leaf < LEAVES; leaf++) {
        sum.values[leaf] = left->values[2 * leaf];
        sum.values[LEAVES + leaf] = right->values[2 * leaf];
        sum.starts |= (left->starts >> 2 * leaf & 1) << leaf;
        sum.starts |= (right->starts >> 2 * leaf & 1) << (LEAVES + leaf);
    }
    for (uint64_t seconds = sum.starts & 0xAAAAAAAA; seconds; seconds &= seconds - 1)
        explode(&sum, kit_find_lowest_bit(seconds) - 1);
    for (unsigned slot = 0; slot < SLOTS;)
        slot = sum.values[slot] > MAX_DIGIT ? split(&sum, slot) : slot + 2;
    return sum;
}

static int64_t magnitude(const struct number *number, unsigned first, unsigned width)
{
    if (next_start(number, first) == first + width)
        return number->values[first];
    return 3 * magnitude(number, first, width / 2) +
           2 * magnitude(number, first + width / 2, width / 2);
}

static int64_t part1(const number_list *numbers)
{
    struct number sum = numbers->items[0];
    for (size_t i = 1; i < numbers->count; i++)
        sum = add(&sum, &numbers->items[i]);
    return magnitude(&sum, 0, SLOTS);
}

/* By total, the highest magnitude. It has nines in the leaves that weigh most. */
static void find_bounds(int64_t bounds[MAX_TOTAL + 1])
{
    static const int64_t weights[SLOTS] = {81, 54, 54, 54, 54, 36, 36, 36,
                                           36, 36, 36, 24, 24, 24, 24, 16};
    bounds[0] = 0;
    for (size_t total = 0; total < MAX_TOTAL; total++)
        bounds[total + 1] = bounds[total] + weights[total / MAX_DIGIT];
}

static void part2(const struct kit_run *run, const number_list *numbers)
{
    int64_t bounds[MAX_TOTAL + 1];
    find_bounds(bounds);
    KIT_SORT_BY(run, numbers->items, numbers->count, total);
    int64_t best = -1;
    size_t additions = 0;
    for (size_t i = numbers->count; i-- > 0;) {
        const struct number *a = &numbers->items[i];
        for (size_t j = i; j-- > 0 && bounds[a->total + numbers->items[j].total] > best;) {
            if ((additions += 2) > MAX_ADDITIONS) {
                kit_report_no_answer(run, 2,
                                     "the search is beyond this solver's limit of %d additions",
                                     MAX_ADDITIONS);
                return;
            }
            struct number sums[] = {add(a, &numbers->items[j]), add(&numbers->items[j], a)};
            int64_t sizes[] = {magnitude(&sums[0], 0, SLOTS), magnitude(&sums[1], 0, SLOTS)};
            best = KIT_MAX(best, KIT_MAX(sizes[0], sizes[1]));
        }
    }
    if (best < 0)
        kit_report_no_answer(run, 2, "there is only one number");
    else
        kit_answer_int(run, 2, best);
}

static void solve(struct kit_run *run)
{
    number_list numbers = parse(run);
    kit_answer_int(run, 1, part1(&numbers));
    part2(run, &numbers);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "[%[][,0-9]", .layout = KIT_NO_BLANK_LINES, .height = {4}},
    {ADVENTD_POSSIBLY, .lines = "[%[][,0-9]", .layout = KIT_NO_BLANK_LINES, .contains = ","},
};

KIT_PUZZLE(.year = 2021, .day = 18, .parts = 2, .title = "Snailfish")
