/*
 * 2022 day 18, Boiling Boulders.
 *
 * Sorted, the cubes form rows along x. A row is a few runs of lava with gaps of air between them,
 * and all else in it is open to the steam. Each run and gap is held against the four rows beside
 * its own: gaps that touch are joined, and the faces of a run count for the air that they touch.
 * So the work depends on the number of cubes, and not on the room between them.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/point.h"
#include "kit/sort.h"
#include "kit/union_find.h"

enum { X, Y, Z, AXES };
enum { OUTSIDE = 0 }; /* the first segment stands for all open air */
constexpr int64_t MAX_COORDINATE = 1'000'000'000'000'000'000;
constexpr kit_int128 LAYER = (kit_int128)1 << 64; /* from a row to the one at the next z */

struct cube {
    int64_t at[AXES];
};

typedef KIT_ARRAY(struct cube) cube_list;

/* A run of lava, or a gap between two. */
struct segment {
    kit_int128 row;
    int64_t from;
    int64_t end;
    int64_t faces; /* of lava, around a gap */
    bool lava;
};

typedef KIT_ARRAY(struct segment) segment_list;

static cube_list parse(struct kit_run *run)
{
    cube_list cubes = {KIT_NEW(run, struct cube, kit_count_byte(run, '\n'))};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        int64_t x = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, ",");
        struct kit_point yz = kit_parse_point(&scan, ",", -MAX_COORDINATE, MAX_COORDINATE);
        cubes.items[cubes.count++] = (struct cube){{x, yz.x, yz.y}};
    }
    return cubes;
}

/* The segments in order, between two on rows that are beyond all others. */
static segment_list segments_of(const struct kit_run *run, const cube_list *cubes)
{
    segment_list list = {KIT_NEW(run, struct segment, 2 * cubes->count + 1), 1};
    list.items[OUTSIDE] = (struct segment){-2 * MAX_COORDINATE * LAYER};
    for (const struct cube *cube = cubes->items; cube < cubes->items + cubes->count; cube++) {
        struct segment *last = &list.items[list.count - 1];
        kit_int128 row = cube->at[Z] * LAYER + cube->at[Y];
        int64_t x = cube->at[X];
        if (row == last->row && x <= last->end) {
            last->end = x + 1;
            continue;
        }
        if (row == last->row)
            list.items[list.count++] = (struct segment){row, last->end, x, .faces = 2};
        else
            list.items[OUTSIDE].faces += 2;
        list.items[list.count++] = (struct segment){row, x, x + 1, .lava = true};
    }
    list.items[list.count] = (struct segment){2 * MAX_COORDINATE * LAYER};
    return list;
}

static void touch(struct segment *segments, struct kit_union_find bodies, uint32_t segment,
                  uint32_t air, int64_t length)
{
    if (segments[segment].lava)
        segments[air].faces += length;
    else
        kit_merge_sets(bodies, segment, air);
}

/* Lets each segment touch the air in the row that lies `step` from its own. */
static void look_aside(const segment_list *list, struct kit_union_find bodies, kit_int128 step)
{
    struct segment *all = list->items;
    for (uint32_t i = 1, first = 1; i < list->count; i++) {
        kit_int128 row = all[i].row + step;
        while (all[first].row < row || (all[first].row == row && all[first].end <= all[i].from))
            first++;
        int64_t open = all[i].end - all[i].from;
        for (uint32_t k = first; all[k].row == row && all[k].from < all[i].end; k++) {
            int64_t shared = KIT_MIN(all[i].end, all[k].end) - KIT_MAX(all[i].from, all[k].from);
            open -= shared;
            if (!all[k].lava)
                touch(all, bodies, i, k, shared);
        }
        if (open > 0)
            touch(all, bodies, i, OUTSIDE, open);
    }
}

static void solve(struct kit_run *run)
{
    cube_list cubes = parse(run);
    for (int axis = X; axis < AXES; axis++)
        KIT_SORT_BY(run, cubes.items, cubes.count, at[axis]);
    segment_list segments = segments_of(run, &cubes);
    struct kit_union_find bodies = kit_create_union_find(run, segments.count); /* of air */
    const kit_int128 steps[] = {1, -1, LAYER, -LAYER};
    for (size_t i = 0; i < KIT_LENGTH(steps); i++)
        look_aside(&segments, bodies, steps[i]);

    int64_t surface = 0;
    int64_t exterior = 0;
    for (uint32_t i = 0; i < segments.count; i++) {
        surface += segments.items[i].faces;
        exterior += kit_find_root(bodies, i) == OUTSIDE ? segments.items[i].faces : 0;
    }
    kit_answer_int(run, 1, surface);
    kit_answer_int(run, 2, exterior);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d,%d", .height = {1500, 3500}, .max_width = {8, 8}},
    {ADVENTD_POSSIBLY, .lines = "%d,%d,%d", .max_width = {5, 11}},
};

KIT_PUZZLE(.year = 2022, .day = 18, .parts = 2, .title = "Boiling Boulders")
