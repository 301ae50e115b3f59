/*
 * 2015 day 8, Matchsticks.
 *
 * Letters take one character in every form, so only the quotes and escapes count. Decoding drops
 * the two quotes and all but one character of each escape. Encoding adds two new quotes, and a
 * backslash for each quote and backslash that is there.
 */
#include "kit/kit.h"

/* Steps over an escape, and returns its length. */
static int64_t parse_escape(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "\\\\") || kit_accept_literal(scan, "\\\""))
        return 2;
    if (!kit_accept_literal(scan, "\\x"))
        kit_reject_unexpected(scan->run, scan->cursor + 1,
                              "a backslash, a quote or 'x' after the backslash");
    kit_parse_hex(scan, 2);
    return 4;
}

/* Steps over a line, and returns how much longer its code is than its string. */
static int64_t parse_literal(struct kit_scanner *scan)
{
    int64_t excess = 2;
    kit_expect_literal(scan, "\"");
    while (!kit_accept_literal(scan, "\"")) {
        if (*scan->cursor == '\n')
            kit_reject_unexpected(scan->run, scan->cursor, "a closing quote");
        if (*scan->cursor == '\\')
            excess += parse_escape(scan) - 1;
        else
            scan->cursor++;
    }
    kit_expect_literal(scan, "\n");
    return excess;
}

static void solve(struct kit_run *run)
{
    int64_t excess = 0;
    size_t literals = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan); literals++)
        excess += parse_literal(&scan);
    kit_answer_int(run, 1, excess);
    kit_answer_int(run, 2,
                   (int64_t)(2 * literals + kit_count_byte(run, '"') + kit_count_byte(run, '\\')));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "\"%[a-z0-9\\\"]", .contains = "\\x", .height = {100}},
    {ADVENTD_POSSIBLY, .lines = "\"%[a-z0-9\\\"]", .contains = "\\x"},
};

KIT_PUZZLE(.year = 2015, .day = 8, .parts = 2, .title = "Matchsticks")
