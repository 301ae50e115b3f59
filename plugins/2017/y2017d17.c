/*
 * 2017 day 17, Spinlock.
 *
 * Where a value goes depends only on the buffer's size, so no buffer is needed. Part 1 undoes the
 * insertions until it meets the one that filled the place in question. In part 2, 0 stays in place
 * 0, and only a move that wraps round can fill place 1; all those between two wraps are one step.
 */
#include "kit/kit.h"

enum { LAST1 = 2017, LAST2 = 50'000'000 };

/* Before a value goes in, the buffer's size is that value. */
static uint64_t place_of(uint64_t value, uint64_t previous_place, uint64_t steps)
{
    return (previous_place + steps) % value + 1;
}

static int64_t part1(uint64_t steps)
{
    uint64_t places[LAST1 + 1] = {0};
    for (uint64_t value = 1; value <= LAST1; value++)
        places[value] = place_of(value, places[value - 1], steps);

    uint64_t wanted = (places[LAST1] + 1) % (LAST1 + 1);
    int64_t value = LAST1;
    for (; value > 0 && places[value] != wanted; value--)
        wanted -= places[value] < wanted;
    return value;
}

static int64_t part2(uint64_t steps)
{
    uint64_t after_zero = 1;
    uint64_t place = 0;
    for (uint64_t value = 1; steps > 0 && value <= LAST2; value++) {
        place = place_of(value, place, steps);
        if (place == 1)
            after_zero = value;
        /* Each insertion brings the place `steps` closer to the end. */
        uint64_t unwrapped = steps < value ? (value - place) / steps : 0;
        place += unwrapped * (steps + 1);
        value += unwrapped;
    }
    return (int64_t)after_zero;
}

static void solve(struct kit_run *run)
{
    uint64_t steps = (uint64_t)kit_parse_single_int(run, 0, INT64_MAX);
    kit_answer_int(run, 1, part1(steps));
    kit_answer_int(run, 2, part2(steps));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 3}},
};

KIT_PUZZLE(.year = 2017, .day = 17, .parts = 2, .title = "Spinlock")
