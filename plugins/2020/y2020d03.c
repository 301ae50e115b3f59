/*
 * 2020 day 3, Toboggan Trajectory.
 *
 * The map is read in place, and a column that passes its right edge starts again at the left.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"

static int64_t trees_on(const struct kit_grid *map, size_t right, size_t down)
{
    int64_t trees = 0;
    for (size_t x = 0, y = 0; y < map->height; x += right, y += down)
        trees += kit_get_row(map, y)[x % map->width] == '#';
    return trees;
}

static void solve(struct kit_run *run)
{
    struct kit_grid map = kit_parse_single_grid(run, "#.", "'#' or '.'");
    if (map.cells[0] != '.')
        kit_reject_input(run, map.cells, "the toboggan starts here, so this square must be open");
    kit_answer_int(run, 1, trees_on(&map, 3, 1));

    kit_int128 product = trees_on(&map, 1, 2);
    for (size_t right = 1; right <= 7; right += 2)
        product = kit_int128_multiply(product, trees_on(&map, right, 1));
    kit_answer_int128(run, 2, product);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {323, 323}, .max_width = {31, 31}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .prefix = ".", .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2020, .day = 3, .parts = 2, .title = "Toboggan Trajectory")
