/*
 * 2021 day 7, The Treachery of Whales.
 *
 * The sum of the distances is least at the median. In part 2 a distance d costs (d * d + d) / 2.
 * The squares are least at the mean, and the other term moves the best place by at most half a
 * step. Since the cost is convex, the best whole place is among the three nearest to the mean.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/sort.h"

constexpr int64_t MAX_POSITION = 1'000'000'000'000'000'000;

static int64_t distance(int64_t a, int64_t b)
{
    return a > b ? a - b : b - a;
}

static kit_int128 part1(const struct kit_run *run, const kit_int_list *crabs)
{
    KIT_SORT(run, crabs->items, crabs->count);
    int64_t median = crabs->items[crabs->count / 2];
    kit_int128 fuel = 0;
    for (size_t i = 0; i < crabs->count; i++)
        fuel += distance(crabs->items[i], median);
    return fuel;
}

static kit_int128 rising_fuel(const kit_int_list *crabs, int64_t place)
{
    kit_int128 fuel = 0;
    for (size_t i = 0; i < crabs->count; i++) {
        int64_t steps = distance(crabs->items[i], place);
        fuel = kit_int128_add(fuel, (kit_int128)steps * (steps + 1) / 2);
    }
    return fuel;
}

static kit_int128 part2(const kit_int_list *crabs)
{
    kit_int128 count = crabs->count;
    kit_int128 sum = 0;
    for (size_t i = 0; i < crabs->count; i++)
        sum += crabs->items[i];
    int64_t nearest = (int64_t)((2 * sum + count) / (2 * count));
    kit_int128 least = KIT_INT128_OVERFLOW;
    for (int64_t place = nearest - 1; place <= nearest + 1; place++) {
        kit_int128 fuel = rising_fuel(crabs, place);
        if (least == KIT_INT128_OVERFLOW || (fuel != KIT_INT128_OVERFLOW && fuel < least))
            least = fuel;
    }
    return least;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_int_list crabs = kit_parse_int_list(&scan, ",", 0, MAX_POSITION);
    kit_expect_end(&scan);
    kit_answer_int128(run, 1, part1(run, &crabs));
    kit_answer_int128(run, 2, part2(&crabs));
}

/* The official inputs open with a short Intcode program, as a joke. A real one holds a 99. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "1101,1,29,67,", .height = {1, 1}, .char_counts = {{",", {500}}}},
    {ADVENTD_CERTAINLY, .lines = "%[0-9,]", .height = {1, 1}, .max_width = {3500, 4300},
     .char_counts = {{",", {999, 999}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9,]", .height = {1, 1}, .char_counts = {{",", {7, 60}}},
     .forbidden_chars = "9"},
};

KIT_PUZZLE(.year = 2021, .day = 7, .parts = 2, .title = "The Treachery of Whales")
