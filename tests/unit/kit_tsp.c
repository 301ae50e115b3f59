#include "kit/bits.h"
#include "kit/tsp.h"
#include "support/kit_run.h"
#include "support/random.h"

/*
 * Returns the minimum cost from `current` over all permutations of `unvisited`, plus the cost of a
 * final edge to `end` unless `end` is KIT_TSP_ANY_START.
 */
static int64_t search_permutations(const struct kit_cost_matrix *matrix, size_t current,
                                   uint64_t unvisited, size_t end)
{
    unvisited &= ~(UINT64_C(1) << current);
    if (unvisited == 0)
        return end == KIT_TSP_ANY_START || end == current
                   ? 0
                   : *kit_get_edge_cost(matrix, current, end);
    int64_t min_cost = KIT_TSP_NO_EDGE;
    for (size_t to = 0; to < matrix->node_count; to++) {
        if (!kit_test_bit(&unvisited, to) ||
            *kit_get_edge_cost(matrix, current, to) == KIT_TSP_NO_EDGE)
            continue;
        int64_t remaining_cost = search_permutations(matrix, to, unvisited, end);
        if (remaining_cost != KIT_TSP_NO_EDGE)
            min_cost = MIN(min_cost, *kit_get_edge_cost(matrix, current, to) + remaining_cost);
    }
    return min_cost;
}

static struct kit_cost_matrix generate_matrix(const struct kit_run *run, struct random *random)
{
    struct kit_cost_matrix matrix =
        kit_create_cost_matrix(run, (size_t)random_next_int(random, 1, 6));
    int percent = random_next_int(random, 30, 100);
    int64_t max_cost = random_next_bool(random, 50) ? 9 : KIT_TSP_MAX_COST;
    for (size_t from = 0; from < matrix.node_count; from++)
        for (size_t to = 0; to < matrix.node_count; to++)
            if (random_next_bool(random, percent))
                *kit_get_edge_cost(&matrix, from, to) =
                    random_next_int64(random, -max_cost, max_cost);
    return matrix;
}

static void matches_exhaustive_search(void **state)
{
    struct random random = {1};
    for (int round = 0; round < 1000; round++) {
        struct kit_cost_matrix matrix = generate_matrix(*state, &random);
        uint64_t all_nodes = kit_make_low_mask(matrix.node_count);
        int64_t min_cost = KIT_TSP_NO_EDGE;
        for (size_t start = 0; start < matrix.node_count; start++) {
            int64_t cost = search_permutations(&matrix, start, all_nodes, KIT_TSP_ANY_START);
            assert_int_equal(kit_tsp_solve_path(*state, &matrix, start), cost);
            min_cost = MIN(min_cost, cost);
        }
        assert_int_equal(kit_tsp_solve_path(*state, &matrix, KIT_TSP_ANY_START), min_cost);
        assert_int_equal(kit_tsp_solve_cycle(*state, &matrix),
                         search_permutations(&matrix, 0, all_nodes, 0));
    }
}

static void handles_max_nodes_at_max_cost(void **state)
{
    struct kit_cost_matrix cycle = kit_create_cost_matrix(*state, KIT_TSP_MAX_NODES);
    for (size_t node = 0; node < KIT_TSP_MAX_NODES; node++)
        *kit_get_edge_cost(&cycle, node, (node + 1) % KIT_TSP_MAX_NODES) = KIT_TSP_MAX_COST;
    assert_int_equal(kit_tsp_solve_cycle(*state, &cycle), KIT_TSP_MAX_NODES * KIT_TSP_MAX_COST);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(matches_exhaustive_search),
                                       cmocka_unit_test(handles_max_nodes_at_max_cost)};
    return cmocka_run_group_tests(tests, test_run_set_up, test_run_tear_down);
}
