/*
 * 2017 day 11, Hex Ed.
 *
 * A hexagon's place is counted in columns east and half rows south. A step to another column also
 * goes half a row, and whatever height is left then takes one step for two half rows.
 */
#include "kit/kit.h"
#include "kit/point.h"

static struct kit_point parse_step(struct kit_scanner *scan)
{
    const char *at = scan->cursor;
    if (at[0] != 'n' && at[0] != 's')
        kit_reject_unexpected(scan->run, at, "n, ne, se, s, sw or nw");
    int64_t east = (at[1] == 'e') - (at[1] == 'w');
    int64_t columns = east * east;
    scan->cursor += 1 + columns;
    return (struct kit_point){east, (at[0] == 's' ? 1 : -1) * (2 - columns)};
}

static int64_t steps_to(struct kit_point place)
{
    int64_t columns = __builtin_llabs(place.x);
    return KIT_MAX(columns, (columns + __builtin_llabs(place.y)) / 2);
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_point place = {0, 0};
    int64_t furthest = 0;
    do {
        place = kit_move_point(place, parse_step(&scan), 1);
        furthest = KIT_MAX(furthest, steps_to(place));
    } while (kit_accept_literal(&scan, ","));
    if (!kit_accept_literal(&scan, "\n"))
        kit_reject_unexpected(run, scan.cursor, "',' or the end of the line");
    kit_expect_end(&scan);
    kit_answer_int(run, 1, steps_to(place));
    kit_answer_int(run, 2, furthest);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[nsew],%[nsew],%[nsew]", .height = {1, 1}},
    {ADVENTD_POSSIBLY, .lines = "%[nsew],%[nsew]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2017, .day = 11, .parts = 2, .title = "Hex Ed")
