/*
 * 2017 day 3, Spiral Memory.
 *
 * Ring r of the spiral ends at square (2r + 1)², in a corner, and has four sides of 2r squares.
 * That gives any square's place at once. The sums of part 2 grow so fast that a few hundred squares
 * exhaust 64 bits.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

static uint64_t last_square(uint64_t ring)
{
    return (2 * ring + 1) * (2 * ring + 1);
}

/* By bisection: the first ring that reaches a square above 1. */
static uint64_t ring_of(uint64_t square)
{
    uint64_t inner = 0;
    for (uint64_t stride = UINT64_C(1) << kit_find_highest_bit(square) / 2; stride > 0; stride /= 2)
        if (inner + stride <= INT32_MAX && last_square(inner + stride) < square)
            inner += stride;
    return inner + 1;
}

static struct kit_point place_of(int64_t square)
{
    if (square == 1)
        return (struct kit_point){0, 0};
    int64_t ring = (int64_t)ring_of((uint64_t)square);
    int64_t before_end = (int64_t)(last_square((uint64_t)ring) - (uint64_t)square);
    struct kit_point place = {ring - before_end % (2 * ring), ring}; /* as on the bottom side */
    for (int64_t sides = before_end / (2 * ring); sides > 0; sides--)
        place = (struct kit_point){-place.y, place.x};
    return place;
}

static int64_t sum_around(const struct kit_map *values, struct kit_point place)
{
    int64_t sum = 0;
    for (int64_t y = place.y - 1; y <= place.y + 1; y++) {
        for (int64_t x = place.x - 1; x <= place.x + 1; x++) {
            const uint64_t *value =
                kit_map_find(values, kit_get_point_key((struct kit_point){x, y}));
            sum = kit_checked_add(sum, value ? (int64_t)*value : 0);
        }
    }
    return sum;
}

static int64_t part2(const struct kit_run *run, int64_t number)
{
    struct kit_map values = kit_create_map(run, 128);
    struct kit_point place = {0, 0};
    int64_t value = 1;
    for (int64_t square = 2; value != KIT_OVERFLOW && value <= number; square++) {
        *kit_map_put(&values, kit_get_point_key(place)) = (uint64_t)value;
        place = place_of(square);
        value = sum_around(&values, place);
    }
    return value;
}

static void solve(struct kit_run *run)
{
    int64_t number = kit_parse_single_int(run, 1, INT64_MAX);
    kit_answer_int(run, 1, kit_get_manhattan_distance(place_of(number), place_of(1)));
    kit_answer_checked_int(run, 2, part2(run, number));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {1, 6}},
};

KIT_PUZZLE(.year = 2017, .day = 3, .parts = 2, .title = "Spiral Memory")
