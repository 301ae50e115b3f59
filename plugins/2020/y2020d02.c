/*
 * 2020 day 2, Password Philosophy.
 *
 * Each line is judged by both policies as it is read. A password is any printable ASCII.
 */
#include "kit/kit.h"

static bool is_printable(char c)
{
    return c >= ' ' && c <= '~';
}

/* A position past the password's end holds no letter. */
static bool holds(struct kit_span password, int64_t position, char letter)
{
    return (uint64_t)position <= password.length && password.start[position - 1] == letter;
}

static void solve(struct kit_run *run)
{
    int64_t valid_by_count = 0;
    int64_t valid_by_position = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        int64_t low = kit_parse_int(&scan, 1, INT64_MAX);
        kit_expect_literal(&scan, "-");
        int64_t high = kit_parse_int(&scan, low, INT64_MAX);
        kit_expect_literal(&scan, " ");
        if (!is_printable(*scan.cursor))
            kit_reject_unexpected(run, scan.cursor, "a letter");
        char letter = *scan.cursor++;
        kit_expect_literal(&scan, ": ");

        struct kit_span password = {scan.cursor, 0};
        int64_t count = 0;
        for (; is_printable(*scan.cursor); password.length++)
            count += *scan.cursor++ == letter;
        kit_expect_literal(&scan, "\n");
        valid_by_count += low <= count && count <= high;
        valid_by_position += holds(password, low, letter) != holds(password, high, letter);
    }
    kit_answer_int(run, 1, valid_by_count);
    kit_answer_int(run, 2, valid_by_position);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d-%d %c: %*"},
};

KIT_PUZZLE(.year = 2020, .day = 2, .parts = 2, .title = "Password Philosophy")
