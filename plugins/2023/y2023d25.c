/*
 * 2023 day 25, Snowverload.
 *
 * The components join a core one at a time. Every cut has a first component that lies on the other
 * side than all before it, so every cut separates exactly one newcomer from the core of its time.
 * By Menger's theorem, the smallest such cut has as many wires as there are paths from the newcomer
 * to the core that share no wire. So a cut of three is the only one if all newcomers but one have
 * four paths, and the three paths of that one leave no choice of where to cut them.
 *
 * The components are numbered breadth first and join in that order. A search that always tries the
 * lowest neighbour first then heads for the core, and takes only a few steps.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"

enum { CUT = 3, MAX_STEPS = 1 << 28 };

/* A wire is two arcs, one each way, whose numbers differ in the lowest bit. */
struct network {
    struct kit_graph arcs; /* from each component to the numbers of the arcs that leave it */
    uint32_t *heads;       /* by arc, where it leads */
};

struct flow {
    struct network network;
    uint32_t *users; /* by arc, the latest newcomer that has a path along it */
    uint32_t *seen;  /* by component, the latest search that reached it */
    uint32_t *path;  /* of that search, as indices into the graph's targets */
    uint32_t searches;
    size_t steps;
};

static void reject_repeats(struct kit_run *run, const struct network *network, const char **places)
{
    const struct kit_graph *arcs = &network->arcs;
    uint32_t *neighbour_of = KIT_NEW_ZEROED(run, uint32_t, arcs->node_count);
    for (uint32_t from = 0; from < arcs->node_count; from++) {
        for (uint32_t i = arcs->starts[from]; i < arcs->starts[from + 1]; i++) {
            uint32_t to = network->heads[arcs->targets[i]];
            if (to == from || neighbour_of[to] == from + 1)
                kit_reject_input(run, places[arcs->targets[i] / 2],
                                 to == from ? "a component is wired to itself"
                                            : "these two components are already connected");
            neighbour_of[to] = from + 1;
        }
    }
}

static struct network parse(struct kit_run *run)
{
    size_t wires = kit_count_byte(run, ' ');
    struct network network = {.heads = KIT_NEW(run, uint32_t, 2 * wires)};
    const char **places = KIT_NEW(run, const char *, wires);
    struct kit_edge *arcs = KIT_NEW(run, struct kit_edge, 2 * wires);
    struct kit_name_table names = kit_create_name_table(run, wires);
    uint32_t count = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        uint32_t from = kit_intern_name(&names, kit_parse_label(&scan));
        kit_expect_literal(&scan, ":");
        do {
            kit_expect_literal(&scan, " ");
            places[count / 2] = scan.cursor;
            uint32_t to = kit_intern_name(&names, kit_parse_label(&scan));
            network.heads[count] = to;
            network.heads[count + 1] = from;
            arcs[count] = (struct kit_edge){from, count};
            arcs[count + 1] = (struct kit_edge){to, count + 1};
            count += 2;
        } while (!kit_accept_literal(&scan, "\n"));
    }
    network.arcs = kit_create_graph(run, names.spans.count, &(kit_edge_list){arcs, count, count});
    reject_repeats(run, &network, places);
    return network;
}

/* Numbers the components breadth first, and sorts their arcs. Fails if some are out of reach. */
static bool renumber(const struct kit_run *run, struct network *network)
{
    const struct kit_graph *old = &network->arcs;
    size_t count = old->starts[old->node_count];
    kit_edge_list arcs = {KIT_NEW(run, struct kit_edge, count), 0, count};
    uint32_t *heads = KIT_NEW(run, uint32_t, count);
    uint32_t *numbers = KIT_NEW_ZEROED(run, uint32_t, old->node_count); /* plus one */
    uint32_t *order = KIT_NEW_ZEROED(run, uint32_t, old->node_count + 1);
    uint32_t reached = numbers[0] = 1;
    for (uint32_t at = 0; at < reached; at++) {
        for (uint32_t i = old->starts[order[at]]; i < old->starts[order[at] + 1]; i++) {
            uint32_t arc = old->targets[i];
            uint32_t other = order[reached] = network->heads[arc];
            bool is_new = numbers[other] == 0;
            reached += is_new;
            numbers[other] += is_new * reached;
            arcs.items[arcs.count++] = (struct kit_edge){numbers[other] - 1, arc ^ 1};
            heads[arc ^ 1] = at;
        }
    }
    *network = (struct network){kit_create_graph(run, old->node_count, &arcs), heads};
    return reached == network->arcs.node_count;
}

/*
 * Searches depth first from the newcomer to any lower component, over arcs that it has not used,
 * and adds that path. Where it runs against an old path, the two swap their tails and free that
 * wire.
 */
static bool add_path(struct flow *flow, uint32_t newcomer)
{
    const struct kit_graph *arcs = &flow->network.arcs;
    uint32_t search = ++flow->searches;
    size_t depth = 0;
    uint32_t at = newcomer;
    uint32_t next = arcs->starts[at];
    flow->seen[at] = search;
    while (at >= newcomer) {
        flow->steps++;
        if (next == arcs->starts[at + 1]) {
            if (depth == 0)
                return false;
            next = flow->path[--depth];
            at = flow->network.heads[arcs->targets[next++] ^ 1];
            continue;
        }
        uint32_t arc = arcs->targets[next];
        uint32_t to = flow->network.heads[arc];
        if (flow->users[arc] == newcomer || flow->seen[to] == search) {
            next++;
            continue;
        }
        flow->path[depth++] = next;
        flow->seen[to] = search;
        at = to;
        next = arcs->starts[at];
    }
    for (size_t i = 0; i < depth; i++) {
        uint32_t arc = arcs->targets[flow->path[i]];
        if (flow->users[arc ^ 1] == newcomer)
            flow->users[arc ^ 1] = 0;
        else
            flow->users[arc] = newcomer;
    }
    return true;
}

/* After a failed search: how many components it reached, or 0 if the cut could lie elsewhere. */
static size_t side_of_cut(const struct kit_run *run, struct flow *flow, uint32_t newcomer)
{
    const struct kit_graph *arcs = &flow->network.arcs;
    size_t side = 0;
    for (size_t at = 0; at < arcs->node_count; at++)
        side += flow->seen[at] == flow->searches;

    /* All the others must still have a way to the core. */
    uint32_t *queue = KIT_NEW(run, uint32_t, arcs->node_count);
    size_t queued = 0;
    for (; queued < newcomer; queued++)
        queue[queued] = (uint32_t)queued;
    for (size_t done = 0; done < queued; done++) {
        for (uint32_t i = arcs->starts[queue[done]]; i < arcs->starts[queue[done] + 1]; i++) {
            uint32_t from = flow->network.heads[arcs->targets[i]];
            if (from > newcomer && flow->seen[from] != flow->searches &&
                flow->users[arcs->targets[i] ^ 1] != newcomer) {
                flow->seen[from] = flow->searches;
                queue[queued++] = from;
            }
        }
    }
    return side + queued == arcs->node_count ? side : 0;
}

static void solve(struct kit_run *run)
{
    struct network network = parse(run);
    if (!renumber(run, &network)) {
        kit_report_no_answer(run, 1, "the components are apart before any wire is cut");
        return;
    }
    size_t count = network.arcs.node_count;
    struct flow flow = {network, KIT_NEW_ZEROED(run, uint32_t, network.arcs.starts[count]),
                        KIT_NEW_ZEROED(run, uint32_t, count),
                        .path = KIT_NEW(run, uint32_t, count)};
    size_t side = 0;
    for (uint32_t newcomer = 1; newcomer < count; newcomer++) {
        int paths = 0;
        while (paths <= CUT && add_path(&flow, newcomer))
            paths++;
        if (flow.steps > MAX_STEPS) {
            kit_report_no_answer(run, 1, "the search is beyond this solver's limit of %d steps",
                                 MAX_STEPS);
            return;
        }
        if (paths < CUT) {
            kit_report_no_answer(run, 1,
                                 "the components fall apart with fewer than three wires cut");
            return;
        }
        if (paths == CUT) {
            side = side == 0 ? side_of_cut(run, &flow, newcomer) : 0;
            if (side == 0) {
                kit_report_no_answer(run, 1,
                                     "more than one set of three wires divides the components");
                return;
            }
        }
    }
    if (side == 0)
        kit_report_no_answer(run, 1, "no three wires divide the components");
    else
        kit_answer_int(run, 1, (int64_t)(side * (count - side)));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]: %[a-z ]", .height = {900, 2000}, .min_width = {8, 8},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[a-z]: %[a-z ]", .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2023, .day = 25, .parts = 1, .title = "Snowverload")
