/*
 * 2023 day 18, Lavaduct Lagoon.
 *
 * Take the polygon through the middles of the trench's cells. If the trench never touches itself,
 * the lagoon is that polygon with a margin of half a cell, which adds half its length, and one for
 * the corners. A sweep from left to right checks that it does not.
 *
 * A trench that does is drawn on a map that has one row or column for each run of equal ones. The
 * lagoon is then all that cannot be reached from outside.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/sort.h"

enum { MAX_METERS = 1'000'000'000, MAX_COMPARISONS = 1 << 26, MAX_CELLS = 1 << 25 };
enum { COLOUR_DIGITS = 6 };

/* Leg i runs from corner i to corner i + 1, and is never empty. */
struct trench {
    struct kit_point *corners;
    size_t legs;
    const char *bad_turn; /* the first digit that names no direction */
};

struct leg {
    struct kit_box box;
    size_t number;
};

/* Column i stands for the x from xs[i] up to xs[i + 1], and the rows likewise. */
struct map {
    kit_int_list xs;
    kit_int_list ys;
    struct kit_padded_grid board;
    int32_t *crossings; /* by cell: the legs that leave it downward, less those that come up */
};

static void dig(struct trench *trench, enum kit_direction direction, int64_t meters)
{
    struct kit_point *last = &trench->corners[trench->legs];
    last[1] = kit_move_point(*last, kit_get_step(direction), meters);
    trench->legs += meters > 0;
}

static void parse(struct kit_run *run, struct trench trenches[2])
{
    size_t lines = kit_count_byte(run, '\n');
    for (int i = 0; i < 2; i++)
        trenches[i] = (struct trench){.corners = KIT_NEW_ZEROED(run, struct kit_point, lines + 1)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        enum kit_direction direction = kit_parse_direction(&scan, "RDLU");
        kit_expect_literal(&scan, " ");
        dig(&trenches[0], direction, kit_parse_int(&scan, 0, MAX_METERS));
        kit_expect_literal(&scan, " (#");
        uint32_t colour = kit_parse_hex(&scan, COLOUR_DIGITS);
        if (colour % 16 < KIT_DIRECTION_COUNT)
            dig(&trenches[1], colour % 16, colour / 16);
        else if (!trenches[1].bad_turn)
            trenches[1].bad_turn = scan.cursor - 1;
        kit_expect_literal(&scan, ")\n");
    }
}

static struct kit_box box_between(struct kit_point a, struct kit_point b)
{
    return kit_extend_box((struct kit_box){a, a}, b);
}

/* Whether it can be shown that only consecutive legs have cells that meet, even at a corner. */
static bool keeps_apart(const struct kit_run *run, const struct trench *trench)
{
    size_t count = trench->legs;
    struct leg *legs = KIT_NEW(run, struct leg, count);
    for (size_t i = 0; i < count; i++)
        legs[i] = (struct leg){box_between(trench->corners[i], trench->corners[i + 1]), i};
    KIT_SORT_BY(run, legs, count, box.min.x);

    size_t comparisons = 0;
    for (const struct leg *a = legs; a < legs + count; a++) {
        for (const struct leg *b = a + 1; b < legs + count && b->box.min.x <= a->box.max.x + 1;
             b++, comparisons++) {
            if (KIT_MAX(a->box.min.y, b->box.min.y) > KIT_MIN(a->box.max.y, b->box.max.y) + 1)
                continue;
            size_t apart = KIT_MAX(a->number, b->number) - KIT_MIN(a->number, b->number);
            if (apart != 1 && apart != count - 1)
                return false;
        }
        if (comparisons > MAX_COMPARISONS)
            return false;
    }
    return true;
}

static kit_int128 polygon_volume(const struct trench *trench)
{
    kit_int128 area = 0;
    int64_t length = 0;
    for (const struct kit_point *at = trench->corners; at < trench->corners + trench->legs; at++) {
        area += (kit_int128)at[0].x * (at[1].y - at[0].y);
        length += kit_get_manhattan_distance(at[0], at[1]);
    }
    return (area < 0 ? -area : area) + length / 2 + 1;
}

/* Gives each corner a column, or a row, of its own, and leaves a free one at either end. */
static kit_int_list cuts_along(const struct kit_run *run, const struct trench *trench, bool x)
{
    size_t count = 2 * (trench->legs + 1);
    int64_t *all = KIT_NEW(run, int64_t, count);
    for (size_t i = 0; i < count; i++)
        all[i] = (x ? trench->corners[i / 2].x : trench->corners[i / 2].y) + (int64_t)(i % 2);
    KIT_SORT(run, all, count);
    kit_int_list cuts = {0};
    KIT_PUSH(run, &cuts, all[0] - 1);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || all[i] != all[i - 1])
            KIT_PUSH(run, &cuts, all[i]);
    KIT_PUSH(run, &cuts, all[count - 1] + 1);
    return cuts;
}

static size_t index_of(const kit_int_list *cuts, int64_t value)
{
    size_t index = 0;
    for (size_t left = cuts->count; left > 1; left -= left / 2)
        if (cuts->items[index + left / 2] <= value)
            index += left / 2;
    return index;
}

static size_t cell_of(const struct map *map, struct kit_point point)
{
    return kit_get_cell_index(&map->board, index_of(&map->xs, point.x),
                              index_of(&map->ys, point.y));
}

/* Returns false if the map and the trench on it have too many cells. */
static bool draw(const struct kit_run *run, const struct trench *trench, struct map *map)
{
    *map = (struct map){.xs = cuts_along(run, trench, true), .ys = cuts_along(run, trench, false)};
    size_t cells = map->xs.count * map->ys.count;
    if (cells > MAX_CELLS)
        return false;
    map->board = kit_create_padded_grid(run, map->xs.count - 1, map->ys.count - 1, '.', '#');
    map->crossings = KIT_NEW_ZEROED(run, int32_t, map->board.size);
    for (size_t i = 0; i < trench->legs && cells <= MAX_CELLS; i++) {
        size_t from = cell_of(map, trench->corners[i]);
        size_t to = cell_of(map, trench->corners[i + 1]);
        bool upright = trench->corners[i].x == trench->corners[i + 1].x;
        size_t step =
            kit_get_cell_offset(&map->board, kit_get_step(upright ? KIT_DOWN : KIT_RIGHT));
        for (size_t at = KIT_MIN(from, to); at < KIT_MAX(from, to); at += step, cells++) {
            /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): `board` is created above */
            map->board.cells[at] = map->board.cells[at + step] = '#';
            if (upright)
                map->crossings[at] += from < to ? 1 : -1;
        }
    }
    return cells <= MAX_CELLS;
}

/* Ground that is shut in, but that the trench does not go round, may or may not be its interior. */
static void answer_from_map(const struct kit_run *run, int part, const struct map *map)
{
    const struct kit_padded_grid *board = &map->board;
    const uint32_t *from_outside =
        kit_compute_distances(run, board, kit_get_cell_index(board, 0, 0), '#');
    kit_int128 volume = 0;
    for (size_t y = 0; y < board->height; y++) {
        int32_t windings = 0;
        int64_t width = 0;
        for (size_t x = 0; x < board->width; x++) {
            size_t cell = kit_get_cell_index(board, x, y);
            windings += map->crossings[cell];
            if (from_outside[cell] != KIT_UNREACHABLE)
                continue;
            if (windings == 0 && board->cells[cell] != '#') {
                kit_report_no_answer(
                    run, part,
                    "the trench touches itself and shuts in ground that it does not go "
                    "round, so its interior is unclear");
                return;
            }
            width += map->xs.items[x + 1] - map->xs.items[x];
        }
        volume += (kit_int128)width * (map->ys.items[y + 1] - map->ys.items[y]);
    }
    kit_answer_int128(run, part, volume);
}

static void measure(const struct kit_run *run, int part, const struct trench *trench)
{
    struct map map;
    if (trench->bad_turn)
        kit_report_no_answer(run, part,
                             "the colour on line %zu ends in '%c', which is no direction",
                             kit_get_line_number(run, trench->bad_turn), *trench->bad_turn);
    else if (!kit_is_same_point(trench->corners[0], trench->corners[trench->legs]))
        kit_report_no_answer(run, part, "the trench does not end where it starts");
    else if (keeps_apart(run, trench))
        kit_answer_int128(run, part, polygon_volume(trench));
    else if (draw(run, trench, &map))
        answer_from_map(run, part, &map);
    else
        kit_report_no_answer(
            run, part,
            "the trench may touch itself, and its map is beyond this solver's limit of "
            "%d cells",
            MAX_CELLS);
}

static void solve(struct kit_run *run)
{
    struct trench trenches[2];
    parse(run, trenches);
    measure(run, 1, &trenches[0]);
    measure(run, 2, &trenches[1]);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[RDLU] %d (#%*"},
};

KIT_PUZZLE(.year = 2023, .day = 18, .parts = 2, .title = "Lavaduct Lagoon")
