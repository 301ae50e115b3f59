/*
 * 2016 day 19, An Elephant Named Joseph.
 *
 * After the first theft the circle is one of an elf fewer that starts at elf 2. So with each elf
 * added, the winner's number grows by one, and by another if the first victim sits before it. When
 * it passes the last elf it starts again at 1.
 */
#include "kit/kit.h"

/* The victim always sits before the winner, who starts again at each power of two. */
static int64_t part1(int64_t elves)
{
    int64_t power = INT64_C(1) << kit_find_highest_bit((uint64_t)elves);
    return 2 * (elves - power) + 1;
}

/* The winner starts again after each power of three, and is past the victim from twice that on. */
static int64_t part2(int64_t elves)
{
    if (elves == 1)
        return 1;
    int64_t power = 1;
    while (power <= (elves - 1) / 3)
        power *= 3;
    int64_t added = elves - power;
    return added + KIT_MAX(added - power, 0);
}

static void solve(struct kit_run *run)
{
    int64_t elves = kit_parse_single_int(run, 1, INT64_MAX);
    kit_answer_int(run, 1, part1(elves));
    kit_answer_int(run, 2, part2(elves));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 7}},
};

KIT_PUZZLE(.year = 2016, .day = 19, .parts = 2, .title = "An Elephant Named Joseph")
