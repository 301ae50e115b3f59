/*
 * 2015 day 25, Let It Snow.
 *
 * The diagonals before a cell's own hold a triangular number of codes, and its column counts along
 * its own. Each code is the last times a constant, so the one wanted takes a modular power. The
 * modulus is prime, so those powers repeat after one step fewer than it (Fermat).
 */
#include "kit/kit.h"
#include "kit/modular.h"

enum { FIRST_CODE = 20'151'125, FACTOR = 252'533, MODULUS = 33'554'393 };

static uint64_t code_at(uint64_t row, uint64_t column)
{
    unsigned __int128 diagonals = row + column - 2;
    unsigned __int128 earlier = diagonals * (diagonals + 1) / 2 + column - 1;
    uint64_t exponent = (uint64_t)(earlier % (MODULUS - 1));
    return FIRST_CODE * kit_pow_mod(FACTOR, exponent, MODULUS) % MODULUS;
}

/* The words before the row do not matter. */
static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    for (; !kit_accept_literal(&scan, "row "); scan.cursor++)
        if (*scan.cursor == '\n' || kit_is_digit(*scan.cursor))
            kit_reject_unexpected(run, scan.cursor, "a place such as 'row 3, column 4'");
    int64_t row = kit_parse_int(&scan, 1, INT64_MAX);
    kit_expect_literal(&scan, ", column ");
    int64_t column = kit_parse_int(&scan, 1, INT64_MAX);
    kit_accept_literal(&scan, ".");
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    kit_answer_int(run, 1, (int64_t)code_at((uint64_t)row, (uint64_t)column));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .contains = "row %d, column ", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2015, .day = 25, .parts = 1, .title = "Let It Snow")
