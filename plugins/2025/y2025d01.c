/*
 * 2025 day 1, Secret Entrance.
 *
 * Counted in the direction of a rotation, the dial stands some clicks past 0. With the rotation's
 * own clicks added, every full hundred is one time that it reaches 0.
 */
#include "kit/int128.h"
#include "kit/kit.h"

enum { NUMBERS = 100, START = 50 };

static void solve(struct kit_run *run)
{
    int64_t stops = 0;
    kit_int128 passes = 0;
    uint64_t past_zero = START;
    char heading = 'R';
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        char direction = *scan.cursor++;
        if ((direction == 'L') == (direction == 'R'))
            kit_reject_character(run, scan.cursor - 1, "LR");
        uint64_t mirrored = past_zero == 0 ? 0 : NUMBERS - past_zero;
        uint64_t clicks = direction == heading ? past_zero : mirrored;
        clicks += (uint64_t)kit_parse_int(&scan, 0, INT64_MAX);
        heading = direction;
        past_zero = clicks % NUMBERS;
        passes += clicks / NUMBERS;
        stops += past_zero == 0;
    }
    kit_answer_int(run, 1, stops);
    kit_answer_int128(run, 2, passes);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "L%[0-9]\nR%[0-9]", .forbidden_chars = "NSEWF,", .height = {8}},
    {ADVENTD_POSSIBLY, .lines = "L%[0-9]\nR%[0-9]", .forbidden_chars = "NSEWF,"},
};

KIT_PUZZLE(.year = 2025, .day = 1, .parts = 2, .title = "Secret Entrance")
