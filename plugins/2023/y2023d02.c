/*
 * 2023 day 2, Cube Conundrum.
 *
 * The cubes go back after each handful, so a game needs of each colour the most that one handful
 * showed. Both parts ask only about that smallest bag.
 */
#include "kit/int128.h"
#include "kit/kit.h"

enum colour { RED, GREEN, BLUE, COLOURS };

struct bag {
    int64_t cubes[COLOURS];
};

static enum colour parse_colour(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "red"))
        return RED;
    if (kit_accept_literal(scan, "green"))
        return GREEN;
    if (kit_accept_literal(scan, "blue"))
        return BLUE;
    kit_reject_unexpected(scan->run, scan->cursor, "red, green or blue");
}

/* Reads a handful, and fills the bag up so that it could have come from there. */
static void parse_handful(struct kit_scanner *scan, struct bag *bag)
{
    bool named[COLOURS] = {false};
    do {
        const char *start = scan->cursor;
        int64_t count = kit_parse_int(scan, 0, INT64_MAX);
        kit_expect_literal(scan, " ");
        enum colour colour = parse_colour(scan);
        if (named[colour])
            kit_reject_input(scan->run, start, "this handful names a colour twice");
        named[colour] = true;
        bag->cubes[colour] = KIT_MAX(bag->cubes[colour], count);
    } while (kit_accept_literal(scan, ", "));
}

static struct bag parse_smallest_bag(struct kit_scanner *scan)
{
    struct bag bag = {0};
    do
        parse_handful(scan, &bag);
    while (kit_accept_literal(scan, "; "));
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "', ', '; ' or the end of the line");
    return bag;
}

static bool is_possible(struct bag bag)
{
    return bag.cubes[RED] <= 12 && bag.cubes[GREEN] <= 13 && bag.cubes[BLUE] <= 14;
}

static kit_int128 power_of(struct bag bag)
{
    return kit_int128_multiply((kit_int128)bag.cubes[RED] * bag.cubes[GREEN], bag.cubes[BLUE]);
}

static void solve(struct kit_run *run)
{
    kit_int128 ids = 0;
    kit_int128 powers = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        kit_expect_literal(&scan, "Game ");
        int64_t id = kit_parse_int(&scan, 0, INT64_MAX);
        kit_expect_literal(&scan, ": ");
        struct bag bag = parse_smallest_bag(&scan);
        ids += is_possible(bag) ? id : 0;
        powers = kit_int128_add(powers, power_of(bag));
    }
    kit_answer_int128(run, 1, ids);
    kit_answer_int128(run, 2, powers);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Game %d: %d %w%*"},
};

KIT_PUZZLE(.year = 2023, .day = 2, .parts = 2, .title = "Cube Conundrum")
