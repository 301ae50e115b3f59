#include "kit/padded_grid.h"
#include "support/kit_run.h"

static void turns_directions_clockwise(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, ">v<^x\n");
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_point position = {0, 0};
    for (unsigned turns = 0; turns < KIT_DIRECTION_COUNT; turns++) {
        enum kit_direction direction = kit_parse_direction(&scanner, ">v<^");
        assert_int_equal(direction, kit_turn_right(KIT_UP, turns + 1));
        position = kit_move_point(position, kit_get_step(direction), INT64_C(1) << turns);
    }
    assert_int_equal(position.x, 1 - 4);
    assert_int_equal(position.y, 2 - 8);
    assert_int_equal(kit_get_manhattan_distance(position, (struct kit_point){1, -7}), 5);
    assert_rejects(run, kit_parse_direction(&scanner, ">v<^"),
                   "1:5: expected '>', 'v', '<' or '^', found 'x'");
}

static void pads_grid_on_all_sides(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, "abc\ndSf\n");
    struct kit_grid grid = kit_parse_single_grid(run, "a-zS", "a letter");
    struct kit_padded_grid padded = kit_pad_grid(run, &grid, '#');
    size_t start = kit_find_marker_index(run, &grid, 'S', "start");
    assert_int_equal(start, kit_get_cell_index(&padded, 1, 1));

    char neighborhood[21] = {0};
    for (int i = 0; i < 20; i++) {
        size_t cell =
            start + kit_get_cell_offset(&padded, (struct kit_point){i % 5 - 2, i / 5 - 2});
        assert_true(cell < padded.size);
        neighborhood[i] = padded.cells[cell];
    }
    assert_string_equal(neighborhood, "######abc##dSf######");
    grid = kit_get_interior(&padded);
    assert_memory_equal(kit_get_row(&grid, 1), "dSf", 3);
}

static void computes_distances_around_walls(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, ".#.#.\n...#.\n");
    struct kit_grid grid = kit_parse_single_grid(run, "#.", "'#' or '.'");
    struct kit_padded_grid padded = kit_pad_grid(run, &grid, '#');
    const uint32_t *distances =
        kit_compute_distances(run, &padded, kit_get_cell_index(&padded, 0, 0), '#');
    assert_int_equal(distances[kit_get_cell_index(&padded, 2, 0)], 4);
    assert_int_equal(distances[kit_get_cell_index(&padded, 1, 0)], KIT_UNREACHABLE);
    assert_int_equal(distances[kit_get_cell_index(&padded, 4, 0)], KIT_UNREACHABLE);
    struct kit_point corner = kit_get_cell_point(&padded, kit_get_cell_index(&padded, 4, 1));
    assert_true(corner.x == 4 && corner.y == 1);
}

static void rejects_missing_or_duplicate_marker(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, "S.\n.S\n\nE\n");
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_grid grid = kit_parse_grid(&scanner, "S.", "'S' or '.'");
    assert_rejects(run, kit_find_marker_index(run, &grid, 'S', "start"),
                   "2:2: the map has a second 'S'");
    assert_rejects(run, kit_find_marker_index(run, &grid, 'E', "end"), "no 'E' to mark the end");
}

static void pads_ragged_grid_with_spaces(void **state)
{
    struct kit_run *run = *state;
    test_run_set_text(run, " a\nbcd\ne\n\nf!\n");
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_grid grid = kit_parse_ragged_grid(&scanner, "a-z ", "a letter");
    assert_true(grid.width == 3 && grid.height == 3);
    assert_memory_equal(kit_get_row(&grid, 0), " a ", 3);
    assert_memory_equal(kit_get_row(&grid, 2), "e  ", 3);
    kit_expect_literal(&scanner, "\n");
    assert_rejects(run, kit_parse_ragged_grid(&scanner, "a-z ", "a letter"),
                   "5:2: expected a letter");
}

static void rejects_sparse_ragged_grid_above_cell_limit(void **state)
{
    enum { SIDE = 20000 };
    struct kit_run *run = *state;
    char *text = memset(KIT_NEW_ZEROED(run, char, 3 * SIDE + 1), 'a', 3 * SIDE);
    for (size_t end = SIDE + 1; end < 3 * SIDE; end += 2)
        text[end] = '\n';
    test_run_set_text(run, text);
    struct kit_scanner scanner = kit_create_scanner(run);
    assert_rejects(run, kit_parse_ragged_grid(&scanner, "a", "'a'"), "limit of 268435456 cells");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(turns_directions_clockwise),
        KIT_TEST(pads_grid_on_all_sides),
        KIT_TEST(computes_distances_around_walls),
        KIT_TEST(rejects_missing_or_duplicate_marker),
        KIT_TEST(pads_ragged_grid_with_spaces),
        KIT_TEST(rejects_sparse_ragged_grid_above_cell_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
