#include "kit/tsp.h"

#include "kit/bits.h"

uint32_t kit_tsp_parse_node(struct kit_scanner *scanner, struct kit_name_table *names,
                            const char *plural_noun)
{
    struct kit_span name = kit_parse_label(scanner);
    uint32_t node = kit_intern_name(names, name);
    if (node >= KIT_TSP_MAX_NODES)
        kit_reject_input(scanner->run, name.start, "more %s than this solver's limit of %d",
                         plural_noun, KIT_TSP_MAX_NODES);
    return node;
}

struct kit_cost_matrix kit_create_cost_matrix(const struct kit_run *run, size_t node_count)
{
    struct kit_cost_matrix matrix = {node_count, KIT_NEW(run, int64_t, (node_count * node_count))};
    for (size_t i = 0; i < node_count * node_count; i++)
        matrix.costs[i] = KIT_TSP_NO_EDGE;
    return matrix;
}

/*
 * Returns the minimum over the nodes `from` in `set` of path_costs[from] plus the cost of the edge
 * from `from` to `to`.
 */
static int64_t extend_paths(const struct kit_cost_matrix *matrix, const int64_t *path_costs,
                            size_t set, size_t to)
{
    int64_t min_cost = KIT_TSP_NO_EDGE;
    for (; set; set &= set - 1) {
        size_t from = kit_find_lowest_bit(set);
        int64_t cost = path_costs[from] + *kit_get_edge_cost(matrix, from, to);
        min_cost = KIT_MIN(min_cost, cost);
    }
    /*
     * No valid sum reaches this threshold, and negative costs cannot reduce KIT_TSP_NO_EDGE to it.
     */
    return min_cost > KIT_TSP_NO_EDGE / 2 ? KIT_TSP_NO_EDGE : min_cost;
}

/*
 * Returns the minimum cost of a path through all nodes, indexed by its last node. The extensions of
 * a path depend only on its set of visited nodes and its last node, so the table stores one cost
 * for each such pair.
 */
static const int64_t *compute_path_costs(const struct kit_run *run,
                                         const struct kit_cost_matrix *matrix, size_t start)
{
    size_t node_count = matrix->node_count;
    size_t all_nodes = kit_make_low_mask(node_count);
    int64_t *table = KIT_NEW(run, int64_t, (all_nodes + 1) * node_count);
    for (size_t set = 1; set <= all_nodes; set++) {
        for (size_t remaining = set; remaining; remaining &= remaining - 1) {
            size_t last = kit_find_lowest_bit(remaining);
            size_t previous_set = set ^ (size_t)1 << last;
            int64_t *cost = &table[set * node_count + last];
            if (previous_set == 0)
                *cost = start == KIT_TSP_ANY_START || start == last ? 0 : KIT_TSP_NO_EDGE;
            else
                *cost = extend_paths(matrix, &table[previous_set * node_count], previous_set, last);
        }
    }
    return &table[all_nodes * node_count];
}

int64_t kit_tsp_solve_path(const struct kit_run *run, const struct kit_cost_matrix *matrix,
                           size_t start)
{
    const int64_t *path_costs = compute_path_costs(run, matrix, start);
    int64_t min_cost = KIT_TSP_NO_EDGE;
    for (size_t last = 0; last < matrix->node_count; last++)
        min_cost = KIT_MIN(min_cost, path_costs[last]);
    return min_cost;
}

int64_t kit_tsp_solve_cycle(const struct kit_run *run, const struct kit_cost_matrix *matrix)
{
    if (matrix->node_count == 1)
        return 0;
    return extend_paths(matrix, compute_path_costs(run, matrix, 0),
                        kit_make_low_mask(matrix->node_count), 0);
}
