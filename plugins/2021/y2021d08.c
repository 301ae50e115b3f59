/*
 * 2021 day 8, Seven Segment Search.
 *
 * Give each wire the number of patterns that it is in, and each pattern the sum over its wires.
 * That weight does not depend on the wiring, and differs for all ten digits, so it names them. The
 * names are right if each segment then has a wire that is on for just the same digits.
 */
#include "kit/kit.h"

enum { WIRES = 7, DIGITS = 10, OUTPUTS = 4, EASY_DIGITS = 1 << 1 | 1 << 4 | 1 << 7 | 1 << 8 };

/* By digit, a bit for each segment from a up, and the weight that follows from those. */
static const uint8_t glyphs[DIGITS] = {0x77, 0x24, 0x5D, 0x6D, 0x2E, 0x6B, 0x7B, 0x25, 0x7F, 0x6F};
static const uint8_t weights[DIGITS] = {42, 17, 34, 39, 30, 37, 41, 25, 49, 45};

static uint8_t parse_pattern(struct kit_scanner *scan)
{
    const char *at = scan->cursor;
    unsigned pattern = 0;
    for (; *at >= 'a' && *at <= 'g'; at++) {
        if (pattern >> (*at - 'a') & 1)
            kit_reject_input(scan->run, at, "the pattern has this wire twice");
        pattern |= 1U << (*at - 'a');
    }
    if (pattern == 0 || kit_is_letter(*at))
        kit_reject_unexpected(scan->run, at, "a wire from 'a' to 'g'");
    scan->cursor = at;
    return (uint8_t)pattern;
}

/* Byte i of the result is bit i of the pattern. */
static uint64_t spread(uint8_t pattern)
{
    return pattern * UINT64_C(0x0002040810204081) & UINT64_C(0x0101010101010101);
}

/* Puts the patterns in the order of their weights' digits. Some may be left out. */
static void name_patterns(const uint8_t *patterns, uint8_t *by_digit)
{
    uint64_t uses = 0; /* a byte for each wire */
    for (size_t i = 0; i < DIGITS; i++)
        uses += spread(patterns[i]);
    uint8_t by_weight[WIRES * DIGITS + 1] = {0};
    for (size_t i = 0; i < DIGITS; i++) {
        uint64_t own_uses = uses & spread(patterns[i]) * 0xFF;
        by_weight[own_uses * UINT64_C(0x0101010101010101) >> 56] = patterns[i]; /* their sum */
    }
    for (size_t digit = 0; digit < DIGITS; digit++)
        by_digit[digit] = by_weight[weights[digit]];
}

/* No two segments are on for the same digits, so no wire can serve two. */
static bool has_wiring(const uint8_t *by_digit)
{
    for (unsigned segment = 0; segment < WIRES; segment++) {
        int wires = 0x7F;
#pragma GCC unroll 10
        for (size_t digit = 0; digit < DIGITS; digit++)
            wires &= glyphs[digit] >> segment & 1 ? by_digit[digit] : ~by_digit[digit];
        if (wires == 0)
            return false;
    }
    return true;
}

/* Reads an entry up to its bar, after which the puzzle's examples start a new line. */
static void parse_digits(struct kit_scanner *scan, uint8_t *by_digit)
{
    const char *start = scan->cursor;
    uint8_t patterns[DIGITS];
    for (size_t i = 0; i < DIGITS; i++) {
        patterns[i] = parse_pattern(scan);
        kit_expect_literal(scan, " ");
    }
    if (!kit_accept_literal(scan, "|\n"))
        kit_expect_literal(scan, "| ");
    name_patterns(patterns, by_digit);
    if (!has_wiring(by_digit))
        kit_reject_input(scan->run, start, "no wiring makes these patterns the ten digits");
}

static int parse_output(struct kit_scanner *scan, const uint8_t *by_digit)
{
    const char *start = scan->cursor;
    const uint8_t *found = memchr(by_digit, parse_pattern(scan), DIGITS);
    if (!found)
        kit_reject_input(scan->run, start, "this output is none of the entry's ten patterns");
    return (int)(found - by_digit);
}

static void solve(struct kit_run *run)
{
    int64_t easy = 0;
    int64_t sum = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        uint8_t by_digit[DIGITS];
        parse_digits(&scan, by_digit);
        int value = 0;
        for (size_t i = 0; i < OUTPUTS; i++) {
            if (i > 0)
                kit_expect_literal(&scan, " ");
            int digit = parse_output(&scan, by_digit);
            easy += EASY_DIGITS >> digit & 1;
            value = value * 10 + digit;
        }
        sum += value;
    }
    kit_answer_int(run, 1, easy);
    kit_answer_int(run, 2, sum);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[a-g] %[a-g] %[a-g ]|", .lines = "%[a-g |]"},
};

KIT_PUZZLE(.year = 2021, .day = 8, .parts = 2, .title = "Seven Segment Search")
