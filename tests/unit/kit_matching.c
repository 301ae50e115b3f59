#include "kit/matching.h"
#include "support/kit_run.h"
#include "support/random.h"

enum { MAX_SIDE = 6 };

/* Counts the matchings of the rows from `row` on, and records their edges in `used_edges`. */
static size_t count_matchings(const struct kit_matching *matching, size_t row,
                              uint64_t matched_columns, uint64_t *used_edges)
{
    if (row == matching->row_count)
        return 1;
    size_t total = 0;
    for (size_t column = 0; column < matching->column_count; column++) {
        if (!kit_test_bit(kit_matching_get_edges(matching, row), column) ||
            kit_test_bit(&matched_columns, column))
            continue;
        size_t count =
            count_matchings(matching, row + 1, matched_columns | UINT64_C(1) << column, used_edges);
        if (count > 0)
            kit_set_bit(&used_edges[row], column);
        total += count;
    }
    return total;
}

static void assert_valid_matching(const struct kit_matching *matching)
{
    for (size_t row = 0; row < matching->row_count; row++) {
        assert_true(
            kit_test_bit(kit_matching_get_edges(matching, row), matching->column_by_row[row]));
        assert_int_equal(matching->row_by_column[matching->column_by_row[row]], row);
    }
    size_t unmatched_count = 0;
    for (size_t column = 0; column < matching->column_count; column++)
        unmatched_count += matching->row_by_column[column] == KIT_UNMATCHED;
    assert_int_equal(unmatched_count, matching->column_count - matching->row_count);
}

static struct kit_matching generate_graph(const struct kit_run *run, struct random *random)
{
    size_t row_count = (size_t)random_next_int(random, 0, MAX_SIDE);
    size_t column_count = (size_t)random_next_int(random, 1, MAX_SIDE);
    int percent = random_next_int(random, 20, 70);
    struct kit_matching matching = kit_create_matching(run, row_count, column_count);
    for (size_t row = 0; row < row_count; row++)
        for (size_t column = 0; column < column_count; column++)
            if (random_next_bool(random, percent))
                kit_set_bit(kit_matching_get_edges(&matching, row), column);
    return matching;
}

static void matches_exhaustive_search(void **state)
{
    struct random random = {1};
    for (int round = 0; round < 5000; round++) {
        struct kit_matching matching = generate_graph(*state, &random);
        uint64_t used_edges[MAX_SIDE] = {0};
        size_t matching_count = count_matchings(&matching, 0, 0, used_edges);
        assert_int_equal(kit_matching_solve(&matching), matching_count > 0);
        if (matching_count == 0)
            continue;
        assert_valid_matching(&matching);
        assert_int_equal(kit_matching_has_alternatives(&matching), matching_count > 1);
        for (size_t row = 0; row < matching.row_count; row++)
            assert_int_equal(*kit_matching_get_edges(&matching, row), used_edges[row]);
    }
}

/*
 * Returns a graph in which row i is adjacent to the columns i and i + 1, but the last row only to
 * column 0. The last row's augmenting path therefore passes through all other rows.
 */
static struct kit_matching create_path_graph(const struct kit_run *run, size_t row_count)
{
    struct kit_matching matching = kit_create_matching(run, row_count, row_count);
    for (size_t row = 0; row + 1 < row_count; row++) {
        kit_set_bit(kit_matching_get_edges(&matching, row), row);
        kit_set_bit(kit_matching_get_edges(&matching, row), row + 1);
    }
    kit_set_bit(kit_matching_get_edges(&matching, row_count - 1), 0);
    return matching;
}

static void follows_paths_and_cycles_across_word_boundaries(void **state)
{
    static const size_t sizes[] = {63, 64, 65, 128, 1000};
    for (size_t i = 0; i < LENGTH(sizes); i++) {
        size_t last = sizes[i] - 1;
        struct kit_matching path = create_path_graph(*state, sizes[i]);
        assert_true(kit_matching_solve(&path));
        assert_valid_matching(&path);
        assert_false(kit_matching_has_alternatives(&path));

        struct kit_matching cycle = create_path_graph(*state, sizes[i]);
        kit_set_bit(kit_matching_get_edges(&cycle, last), last);
        assert_true(kit_matching_solve(&cycle));
        assert_true(kit_matching_has_alternatives(&cycle));
        assert_int_equal(kit_count_bits(cycle.edges, cycle.row_count * cycle.words_per_row),
                         2 * cycle.row_count);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(matches_exhaustive_search),
        cmocka_unit_test(follows_paths_and_cycles_across_word_boundaries)};
    return cmocka_run_group_tests(tests, test_run_set_up, test_run_tear_down);
}
