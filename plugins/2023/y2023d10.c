/*
 * 2023 day 10, Pipe Maze.
 *
 * The pipe under S is hidden, so a walk sets out each way, and any that returns has gone round a
 * loop. The loop is a polygon through the centres of its tiles, and the walk adds up its area. By
 * Pick's theorem that area is the tiles inside, plus half of those on the loop, less one.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/svg.h"
#include "kit/unique_answer.h"
#include "y2023d10_picture.h"

enum { RIGHT = 1 << KIT_RIGHT, DOWN = 1 << KIT_DOWN, LEFT = 1 << KIT_LEFT, UP = 1 << KIT_UP };

/* By tile, the sides on which it is open. */
static const uint8_t openings[128] = {
    ['|'] = UP | DOWN, ['-'] = LEFT | RIGHT, ['L'] = UP | RIGHT,
    ['J'] = UP | LEFT, ['7'] = DOWN | LEFT,  ['F'] = DOWN | RIGHT,
};

struct walk {
    uint8_t *ways; /* the direction of each step */
    size_t length;
    int64_t area; /* negative if the loop runs anticlockwise */
    bool returns;
};

/* A pipe has two ends, so the walk can meet no tile twice but the start. */
static struct walk follow(const struct kit_run *run, const struct kit_padded_grid *maze,
                          size_t start, enum kit_direction way)
{
    struct walk walk = {.ways = KIT_NEW(run, uint8_t, maze->size)};
    int64_t x = 0;
    for (size_t cell = start;;) {
        struct kit_point step = kit_get_step(way);
        cell += kit_get_cell_offset(maze, step);
        x += step.x;
        walk.area += x * step.y;
        walk.ways[walk.length++] = (uint8_t)way;

        unsigned open = openings[(uint8_t)maze->cells[cell]];
        unsigned back = 1U << kit_turn_right(way, 2);
        if (!(open & back)) {
            walk.returns = cell == start;
            return walk;
        }
        way = kit_find_lowest_bit(open ^ back);
    }
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "|LJ7F.S-", "a pipe, '.' or 'S'");
    size_t start = kit_find_marker_index(run, &grid, 'S', "start");
    struct kit_padded_grid maze = kit_pad_grid(run, &grid, '.');

    struct kit_unique_answer farthest = {0};
    struct kit_unique_answer enclosed = {0};
    struct walk loop = {0};
    bool is_way_back[KIT_DIRECTION_COUNT] = {false};
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
        if (is_way_back[way])
            continue;
        struct walk walk = follow(run, &maze, start, way);
        if (!walk.returns)
            continue;
        loop = walk;
        is_way_back[kit_turn_right(loop.ways[loop.length - 1], 2)] = true;
        int64_t half = (int64_t)loop.length / 2;
        kit_add_candidate(&farthest, half);
        kit_add_candidate(&enclosed, KIT_MAX(loop.area, -loop.area) - half + 1);
    }
    kit_answer_if_unique(run, 1, &farthest, "no loop runs through S", "two loops run through S");
    kit_answer_if_unique(run, 2, &enclosed, "no loop runs through S", "two loops run through S");
    if (loop.returns && kit_is_picture_requested(run))
        draw_loop(run, &maze, start, loop.ways, loop.length);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[|LJ7F.S-]", .height = {2},
     .char_counts = {{"LJF", {2}}, {"|-", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[|LJ7F.S-]", .height = {2},
     .char_counts = {{"LJF", {2}}, {"S", {1, 1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 10, .parts = 2, .title = "Pipe Maze")
