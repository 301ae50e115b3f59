/*
 * 2024 day 12, Garden Groups.
 *
 * Each row is cut into strips of one plant. A strip alone is a rectangle. Where it touches a strip
 * of the same plant in the row above, the two are of one region and both lose the fence between
 * them. If they also start or end in the same column, two upright sides become one. Along any fence
 * upright and level sides take turns, so there are equally many of each, and two sides are lost.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/union_find.h"

/* A strip's own share of its region's measures, until the first strip gathers them all. */
struct strip {
    uint32_t start; /* in the grid's cells */
    uint32_t end;
    int32_t area;
    int32_t perimeter;
    int32_t sides;
};

struct garden {
    struct kit_grid grid;
    struct strip *strips; /* in reading order */
    size_t count;
};

static struct garden parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "A-Za-z", "a letter");
    struct strip *strips = KIT_NEW(run, struct strip, grid.width * grid.height);
    size_t count = 0;
    for (size_t y = 0; y < grid.height; y++) {
        uint32_t start = (uint32_t)(kit_get_row(&grid, y) - grid.cells);
        while (grid.cells[start] != '\n') {
            uint32_t end = start + 1;
            while (grid.cells[end] == grid.cells[start])
                end++;
            int32_t length = (int32_t)(end - start);
            strips[count++] = (struct strip){start, end, length, 2 * length + 2, 4};
            start = end;
        }
    }
    return (struct garden){grid, strips, count};
}

/* Meets each pair of strips that lie one on the other, by leaving the one that ends first. */
static struct kit_union_find join_strips(const struct kit_run *run, const struct garden *garden)
{
    struct kit_union_find regions = kit_create_union_find(run, garden->count);
    struct strip *strips = garden->strips;
    uint32_t down = (uint32_t)garden->grid.width + 1;
    uint32_t upper = 0;
    uint32_t lower = 0;
    while (lower < garden->count && strips[lower].start < down)
        lower++;
    while (lower < garden->count) {
        struct strip *strip = &strips[lower];
        uint32_t start = strips[upper].start + down;
        uint32_t end = strips[upper].end + down;
        if (garden->grid.cells[strips[upper].start] == garden->grid.cells[strip->start]) {
            uint32_t shared = KIT_MIN(end, strip->end) - KIT_MAX(start, strip->start);
            strip->perimeter -= 2 * (int32_t)shared;
            strip->sides -= 2 * ((start == strip->start) + (end == strip->end));
            kit_merge_sets(regions, upper, lower);
        }
        upper += end <= strip->end;
        lower += end >= strip->end;
    }
    return regions;
}

static void solve(struct kit_run *run)
{
    struct garden garden = parse(run);
    struct kit_union_find regions = join_strips(run, &garden);
    int64_t price = 0;
    int64_t bulk_price = 0;
    for (uint32_t i = (uint32_t)garden.count; i-- > 0;) {
        const struct strip *strip = &garden.strips[i];
        struct strip *first = &garden.strips[kit_find_root(regions, i)];
        if (first == strip) {
            price += (int64_t)strip->area * strip->perimeter;
            bulk_price += (int64_t)strip->area * strip->sides;
        } else {
            first->area += strip->area;
            first->perimeter += strip->perimeter;
            first->sides += strip->sides;
        }
    }
    kit_answer_int(run, 1, price);
    kit_answer_int(run, 2, bulk_price);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[A-Z]", .height = {100}, .max_width = {100},
     .alphabet_size = {12}},
    {ADVENTD_POSSIBLY, .lines = "%[A-Z]", .height = {2}, .alphabet_size = {5},
     .layout = KIT_RECTANGLE},
    {ADVENTD_POSSIBLY, .lines = "%[A-Z]", .height = {2, 50}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 12, .parts = 2, .title = "Garden Groups")
