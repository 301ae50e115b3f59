/*
 * 2015 day 2, I Was Told There Would Be No Math.
 *
 * The face without the longest edge has both the least area and the shortest way round.
 */
#include "kit/int128.h"
#include "kit/kit.h"

/* The paper for one present fits 64 bits, and the sums for any input fit 128. */
enum { MAX_EDGE = 1'000'000'000 };

static void solve(struct kit_run *run)
{
    kit_int128 paper = 0;
    kit_int128 ribbon = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        int64_t length = kit_parse_int(&scan, 0, MAX_EDGE);
        kit_expect_literal(&scan, "x");
        int64_t width = kit_parse_int(&scan, 0, MAX_EDGE);
        kit_expect_literal(&scan, "x");
        int64_t height = kit_parse_int(&scan, 0, MAX_EDGE);

        int64_t shortest = KIT_MIN(length, KIT_MIN(width, height));
        int64_t longest = KIT_MAX(length, KIT_MAX(width, height));
        int64_t middle = length + width + height - shortest - longest;
        int64_t smallest_face = shortest * middle;
        int64_t way_round = 2 * (shortest + middle);
        paper += 3 * smallest_face + way_round * longest;
        ribbon += way_round + (kit_int128)smallest_face * longest;
    }
    kit_answer_int128(run, 1, paper);
    kit_answer_int128(run, 2, ribbon);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]x%[0-9]x%[0-9]"},
};

KIT_PUZZLE(.year = 2015, .day = 2, .parts = 2, .title = "I Was Told There Would Be No Math")
