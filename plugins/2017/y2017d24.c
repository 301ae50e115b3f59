/*
 * 2017 day 24, Electromagnetic Moat.
 *
 * Components are edges between port types. Their order in a bridge does not matter: by Euler, a set
 * of them makes one if it is connected and meets each type an even number of times, except 0 and
 * the far end. Given a spanning tree, the far end and a choice among the few edges outside the tree
 * settle which edges of the tree that takes. So all choices and ends are tried, and only a set that
 * might be the best is tested for being connected. A double, such as 3/3, is no choice: it belongs
 * in any bridge that reaches its type.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/union_find.h"

enum { MAX_PORT = 1'000'000'000, MAX_COMPONENTS = 50000, MAX_STEPS = 200'000'000 };

/* Types are numbered as they are met, after 0. */
struct component {
    uint32_t types[2];
    int64_t strength;
};

struct pile {
    struct component *components;
    size_t count;
    size_t types;
    int64_t strength; /* of all */
};

struct edge {
    uint32_t from;
    uint32_t to;
    int64_t worth;
    bool used;
};

/* What can be reached from type 0, which is node 0. */
struct network {
    size_t nodes;
    size_t count;
    struct edge *edges; /* first the tree, in which edge i leads to node i from a lower one */
    int64_t *doubles;   /* their worth, by node */

    /* Room to work in, by node. */
    uint32_t *degrees;
    int64_t *bounds;
    struct kit_union_find sets;
};

static struct pile parse(struct kit_run *run)
{
    struct pile pile = {.count = kit_count_byte(run, '\n')};
    if (pile.count > MAX_COMPONENTS)
        kit_reject_input(run, nullptr, "the list is beyond this solver's limit of %d components",
                         MAX_COMPONENTS);
    pile.components = KIT_NEW_ZEROED(run, struct component, pile.count);
    struct kit_map numbers = kit_create_map(run, 2 * pile.count); /* by type, its number plus one */
    *kit_map_put(&numbers, 0) = 1;
    struct kit_scanner scan = kit_create_scanner(run);
    for (struct component *component = pile.components; kit_has_input(&scan); component++) {
        for (size_t side = 0; side < 2; side++) {
            uint32_t pins = kit_parse_uint(&scan, MAX_PORT);
            kit_expect_literal(&scan, side == 0 ? "/" : "\n");
            uint64_t *number = kit_map_put(&numbers, pins);
            if (*number == 0)
                *number = numbers.count;
            component->types[side] = (uint32_t)(*number - 1);
            component->strength += pins;
        }
        pile.strength += component->strength;
    }
    pile.types = numbers.count;
    return pile;
}

/* From each type to the components that have it. */
static struct kit_graph index_pile(const struct kit_run *run, const struct pile *pile)
{
    kit_edge_list ports = {0};
    for (uint32_t i = 0; i < 2 * pile->count; i++)
        KIT_PUSH(run, &ports, (struct kit_edge){pile->components[i / 2].types[i % 2], i / 2});
    return kit_create_graph(run, pile->types, &ports);
}

/* Searches breadth first. A component is worth its strength and the bonus. */
static struct network connect(const struct kit_run *run, const struct pile *pile,
                              const struct kit_graph *index, int64_t bonus)
{
    struct network net = {1,
                          0,
                          KIT_NEW_ZEROED(run, struct edge, pile->count + 1),
                          KIT_NEW_ZEROED(run, int64_t, pile->types),
                          KIT_NEW(run, uint32_t, pile->types),
                          KIT_NEW(run, int64_t, pile->types),
                          kit_create_union_find(run, pile->types)};
    uint32_t *type_of = KIT_NEW_ZEROED(run, uint32_t, pile->types);
    uint32_t *node_of = KIT_NEW_ZEROED(run, uint32_t, pile->types);
    bool *seen = KIT_NEW_ZEROED(run, bool, pile->count);
    KIT_ARRAY(struct edge) others = {0};
    for (uint32_t node = 0; node < net.nodes; node++) {
        uint32_t type = type_of[node];
        for (uint32_t i = index->starts[type]; i < index->starts[type + 1]; i++) {
            if (seen[index->targets[i]])
                continue;
            seen[index->targets[i]] = true;
            struct component component = pile->components[index->targets[i]];
            uint32_t other = component.types[component.types[0] == type];
            struct edge edge = {node, node_of[other], component.strength + bonus, false};
            if (other == type) {
                net.doubles[node] += edge.worth;
            } else if (edge.to != 0) {
                KIT_PUSH(run, &others, edge);
            } else {
                edge.to = node_of[other] = (uint32_t)net.nodes++;
                type_of[edge.to] = other;
                net.edges[edge.to] = edge;
            }
        }
    }
    net.count = net.nodes + others.count;
    for (size_t i = 0; i < others.count; i++)
        net.edges[net.nodes + i] = others.items[i];
    return net;
}

/* Uses the chosen edges and those of the tree that make every degree even. Gives their worth. */
static int64_t choose(const struct network *net, uint64_t choice)
{
    int64_t worth = 0;
    memset(net->degrees, 0, net->nodes * sizeof *net->degrees);
    for (size_t i = net->count - 1; i > 0; i--) {
        struct edge *edge = &net->edges[i];
        bool used = (i < net->nodes ? net->degrees[i] : choice >> (i - net->nodes)) & 1;
        edge->used = used;
        net->degrees[edge->from] += used;
        net->degrees[edge->to] += used;
        worth += used * edge->worth;
    }
    for (size_t node = 1; node < net->nodes; node++)
        worth += (net->degrees[node] > 0) * net->doubles[node];
    return worth + net->doubles[0];
}

/* Moves the far end from node 0 to another, or back. */
static void toggle_path(const struct network *net, uint32_t end)
{
    for (; end != 0; end = net->edges[end].from)
        net->edges[end].used = !net->edges[end].used;
}

/* The worth of what the used edges connect to node 0. */
static int64_t bridge_worth(const struct network *net)
{
    for (uint32_t node = 0; node < net->nodes; node++)
        net->sets.parents[node] = node;
    for (size_t i = 1; i < net->count; i++)
        if (net->edges[i].used)
            kit_merge_sets(net->sets, net->edges[i].from, net->edges[i].to);
    int64_t worth = 0;
    for (uint32_t i = 0; i < net->count; i++)
        if (kit_find_root(net->sets, net->edges[i].to) == 0)
            worth +=
                net->edges[i].used * net->edges[i].worth + (i < net->nodes ? net->doubles[i] : 0);
    return worth;
}

/* The worth of the best bridge, or -1 at the limit. */
static int64_t search(const struct network *net)
{
    size_t free_edges = net->count - net->nodes;
    if (free_edges >= 32 || net->count << free_edges > MAX_STEPS)
        return -1;
    size_t steps = net->count << free_edges;
    int64_t best = 0;
    for (uint64_t choice = UINT64_C(1) << free_edges; choice-- > 0;) {
        net->bounds[0] = choose(net, choice);
        for (uint32_t end = 0; end < net->nodes; end++) {
            const struct edge *edge = &net->edges[end];
            if (end > 0)
                net->bounds[end] = net->bounds[edge->from] + (1 - 2 * edge->used) * edge->worth +
                                   (net->degrees[end] == 0) * net->doubles[end];
            if (net->bounds[end] <= best)
                continue;
            steps += 2 * net->count;
            if (steps > MAX_STEPS)
                return -1;
            toggle_path(net, end);
            int64_t worth = bridge_worth(net);
            best = KIT_MAX(best, worth);
            toggle_path(net, end);
        }
    }
    return best;
}

static void solve(struct kit_run *run)
{
    struct pile pile = parse(run);
    struct kit_graph index = index_pile(run, &pile);
    if (kit_get_out_degree(&index, 0) == 0) {
        kit_report_no_answers(run, "no component has a port of type 0");
        return;
    }
    /* In part 2, one more component outweighs any strength. */
    int64_t beyond = pile.strength + 1;
    for (int part = 1; part <= 2; part++) {
        struct network net = connect(run, &pile, &index, part == 2 ? beyond : 0);
        int64_t best = search(&net);
        if (best < 0)
            kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                                 MAX_STEPS);
        else
            kit_answer_int(run, part, best % beyond);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]/%[0-9]", .height = {20}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]/%[0-9]"},
};

KIT_PUZZLE(.year = 2017, .day = 24, .parts = 2, .title = "Electromagnetic Moat")
