/*
 * 2016 day 24, Air Duct Spelunking.
 *
 * Between two numbers the robot takes a shortest way, whatever it passes on it. So only the order
 * of the numbers is open, and the parts are the cheapest path and loop through their distances.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/tsp.h"

enum { DIGITS = 10 };

/* The cells of the numbers, with that of 0 first. */
struct places {
    size_t cells[DIGITS];
    size_t count;
};

static struct places find_places(struct kit_run *run, const struct kit_grid *grid)
{
    struct places places = {{kit_find_marker_index(run, grid, '0', "start")}, 1};
    for (int digit = '1'; digit <= '9'; digit++)
        if (strchr(run->text, digit))
            places.cells[places.count++] =
                kit_find_marker_index(run, grid, (char)digit, "such place");
    return places;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.0-9", "'#', '.' or a digit");
    struct places places = find_places(run, &grid);
    struct kit_padded_grid board = kit_pad_grid(run, &grid, '#');
    struct kit_cost_matrix roads = kit_create_cost_matrix(run, places.count);
    for (size_t from = 0; from + 1 < places.count; from++) {
        const uint32_t *distances = kit_compute_distances(run, &board, places.cells[from], '#');
        for (size_t to = from + 1; to < places.count; to++) {
            uint32_t distance = distances[places.cells[to]];
            if (distance == KIT_UNREACHABLE) {
                kit_report_no_answers(run, "the robot cannot reach %c",
                                      board.cells[places.cells[to]]);
                return;
            }
            *kit_get_edge_cost(&roads, from, to) = *kit_get_edge_cost(&roads, to, from) = distance;
        }
    }
    kit_answer_int(run, 1, kit_tsp_solve_path(run, &roads, 0));
    kit_answer_int(run, 2, kit_tsp_solve_cycle(run, &roads));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.0-9]", .prefix = "###", .height = {3},
     .layout = KIT_NO_BLANK_LINES, .char_counts = {{"0", {1, 1}}, {"1-9", {1, 9}}}},
};

KIT_PUZZLE(.year = 2016, .day = 24, .parts = 2, .title = "Air Duct Spelunking")
