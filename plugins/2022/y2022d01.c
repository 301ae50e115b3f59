/*
 * 2022 day 1, Calorie Counting.
 *
 * Only the three largest loads are kept. No text has enough items for a sum to pass 128 bits.
 */
#include "kit/int128.h"
#include "kit/kit.h"

/* Reads one elf's items, and the blank line after them. */
static kit_int128 parse_load(struct kit_scanner *scan)
{
    kit_int128 load = 0;
    do {
        load += kit_parse_int(scan, 0, INT64_MAX);
        kit_expect_literal(scan, "\n");
    } while (kit_has_input(scan) && !kit_accept_literal(scan, "\n"));
    return load;
}

static void solve(struct kit_run *run)
{
    kit_int128 largest[3] = {0};
    size_t elves = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan); elves++) {
        kit_int128 load = parse_load(&scan);
        largest[2] = KIT_MAX(largest[2], KIT_MIN(largest[1], load));
        largest[1] = KIT_MAX(largest[1], KIT_MIN(largest[0], load));
        largest[0] = KIT_MAX(largest[0], load);
    }
    kit_answer_int128(run, 1, largest[0]);
    if (elves < KIT_LENGTH(largest))
        kit_report_no_answer(run, 2, "it takes three elves, and the list has %zu", elves);
    else
        kit_answer_int128(run, 2, largest[0] + largest[1] + largest[2]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {1800, 2600}, .blank_lines = {180, 320}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .prefix = "%[0-9]", .blank_lines = {1}},
};

KIT_PUZZLE(.year = 2022, .day = 1, .parts = 2, .title = "Calorie Counting")
