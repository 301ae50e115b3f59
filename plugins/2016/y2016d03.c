/*
 * 2016 day 3, Squares With Three Sides.
 *
 * Only the last three rows are kept. Each is tried as it is read, and their columns after every
 * third. Two sides of 63 bits add up within 64.
 */
#include "kit/kit.h"

enum { SIDES = 3 };

static void parse_row(struct kit_scanner *scan, uint64_t row[SIDES])
{
    for (size_t i = 0; i < SIDES; i++) {
        kit_skip_whitespace(scan);
        row[i] = (uint64_t)kit_parse_int(scan, 0, INT64_MAX);
    }
    kit_expect_literal(scan, "\n");
}

static bool is_triangle(uint64_t a, uint64_t b, uint64_t c)
{
    return KIT_MIN(a, b) + c > KIT_MAX(a, b) && a + b > c;
}

static void solve(struct kit_run *run)
{
    uint64_t group[SIDES][SIDES] = {{0}};
    size_t rows = 0;
    int64_t across = 0;
    int64_t down = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        uint64_t *row = group[rows++ % SIDES];
        parse_row(&scan, row);
        across += is_triangle(row[0], row[1], row[2]);
        if (rows % SIDES == 0)
            for (size_t x = 0; x < SIDES; x++)
                down += is_triangle(group[0][x], group[1][x], group[2][x]);
    }
    kit_answer_int(run, 1, across);
    if (rows % SIDES == 0)
        kit_answer_int(run, 2, down);
    else
        kit_report_no_answer(run, 2, "the last group has %zu of its three rows", rows % SIDES);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[ ]%d%[ ]%d%[ ]%d\n%d%[ ]%d%[ ]%d", .height = {1000},
     .max_width = {11, 20}},
    {ADVENTD_POSSIBLY, .lines = "%[ ]%d%[ ]%d%[ ]%d\n%d%[ ]%d%[ ]%d", .forbidden_chars = "-"},
};

KIT_PUZZLE(.year = 2016, .day = 3, .parts = 2, .title = "Squares With Three Sides")
