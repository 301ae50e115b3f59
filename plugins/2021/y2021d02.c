/*
 * 2021 day 2, Dive!
 *
 * The depth of part 1 is the aim of part 2, so one pass serves both.
 */
#include "kit/int128.h"
#include "kit/kit.h"

static void solve(struct kit_run *run)
{
    kit_int128 position = 0;
    kit_int128 aim = 0;
    kit_int128 depth = 0; /* no text is long enough for the other two to overflow */
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        if (kit_accept_literal(&scan, "forward ")) {
            int64_t units = kit_parse_int(&scan, 0, INT64_MAX);
            position += units;
            depth = kit_int128_add(depth, kit_int128_multiply(aim, units));
        } else if (kit_accept_literal(&scan, "down ")) {
            aim += kit_parse_int(&scan, 0, INT64_MAX);
        } else if (kit_accept_literal(&scan, "up ")) {
            aim -= kit_parse_int(&scan, 0, INT64_MAX);
        } else {
            kit_reject_unexpected(run, scan.cursor, "'forward', 'down' or 'up', and a number");
        }
    }
    kit_answer_int128(run, 1, kit_int128_multiply(position, aim));
    kit_answer_int128(run, 2, kit_int128_multiply(position, depth));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "forward %d\ndown %d\nup %d"},
};

KIT_PUZZLE(.year = 2021, .day = 2, .parts = 2, .title = "Dive!")
