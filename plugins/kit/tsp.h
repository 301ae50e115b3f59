/* The traveling salesman problem on a few nodes, solved with the Held-Karp algorithm. */
#ifndef KIT_TSP_H
#define KIT_TSP_H

#include "kit/names.h"
#include "kit/scan.h"

/*
 * The solver must enforce both limits. Time and memory double with each node: 18 nodes need 36 MiB
 * per call.
 */
enum { KIT_TSP_MAX_NODES = 18 };
constexpr int64_t KIT_TSP_MAX_COST = 10'000'000'000'000'000;

/* The cost of a missing edge, and the result when no path or cycle exists. */
constexpr int64_t KIT_TSP_NO_EDGE = INT64_C(1) << 61;

struct kit_cost_matrix {
    size_t node_count;
    int64_t *costs; /* each at most KIT_TSP_MAX_COST in magnitude, or KIT_TSP_NO_EDGE */
};

/*
 * Parses a label, and returns its ID in `names`. Rejects the input if it has more than
 * KIT_TSP_MAX_NODES distinct labels. `plural_noun` names the nodes in that message.
 */
uint32_t kit_tsp_parse_node(struct kit_scanner *scanner, struct kit_name_table *names,
                            const char *plural_noun);

/* Returns a matrix of `node_count` nodes and no edges. `node_count` must be at least 1. */
struct kit_cost_matrix kit_create_cost_matrix(const struct kit_run *run, size_t node_count);

/* Returns a pointer to the cost of the directed edge from `from` to `to`. */
static inline int64_t *kit_get_edge_cost(const struct kit_cost_matrix *matrix, size_t from,
                                         size_t to)
{
    return &matrix->costs[to * matrix->node_count + from];
}

constexpr size_t KIT_TSP_ANY_START = SIZE_MAX;

/*
 * Returns the minimum cost of a path that visits every node once and ends at any node. `start` is
 * the first node, or KIT_TSP_ANY_START. The cost is 0 for a single node.
 */
int64_t kit_tsp_solve_path(const struct kit_run *run, const struct kit_cost_matrix *matrix,
                           size_t start);

/* Returns the minimum cost of a cycle that visits every node once, or 0 for a single node. */
int64_t kit_tsp_solve_cycle(const struct kit_run *run, const struct kit_cost_matrix *matrix);

#endif
