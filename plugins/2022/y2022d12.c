/*
 * 2022 day 12, Hill Climbing Algorithm.
 *
 * One breadth-first search, backwards from the summit, serves both parts: it meets the nearest
 * square of the lowest height first, and the start no sooner.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

/* The border and the squares already seen are CLOSED, which is too low to climb from. */
enum { CLOSED = 0, LOWEST = 'a', HIGHEST = 'z' };

struct visit {
    size_t square;
    char height;
};

/* Queues the unseen squares from which one can step to `here`. Returns the queue's new end. */
static struct visit *queue_neighbours(struct kit_padded_grid hill, struct visit here,
                                      struct visit *end)
{
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
        size_t square = here.square + kit_get_cell_offset(&hill, kit_get_step(way));
        if (hill.cells[square] + 1 >= here.height) {
            *end++ = (struct visit){square, hill.cells[square]};
            hill.cells[square] = CLOSED;
        }
    }
    return end;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "a-zSE", "a small letter, 'S' or 'E'");
    struct kit_padded_grid hill = kit_pad_grid(run, &grid, CLOSED);
    size_t start = kit_find_marker_index(run, &grid, 'S', "start");
    size_t summit = kit_find_marker_index(run, &grid, 'E', "summit");
    hill.cells[start] = LOWEST;
    hill.cells[summit] = CLOSED;

    struct visit *next = KIT_NEW(run, struct visit, grid.width * grid.height);
    struct visit *end = next;
    *end++ = (struct visit){summit, HIGHEST};
    bool lowest_met = false;
    for (int64_t steps = 0; next < end; steps++) {
        for (const struct visit *level_end = end; next < level_end; next++) {
            if (!lowest_met && next->height == LOWEST) {
                lowest_met = true;
                kit_answer_int(run, 2, steps);
            }
            if (next->square == start) {
                kit_answer_int(run, 1, steps);
                return;
            }
            end = queue_neighbours(hill, *next, end);
        }
    }
    kit_report_no_answer(run, 1, "no path leads from 'S' to 'E'");
    if (!lowest_met)
        kit_report_no_answer(run, 2, "no path leads from any square of height 'a' to 'E'");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-zSE]", .height = {20}, .min_width = {20},
     .char_counts = {{"SE", {1, 3}}}},
    {ADVENTD_POSSIBLY, .lines = "%[a-zSE]", .char_counts = {{"SE", {1, 3}}},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2022, .day = 12, .parts = 2, .title = "Hill Climbing Algorithm")
