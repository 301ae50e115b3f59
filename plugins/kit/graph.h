/*
 * A directed graph in compressed sparse row form. The nodes are the integers below `node_count`,
 * such as the IDs from names.h. To iterate over the successors of `node`:
 *
 *     for (uint32_t i = graph.starts[node]; i < graph.starts[node + 1]; i++)
 *         visit_node(graph.targets[i]);
 */
#ifndef KIT_GRAPH_H
#define KIT_GRAPH_H

#include "kit/array.h"

struct kit_edge {
    uint32_t from;
    uint32_t to;
};

typedef KIT_ARRAY(struct kit_edge) kit_edge_list;

struct kit_graph {
    size_t node_count;
    uint32_t *starts;  /* `node_count + 1` offsets into `targets` */
    uint32_t *targets; /* grouped by source node, in the order of the edge list */
};

struct kit_graph kit_create_graph(const struct kit_run *run, size_t node_count,
                                  const kit_edge_list *edges);

static inline size_t kit_get_out_degree(const struct kit_graph *graph, uint32_t node)
{
    return graph->starts[node + 1] - graph->starts[node];
}

#endif
