/*
 * 2024 day 10, Hoof It.
 *
 * One depth-first search from each trailhead serves both parts. It enters a position only once, so
 * it counts each summit once for the score. A position keeps the number of trails that go on from
 * it, which every further way to it adds to the rating. No search is deeper than ten.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { LOWEST = '0', HIGHEST = '9', IMPASSABLE = '.' };

struct visit {
    uint32_t trailhead; /* of the latest search that came here */
    uint32_t trails;    /* from here to any summit */
};

struct hike {
    struct kit_padded_grid map;
    struct visit *visits; /* by position */
    uint32_t trailhead;
    int64_t scores;
};

/* Returns the number of trails from a position, and scores the summits that are new. */
static uint32_t climb(struct hike *hike, size_t position)
{
    struct visit *visit = &hike->visits[position];
    if (visit->trailhead == hike->trailhead)
        return visit->trails;
    const char *heights = hike->map.cells;
    uint32_t trails = 0;
    if (heights[position] == HIGHEST) {
        hike->scores++;
        trails = 1;
    } else {
        for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
            size_t next = position + kit_get_cell_offset(&hike->map, kit_get_step(way));
            if (heights[next] == heights[position] + 1)
                trails += climb(hike, next);
        }
    }
    *visit = (struct visit){hike->trailhead, trails};
    return trails;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "0-9.", "a digit or '.'");
    struct hike hike = {.map = kit_pad_grid(run, &grid, IMPASSABLE)};
    hike.visits = KIT_NEW_ZEROED(run, struct visit, hike.map.size);
    int64_t ratings = 0;
    for (size_t position = 0; position < hike.map.size; position++) {
        if (hike.map.cells[position] == LOWEST) {
            hike.trailhead = (uint32_t)position;
            ratings += climb(&hike, position);
        }
    }
    kit_answer_int(run, 1, hike.scores);
    kit_answer_int(run, 2, ratings);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {35, 75}, .max_width = {35, 75},
     .alphabet_size = {10}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9.]", .height = {4, 90}, .min_width = {4},
     .alphabet_size = {10}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 10, .parts = 2, .title = "Hoof It")
