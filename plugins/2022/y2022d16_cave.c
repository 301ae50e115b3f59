#include "y2022d16_cave.h"

#include "kit/names.h"
#include "kit/scan.h"

enum { USUAL_ROOMS = 64, MAX_FLOW = 1'000'000'000, TOO_FAR = CAVE_MINUTES };
enum { MAX_VALVES = 1000, NO_VALVE = MAX_VALVES, MAX_WORK = 1 << 28 /* valves times tunnels */ };

struct room {
    bool described;
    uint32_t flow;
    size_t first_tunnel;
    size_t end_tunnel;
    uint32_t valve; /* its place in the cave, or NO_VALVE */
};

struct graph {
    struct kit_name_table names;
    KIT_ARRAY(struct room) rooms; /* by the number of the name */
    KIT_ARRAY(uint32_t) tunnels;  /* where each leads */
    uint32_t start;
    uint8_t *cost;   /* by room, as measure() left it */
    uint32_t *queue; /* the rooms in reach, nearest first */
};

static uint32_t parse_name(struct kit_scanner *scan, struct graph *graph)
{
    uint32_t id = kit_intern_name(&graph->names, kit_parse_word(scan));
    if (id == graph->rooms.count)
        KIT_PUSH(scan->run, &graph->rooms, (struct room){0});
    return id;
}

static void parse_room(struct kit_scanner *scan, struct graph *graph)
{
    kit_expect_literal(scan, "Valve ");
    const char *name = scan->cursor;
    uint32_t id = parse_name(scan, graph);
    if (graph->rooms.items[id].described)
        kit_reject_input(scan->run, name, "this valve is described twice");
    if (memcmp(name, "AA ", 3) == 0)
        graph->start = id;

    kit_expect_literal(scan, " has flow rate=");
    struct room room = {true, kit_parse_uint(scan, MAX_FLOW), graph->tunnels.count,
                        .valve = NO_VALVE};
    if (!kit_accept_literal(scan, "; tunnel leads to valve "))
        kit_expect_literal(scan, "; tunnels lead to valves ");
    do {
        uint32_t to = parse_name(scan, graph);
        KIT_PUSH(scan->run, &graph->tunnels, to);
    } while (kit_accept_literal(scan, ", "));
    kit_expect_literal(scan, "\n");
    room.end_tunnel = graph->tunnels.count;
    graph->rooms.items[id] = room;
}

static struct graph parse_graph(struct kit_run *run)
{
    struct graph graph = {.names = kit_create_name_table(run, USUAL_ROOMS),
                          .rooms = {KIT_NEW(run, struct room, USUAL_ROOMS), 0, USUAL_ROOMS},
                          .start = UINT32_MAX};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_room(&scan, &graph);
    for (size_t id = 0; id < graph.rooms.count; id++)
        if (!graph.rooms.items[id].described)
            kit_reject_input(run, graph.names.spans.items[id].start,
                             "no line describes this valve");
    if (graph.start == UINT32_MAX)
        kit_reject_input(run, nullptr, "there is no valve AA to start from");
    graph.cost = KIT_NEW(run, uint8_t, graph.rooms.count);
    graph.queue = KIT_NEW(run, uint32_t, graph.rooms.count);
    return graph;
}

/* Finds the minutes to walk from one room to each and open its valve. Counts those in reach. */
static size_t measure(const struct graph *graph, uint32_t from)
{
    memset(graph->cost, TOO_FAR, graph->rooms.count);
    graph->cost[from] = 1;
    graph->queue[0] = from;
    size_t tail = 1;
    for (size_t head = 0; head < tail; head++) {
        const struct room *room = &graph->rooms.items[graph->queue[head]];
        uint8_t cost = (uint8_t)(graph->cost[graph->queue[head]] + 1);
        for (size_t i = room->first_tunnel; i < room->end_tunnel; i++) {
            uint32_t to = graph->tunnels.items[i];
            if (cost < graph->cost[to]) {
                graph->cost[to] = cost;
                graph->queue[tail++] = to;
            }
        }
    }
    return tail;
}

struct cave cave_parse(struct kit_run *run)
{
    struct graph graph = parse_graph(run);
    size_t in_reach = measure(&graph, graph.start);
    uint32_t *rooms = KIT_NEW(run, uint32_t, in_reach + 1); /* by place */
    struct cave cave = {0, KIT_NEW_ZEROED(run, int64_t, in_reach + 1)};
    for (size_t i = 0; i < in_reach; i++) {
        struct room *room = &graph.rooms.items[graph.queue[i]];
        if (room->flow > 0) {
            room->valve = (uint32_t)cave.count++;
            rooms[room->valve] = graph.queue[i];
            cave.flows[room->valve] = room->flow;
        }
    }
    rooms[cave.count] = graph.start;
    if (cave.count > MAX_VALVES)
        kit_reject_input(run, nullptr, "more valves with a flow are in reach than the limit of %d",
                         MAX_VALVES);
    if (cave.count * graph.tunnels.count > MAX_WORK)
        kit_reject_input(run, nullptr,
                         "the valves with a flow times the tunnels pass the limit of %d", MAX_WORK);

    cave.ways = KIT_NEW(run, struct way *, cave.count + 1);
    for (size_t from = 0; from <= cave.count; from++) {
        struct way *way = cave.ways[from] = KIT_NEW(run, struct way, cave.count + 1);
        for (size_t i = 0, count = measure(&graph, rooms[from]); i < count; i++) {
            uint32_t to = graph.rooms.items[graph.queue[i]].valve;
            if (to != NO_VALVE && to != from)
                *way++ = (struct way){to, graph.cost[graph.queue[i]]};
        }
        *way = (struct way){.cost = TOO_FAR};
    }
    return cave;
}
