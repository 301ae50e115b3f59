#include "kit/graph.h"

struct kit_graph kit_create_graph(const struct kit_run *run, size_t node_count,
                                  const kit_edge_list *edges)
{
    struct kit_graph graph = {node_count, KIT_NEW_ZEROED(run, uint32_t, node_count + 1),
                              KIT_NEW(run, uint32_t, edges->count)};
    for (size_t i = 0; i < edges->count; i++)
        graph.starts[edges->items[i].from]++;
    for (size_t node = 0; node < node_count; node++)
        graph.starts[node + 1] += graph.starts[node];
    /* Each start now holds its node's end offset, and is decremented as the targets are stored. */
    for (size_t i = edges->count; i-- > 0;)
        graph.targets[--graph.starts[edges->items[i].from]] = edges->items[i].to;
    return graph;
}
