/*
 * 2023 day 16, The Floor Will Be Lava.
 *
 * A splitter may as well shine both ways whichever side is hit, since a beam sent back the way it
 * came lights nothing new. So each splitter, and each beam from the edge, is a node that lights a
 * fixed list of tiles and leads to the splitters at their ends.
 *
 * Most beams soon reach one great strongly connected component, the core, and so light all that it
 * does. That is counted once, and each such beam adds only what it lights outside.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

/* A step is a tile, and a node counts as several. */
enum { BORDER = '#', MAX_TILES = 1 << 22, MAX_STEPS = 1 << 29, NODE_STEPS = 8 };

/* The splitters are the first nodes. The beams from the edge follow, that of part 1 first. */
struct cave {
    struct kit_padded_grid board;
    uint32_t *splitter_at; /* by cell */
    uint32_t splitters;
    uint32_t nodes;
    kit_edge_list edges;
    uint32_t *tiles;      /* those that each node lights, node after node */
    uint32_t *first_tile; /* by node, and one more */
    uint32_t tile_count;
};

static bool is_splitter(char tile)
{
    return tile == '|' || tile == '-';
}

/* Adds a beam to the newest node. Mirrors never merge beams, so it cannot be caught in a loop. */
static void trace(const struct kit_run *run, struct cave *cave, size_t cell, enum kit_direction way)
{
    /* By direction, the one after a '/'. The other mirror sends the beam the opposite way. */
    static const uint8_t off_slash[KIT_DIRECTION_COUNT] = {KIT_UP, KIT_LEFT, KIT_DOWN, KIT_RIGHT};
    const char *cells = cave->board.cells;
    for (;;) {
        size_t step = kit_get_cell_offset(&cave->board, kit_get_step(way));
        for (cell += step; cells[cell] == '.'; cell += step)
            cave->tiles[cave->tile_count++] = (uint32_t)cell;
        if (cells[cell] == BORDER || is_splitter(cells[cell]))
            break;
        cave->tiles[cave->tile_count++] = (uint32_t)cell;
        way = kit_turn_right(off_slash[way], cells[cell] == '/' ? 0 : 2);
    }
    if (cells[cell] != BORDER)
        KIT_PUSH(run, &cave->edges, (struct kit_edge){cave->nodes, cave->splitter_at[cell]});
}

static void add_splitter(const struct kit_run *run, struct cave *cave, size_t cell)
{
    enum kit_direction way = cave->board.cells[cell] == '-' ? KIT_RIGHT : KIT_DOWN;
    cave->tiles[cave->tile_count++] = (uint32_t)cell;
    trace(run, cave, cell, way);
    trace(run, cave, cell, kit_turn_right(way, 2));
    cave->first_tile[++cave->nodes] = cave->tile_count;
}

static void add_entry(const struct kit_run *run, struct cave *cave, size_t x, size_t y,
                      enum kit_direction way)
{
    trace(run, cave,
          kit_get_cell_index(&cave->board, x, y) -
              kit_get_cell_offset(&cave->board, kit_get_step(way)),
          way);
    cave->first_tile[++cave->nodes] = cave->tile_count;
}

static struct cave parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "./\\|-", "'.', a mirror or a splitter");
    if (grid.width * grid.height > MAX_TILES)
        kit_reject_input(run, nullptr, "the grid is beyond this solver's limit of %d tiles",
                         MAX_TILES);
    struct cave cave = {.board = kit_pad_grid(run, &grid, BORDER)};
    cave.splitter_at = KIT_NEW(run, uint32_t, cave.board.size);
    for (size_t cell = 0; cell < cave.board.size; cell++) {
        cave.splitter_at[cell] = cave.splitters;
        cave.splitters += is_splitter(cave.board.cells[cell]);
    }
    /* No two beams leave a tile in the same direction. */
    cave.tiles = KIT_NEW(run, uint32_t, KIT_DIRECTION_COUNT *grid.width *grid.height);
    cave.first_tile =
        KIT_NEW_ZEROED(run, uint32_t, cave.splitters + 2 * (grid.width + grid.height) + 1);
    for (size_t cell = 0; cell < cave.board.size; cell++)
        if (is_splitter(cave.board.cells[cell]))
            add_splitter(run, &cave, cell);
    for (size_t y = 0; y < grid.height; y++) {
        add_entry(run, &cave, 0, y, KIT_RIGHT);
        add_entry(run, &cave, grid.width - 1, y, KIT_LEFT);
    }
    for (size_t x = 0; x < grid.width; x++) {
        add_entry(run, &cave, x, 0, KIT_DOWN);
        add_entry(run, &cave, x, grid.height - 1, KIT_UP);
    }
    return cave;
}

/* A search stamps what it finds, and passes over all that has its stamp or a higher one. */
struct search {
    struct kit_graph graph;
    uint32_t *stamps; /* by node */
    uint32_t *found;  /* by the latest search */
};

constexpr uint32_t FOR_GOOD = UINT32_MAX;

static struct search new_search(const struct kit_run *run, struct kit_graph graph)
{
    return (struct search){graph, KIT_NEW_ZEROED(run, uint32_t, graph.node_count),
                           KIT_NEW(run, uint32_t, graph.node_count)};
}

/* Returns the number of nodes found. */
static size_t flood(struct search *search, uint32_t start, uint32_t stamp)
{
    if (search->stamps[start] >= stamp)
        return 0;
    const struct kit_graph *graph = &search->graph;
    size_t count = 0;
    search->stamps[start] = stamp;
    search->found[count++] = start;
    for (size_t done = 0; done < count; done++) {
        uint32_t node = search->found[done];
        for (uint32_t i = graph->starts[node]; i < graph->starts[node + 1]; i++) {
            uint32_t next = graph->targets[i];
            if (search->stamps[next] < stamp) {
                search->stamps[next] = stamp;
                search->found[count++] = next;
            }
        }
    }
    return count;
}

/* The nodes in the order in which a depth-first search is done with them. */
static uint32_t *finishing_order(const struct kit_run *run, const struct kit_graph *graph)
{
    uint32_t *order = KIT_NEW(run, uint32_t, graph->node_count);
    uint32_t *path = KIT_NEW(run, uint32_t, graph->node_count);
    bool *seen = KIT_NEW_ZEROED(run, bool, graph->node_count);
    size_t finished = 0;
    for (uint32_t root = 0; root < graph->node_count; root++) {
        path[0] = root;
        for (size_t depth = !seen[root]; depth > 0;) {
            uint32_t node = path[depth - 1];
            seen[node] = true;
            uint32_t i = graph->starts[node];
            while (i < graph->starts[node + 1] && seen[graph->targets[i]])
                i++;
            if (i < graph->starts[node + 1])
                path[depth++] = graph->targets[i];
            else
                order[finished++] = path[--depth];
        }
    }
    return order;
}

/* A node of the largest strongly connected component, by Kosaraju's method. */
static uint32_t find_core(const struct kit_run *run, const struct kit_graph *graph,
                          struct search *backward)
{
    const uint32_t *order = finishing_order(run, graph);
    uint32_t core = 0;
    size_t largest = 0;
    for (size_t i = graph->node_count; i-- > 0;) {
        size_t size = flood(backward, order[i], 1);
        core = size > largest ? order[i] : core;
        largest = KIT_MAX(largest, size);
    }
    return core;
}

static struct kit_graph reversed(const struct kit_run *run, const struct cave *cave)
{
    kit_edge_list edges = cave->edges;
    edges.items = KIT_NEW(run, struct kit_edge, edges.count);
    for (size_t i = 0; i < edges.count; i++)
        edges.items[i] = (struct kit_edge){cave->edges.items[i].to, cave->edges.items[i].from};
    return kit_create_graph(run, cave->nodes, &edges);
}

struct light {
    const struct cave *cave;
    struct search search;
    uint32_t *stamps; /* by cell */
    uint32_t beams;   /* tried so far, and so the latest stamp */
    size_t steps;
};

/* Stamps all that a node energizes, and returns the number of tiles that this changes. */
static int64_t shine(struct light *light, uint32_t start, uint32_t stamp)
{
    const struct cave *cave = light->cave;
    int64_t energized = 0;
    size_t count = flood(&light->search, start, stamp);
    for (size_t i = 0; i < count; i++) {
        uint32_t first = cave->first_tile[light->search.found[i]];
        uint32_t end = cave->first_tile[light->search.found[i] + 1];
        for (const uint32_t *tile = cave->tiles + first; tile < cave->tiles + end; tile++) {
            energized += light->stamps[*tile] < stamp;
            light->stamps[*tile] = KIT_MAX(light->stamps[*tile], stamp);
        }
        light->steps += end - first + NODE_STEPS;
    }
    return energized;
}

/* The most tiles that any beam adds, of those that do, or that do not, lead to the core. */
static int64_t best_beam(struct light *light, const struct search *backward, bool to_core)
{
    const struct cave *cave = light->cave;
    int64_t most = -MAX_TILES; /* if there is no such beam, the core must not count */
    for (uint32_t beam = cave->splitters; beam < cave->nodes && light->steps <= MAX_STEPS; beam++) {
        if ((backward->stamps[beam] == FOR_GOOD) == to_core) {
            int64_t energized = shine(light, beam, ++light->beams);
            most = KIT_MAX(most, energized);
        }
    }
    return most;
}

static void part2(const struct kit_run *run, struct light *light)
{
    struct search backward = new_search(run, reversed(run, light->cave));
    uint32_t core = find_core(run, &light->search.graph, &backward);
    flood(&backward, core, FOR_GOOD); /* stamps all that leads to the core */

    int64_t without_core = best_beam(light, &backward, false);
    int64_t by_core = shine(light, core, FOR_GOOD);
    int64_t with_core = by_core + best_beam(light, &backward, true);
    if (light->steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the beams are beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_answer_int(run, 2, KIT_MAX(without_core, with_core));
}

static void solve(struct kit_run *run)
{
    struct cave cave = parse(run);
    struct light light = {.cave = &cave,
                          .search = new_search(run, kit_create_graph(run, cave.nodes, &cave.edges)),
                          .stamps = KIT_NEW_ZEROED(run, uint32_t, cave.board.size)};
    kit_answer_int(run, 1, shine(&light, cave.splitters, ++light.beams));
    part2(run, &light);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[./\\|-]", .char_counts = {{"/\\", {1}}, {".", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[./\\|-]", .char_counts = {{"/\\|-", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 16, .parts = 2, .title = "The Floor Will Be Lava")
