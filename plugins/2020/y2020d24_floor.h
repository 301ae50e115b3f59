/*
 * An endless floor of hexagons, one bit each, and its Life.
 *
 * Only the patches that black tiles have come near exist. Each is seen through a window of 64 words
 * of 64 bits: the patch's own tiles, and a halo around them that is copied from its neighbours. An
 * error at a window's rim creeps inward by one tile a day, so for as many days as the halo is deep,
 * a window needs nothing from outside and can stay in registers.
 */
#ifndef Y2020D24_FLOOR_H
#define Y2020D24_FLOOR_H

#include "kit/bitwise.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "y2020d24_picture.h"

enum {
    WINDOW = 64,
    HALO = 4,
    PATCH = WINDOW - 2 * HALO,
    VECTORS = WINDOW / KIT_LANES(uint64_t),
    MAX_PATCHES = 1 << 16,
};

constexpr uint64_t OWN_COLUMNS = ((UINT64_C(1) << PATCH) - 1) << HALO;

/* Patches count from far out in the north-west, so that no coordinate is negative. */
constexpr int64_t ORIGIN = (int64_t)PATCH << 30;

/* Rows are dealt out to the vectors in turn, so the row below is in the same lane of the next. */
union window {
    uint64_t words[WINDOW];
    kit_u64v vectors[VECTORS];
};

struct patch {
    struct kit_point place;
    uint32_t beside[KIT_DIRECTION_COUNT]; /* 0 for none */
};

/* Patch 0 is nowhere and stays white. */
struct floor {
    struct kit_run *run;
    struct kit_map by_place;
    KIT_ARRAY(struct patch) patches;
    KIT_ARRAY(union window) windows;
};

static struct floor white_floor(struct kit_run *run)
{
    struct floor floor = {.run = run, .by_place = kit_create_map(run, 32)};
    KIT_PUSH(run, &floor.patches, (struct patch){0});
    KIT_PUSH(run, &floor.windows, (union window){0});
    return floor;
}

static uint64_t *row_of(const struct floor *floor, size_t patch, size_t y)
{
    return &floor->windows.items[patch].words[y % VECTORS * KIT_LANES(uint64_t) + y / VECTORS];
}

static uint32_t add_patch(struct floor *floor, struct kit_point place)
{
    uint32_t index = (uint32_t)floor->patches.count;
    struct patch patch = {.place = place};
    for (enum kit_direction side = 0; side < KIT_DIRECTION_COUNT; side++) {
        uint64_t key = kit_get_point_key(kit_move_point(place, kit_get_step(side), 1));
        const uint64_t *neighbour = kit_map_find(&floor->by_place, key);
        if (neighbour) {
            patch.beside[side] = (uint32_t)*neighbour;
            floor->patches.items[*neighbour].beside[kit_turn_right(side, 2)] = index;
        }
    }
    *kit_map_put(&floor->by_place, kit_get_point_key(place)) = index;
    KIT_PUSH(floor->run, &floor->patches, patch);
    KIT_PUSH(floor->run, &floor->windows, (union window){0});
    return index;
}

static void flip(struct floor *floor, struct kit_point tile)
{
    uint64_t x = (uint64_t)(ORIGIN + tile.x);
    uint64_t y = (uint64_t)(ORIGIN + tile.y);
    struct kit_point place = {(int64_t)(x / PATCH), (int64_t)(y / PATCH)};
    const uint64_t *known = kit_map_find(&floor->by_place, kit_get_point_key(place));
    size_t patch = known ? (size_t)*known : add_patch(floor, place);
    *row_of(floor, patch, HALO + y % PATCH) ^= UINT64_C(1) << (HALO + x % PATCH);
}

static size_t count_black(const struct floor *floor)
{
    size_t black = 0;
    for (size_t i = 1; i < floor->patches.count; i++)
        for (size_t y = HALO; y < HALO + PATCH; y++)
            black += kit_popcount(*row_of(floor, i, y) & OWN_COLUMNS);
    return black;
}

static struct hexagons list_black(const struct floor *floor)
{
    struct hexagons black = {KIT_NEW(floor->run, struct kit_point, count_black(floor)), 0};
    for (size_t i = 1; i < floor->patches.count; i++) {
        int64_t left = floor->patches.items[i].place.x * PATCH - ORIGIN - HALO;
        int64_t top = floor->patches.items[i].place.y * PATCH - ORIGIN - HALO;
        for (uint32_t y = HALO; y < HALO + PATCH; y++)
            for (uint64_t row = *row_of(floor, i, y) & OWN_COLUMNS; row; row &= row - 1)
                black.items[black.count++] =
                    (struct kit_point){left + kit_find_lowest_bit(row), top + y};
    }
    return black;
}

/* Whether a black tile of the patch's own lies in the HALO rows from `first` on. */
static bool any_in_rows(const struct floor *floor, size_t patch, size_t first)
{
    uint64_t black = 0;
#pragma GCC unroll 8
    for (size_t y = 0; y < HALO; y++)
        black |= *row_of(floor, patch, first + y);
    return (black & OWN_COLUMNS) != 0;
}

static bool any_in_columns(const struct floor *floor, size_t patch, size_t first)
{
    kit_u64v black = {0};
#pragma GCC unroll 8
    for (size_t i = 0; i < VECTORS; i++)
        black |= floor->windows.items[patch].vectors[i];
    return kit_has_any_bit(black & kit_make_low_mask(HALO) << first);
}

/* Adds the patches on one side that would have black tiles in their halo. */
[[gnu::always_inline]] static inline void extend(struct floor *floor, enum kit_direction side)
{
    struct kit_point step = kit_get_step(side);
    size_t first = step.x + step.y > 0 ? PATCH : HALO;
    for (size_t i = 1, count = floor->patches.count; i < count; i++) {
        const struct patch *patch = &floor->patches.items[i];
        if (!patch->beside[side] &&
            (step.x ? any_in_columns(floor, i, first) : any_in_rows(floor, i, first)))
            add_patch(floor, kit_move_point(patch->place, step, 1));
    }
}

static void renew_halo_rows(struct floor *floor)
{
    extend(floor, KIT_UP);
    extend(floor, KIT_DOWN);
    for (size_t i = 1; i < floor->patches.count; i++) {
        const uint32_t *beside = floor->patches.items[i].beside;
#pragma GCC unroll 8
        for (size_t y = 0; y < HALO; y++) {
            *row_of(floor, i, y) = *row_of(floor, beside[KIT_UP], PATCH + y);
            *row_of(floor, i, HALO + PATCH + y) = *row_of(floor, beside[KIT_DOWN], HALO + y);
        }
    }
}

/* After the rows, so that the columns bring the corners with them. */
static void renew_halo_columns(struct floor *floor)
{
    extend(floor, KIT_LEFT);
    extend(floor, KIT_RIGHT);
    union window *windows = floor->windows.items;
    for (size_t i = 1; i < floor->patches.count; i++) {
        const kit_u64v *west = windows[floor->patches.items[i].beside[KIT_LEFT]].vectors;
        const kit_u64v *east = windows[floor->patches.items[i].beside[KIT_RIGHT]].vectors;
        kit_u64v *rows = windows[i].vectors;
#pragma GCC unroll 8
        for (size_t y = 0; y < VECTORS; y++)
            rows[y] = (west[y] & OWN_COLUMNS) >> PATCH | (rows[y] & OWN_COLUMNS) |
                      (east[y] & OWN_COLUMNS) << PATCH;
    }
}

#define JUST_ONE(a, b, c) (((a) ^ (b) ^ (c)) & ~((a) & (b)))
#define IF_NOT_CROWDED(two, pair, sum) ((two) & ((pair) | ~(sum)))

/*
 * Two full adders take three neighbours each. A tile is black tomorrow if there is just one two:
 * either carry, or a pair among the sums and the tile itself. A carry and a sum, though, are three.
 */
static kit_u64v tomorrow(kit_u64v above, kit_u64v here, kit_u64v below)
{
    kit_u64v sum_a = KIT_BITWISE(KIT_PARITY, above, above >> 1, here >> 1);
    kit_u64v sum_b = KIT_BITWISE(KIT_PARITY, below, below << 1, here << 1);
    kit_u64v carry_a = KIT_BITWISE(KIT_MAJORITY, above, above >> 1, here >> 1);
    kit_u64v carry_b = KIT_BITWISE(KIT_MAJORITY, below, below << 1, here << 1);
    kit_u64v pair = KIT_BITWISE(KIT_MAJORITY, sum_a, sum_b, here);
    kit_u64v two = KIT_BITWISE(JUST_ONE, carry_a, carry_b, pair);
    return KIT_BITWISE(IF_NOT_CROWDED, two, pair, sum_a | sum_b);
}

/* At most HALO days. The first row and the last count as neighbours, which spoils only the halo. */
static void live_in_window(union window *window, int64_t days)
{
    kit_u64v rows[VECTORS];
#pragma GCC unroll 8
    for (size_t y = 0; y < VECTORS; y++)
        rows[y] = window->vectors[y];
    for (; days > 0; days--) {
        kit_u64v above = kit_rotate_lanes_up(rows[VECTORS - 1]);
        kit_u64v below_last = kit_rotate_lanes_down(rows[0]);
#pragma GCC unroll 16
        for (size_t y = 0; y < VECTORS; y++) {
            kit_u64v here = rows[y];
            rows[y] = tomorrow(above, here, y + 1 < VECTORS ? rows[y + 1] : below_last);
            above = here;
        }
    }
#pragma GCC unroll 8
    for (size_t y = 0; y < VECTORS; y++)
        window->vectors[y] = rows[y];
}

/* Returns false if the floor outgrows MAX_PATCHES. */
static bool live(struct floor *floor, int64_t days)
{
    for (; days > 0; days -= HALO) {
        renew_halo_rows(floor);
        renew_halo_columns(floor);
        if (floor->patches.count > MAX_PATCHES)
            return false;
        for (size_t i = 1; i < floor->patches.count; i++)
            live_in_window(&floor->windows.items[i], KIT_MIN(days, HALO));
    }
    return true;
}

#endif
