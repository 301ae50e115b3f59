/*
 * 2019 day 20, Donut Maze.
 *
 * A search from each labelled tile gives the walks between them, and Dijkstra's method then runs
 * over labels and levels. A shortest way that goes down a level comes up again. If two levels of
 * one descent were entered by the same portal and left by the same portal, the deeper could stand
 * in for the other. So with p portals no level below p * p is needed, and the search ends.
 *
 * Pasting often drops the spaces before line 1. The loss shows because that line ends where line 2
 * does: both hold the top labels, or else it is the wall above that row of the maze.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/padded_grid.h"

enum { NAMES = 26 * 26, START = 0 /* AA */, GOAL = NAMES - 1 /* ZZ */, MAX_CELLS = 1 << 24 };

/* A step tries one tile or one walk. A queued state is priced to bound the memory. */
enum { MAX_STEPS = 200'000'000, STEPS_TO_QUEUE = 100 };

struct walk {
    uint32_t to; /* a gate */
    uint32_t length;
};

/* A label, and the tile beside it. */
struct gate {
    size_t tile;
    size_t letter; /* the cell of the one that touches the tile */
    unsigned name;
    bool is_outer;
    uint32_t partner; /* itself, if it has none */
    KIT_ARRAY(struct walk) walks;
};

struct maze {
    struct kit_run *run;
    struct kit_padded_grid board;
    size_t indent; /* that was put back before line 1 */
    KIT_ARRAY(struct gate) gates;
    uint32_t first_gate[NAMES]; /* by name, plus one */
    size_t steps;
};

static size_t lost_indent(struct kit_run *run, size_t height)
{
    if (height < 2 || *run->text == ' ')
        return 0;
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_span first = kit_read_line(&scan);
    struct kit_span second = kit_read_line(&scan);
    if (strcspn(first.start, "#.\n") == first.length) {
        size_t indent = strspn(second.start, " ");
        return indent + first.length == second.length ? indent : 0;
    }
    size_t indent = strcspn(second.start, "#.\n");
    bool fits = strspn(second.start + indent, "#.") == first.length;
    return fits && strspn(first.start, "#") == first.length ? indent : 0;
}

[[noreturn]] static void refuse(const struct maze *maze, size_t cell, const char *fault)
{
    struct kit_point point = kit_get_cell_point(&maze->board, cell);
    size_t x = (size_t)point.x - (point.y == 0 ? maze->indent : 0);
    kit_reject_input(maze->run, kit_locate_ragged_cell(maze->run, x, (size_t)point.y), "%s", fault);
}

static bool is_tile(char cell)
{
    return cell == '#' || cell == '.';
}

static struct kit_box box_of_tiles(const struct kit_padded_grid *board)
{
    struct kit_box box = {{INT64_MAX, INT64_MAX}, {0, 0}};
    for (size_t y = 0; y < board->height; y++) {
        const char *row = board->cells + kit_get_cell_index(board, 0, y);
        size_t left = 0;
        size_t end = board->width;
        while (left < end && !is_tile(row[left]))
            left++;
        while (left < end && !is_tile(row[end - 1]))
            end--;
        if (left < end) {
            box = kit_extend_box(box, (struct kit_point){(int64_t)left, (int64_t)y});
            box = kit_extend_box(box, (struct kit_point){(int64_t)end - 1, (int64_t)y});
        }
    }
    return box;
}

static void add_gate(struct maze *maze, struct gate gate)
{
    uint32_t number = gate.partner = (uint32_t)maze->gates.count;
    KIT_PUSH(maze->run, &maze->gates, gate);
    if (maze->first_gate[gate.name] == 0) {
        maze->first_gate[gate.name] = number + 1;
        return;
    }
    struct gate *gates = maze->gates.items;
    uint32_t first = maze->first_gate[gate.name] - 1;
    if (gate.name == START || gate.name == GOAL || gates[first].partner != first)
        refuse(maze, gate.letter, "this label occurs too often");
    gates[first].partner = number;
    gates[number].partner = first;
}

/* A letter must be the near or the far half of a label. The near one makes the gate. */
static void read_letter(struct maze *maze, struct kit_box tiles, size_t cell)
{
    const char *cells = maze->board.cells;
    bool belongs = false;
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
        size_t step = kit_get_cell_offset(&maze->board, kit_get_step(way));
        size_t other = cell + step;
        if (!kit_is_letter(cells[other]))
            continue;
        belongs |= cells[cell - step] == '.' || cells[other + step] == '.';
        if (cells[cell - step] != '.')
            continue;
        int near = cells[cell] - 'A';
        int far = cells[other] - 'A';
        int name = way == KIT_RIGHT || way == KIT_DOWN ? near * 26 + far : far * 26 + near;
        struct kit_point at = kit_get_cell_point(&maze->board, cell);
        bool is_outer =
            at.x < tiles.min.x || at.x > tiles.max.x || at.y < tiles.min.y || at.y > tiles.max.y;
        add_gate(maze, (struct gate){cell - step, cell, (unsigned)name, .is_outer = is_outer});
    }
    if (!belongs)
        refuse(maze, cell, "this letter is not one of two in line with an open tile");
}

static void parse(struct kit_run *run, struct maze *maze)
{
    struct kit_grid map = kit_parse_single_ragged_grid(
        run, " #.A-Z", "'#', '.', a capital or a space", "map", MAX_CELLS);
    *maze =
        (struct maze){run, kit_pad_grid(run, &map, ' '), .indent = lost_indent(run, map.height)};
    kit_restore_indent(run, &maze->board, maze->indent);

    struct kit_box tiles = box_of_tiles(&maze->board);
    for (size_t cell = 0; cell < maze->board.size; cell++)
        if (maze->board.cells[cell] >= 'A')
            read_letter(maze, tiles, cell);
    for (size_t i = 0; i < maze->gates.count; i++) {
        const struct gate *gate = &maze->gates.items[i];
        if (gate->partner == i && gate->name != START && gate->name != GOAL)
            refuse(maze, gate->letter, "this portal has no other end");
    }
    if (maze->first_gate[START] == 0 || maze->first_gate[GOAL] == 0)
        kit_reject_input(run, nullptr, "the map needs a tile AA and a tile ZZ");
}

/* `reached` is by cell, and holds a length plus one. It is all zeros before and after. */
static void find_walks(struct maze *maze, struct gate *from, uint32_t *reached, uint32_t *queue)
{
    const struct kit_padded_grid board = maze->board;
    size_t queued = 0;
    queue[queued++] = (uint32_t)from->tile;
    reached[from->tile] = 1;
    for (size_t i = 0; i < queued; i++) {
        uint32_t length = reached[queue[i]] + 1;
        unsigned open = 0;
#pragma GCC unroll 4
        for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
            size_t next = queue[i] + kit_get_cell_offset(&board, kit_get_step(way));
            open |= (unsigned)((board.cells[next] == '.') & (reached[next] == 0)) << way;
        }
        for (; open; open &= open - 1) {
            size_t next =
                queue[i] + kit_get_cell_offset(&board, kit_get_step(kit_find_lowest_bit(open)));
            reached[next] = length;
            queue[queued++] = (uint32_t)next;
        }
    }
    for (uint32_t to = 0; to < maze->gates.count; to++) {
        const struct gate *gate = &maze->gates.items[to];
        if (gate != from && reached[gate->tile] && gate->name != START)
            KIT_PUSH(maze->run, &from->walks, (struct walk){to, reached[gate->tile] - 1});
    }
    for (size_t i = 0; i < queued; i++)
        reached[queue[i]] = 0;
    maze->steps += queued;
}

/* A state has the level in its high half, and the gate of arrival in its low one. Or returns -1. */
static int64_t fewest_steps(struct maze *maze, bool is_recursive)
{
    int64_t portals = (int64_t)maze->gates.count / 2 - 1;
    struct kit_map least = kit_create_map(maze->run, is_recursive ? 2048 : 64);
    kit_heap queue = {0};
    kit_heap_push(maze->run, &queue, 0, maze->first_gate[START] - 1);
    while (queue.count > 0 && maze->steps <= MAX_STEPS) {
        struct kit_heap_entry best = kit_heap_pop(&queue);
        const struct gate *from = &maze->gates.items[(uint32_t)best.value];
        if (from->name == GOAL)
            return best.key;
        if (*kit_map_put(&least, best.value) < (uint64_t)best.key)
            continue;
        for (size_t i = 0; i < from->walks.count; i++) {
            const struct gate *to = &maze->gates.items[from->walks.items[i].to];
            bool is_portal = to->name != GOAL;
            int64_t length = best.key + from->walks.items[i].length + is_portal;
            int64_t level = (int64_t)(best.value >> 32);
            if (is_recursive && is_portal)
                level += to->is_outer ? -1 : 1;
            if (level < 0 || level > (is_portal ? portals * portals : 0))
                continue;
            uint64_t state = (uint64_t)level << 32 | to->partner;
            const uint64_t *known = kit_map_find(&least, state);
            if (known && *known <= (uint64_t)length)
                continue;
            *kit_map_put(&least, state) = (uint64_t)length;
            kit_heap_push(maze->run, &queue, length, state);
            maze->steps += STEPS_TO_QUEUE;
        }
        maze->steps += from->walks.count;
    }
    return -1;
}

static void answer(struct maze *maze, int part)
{
    int64_t steps = fewest_steps(maze, part == 2);
    if (steps >= 0)
        kit_answer_int(maze->run, part, steps);
    else if (maze->steps > MAX_STEPS)
        kit_report_no_answer(maze->run, part,
                             "the search is beyond this solver's limit of %d steps", MAX_STEPS);
    else
        kit_report_no_answer(maze->run, part, "no way leads from AA to ZZ");
}

static bool has_levels(const struct maze *maze)
{
    const struct gate *gates = maze->gates.items;
    for (size_t i = 0; i < maze->gates.count; i++)
        if (gates[i].partner != i && gates[i].is_outer == gates[gates[i].partner].is_outer)
            return false;
    return true;
}

static void solve(struct kit_run *run)
{
    struct maze maze;
    parse(run, &maze);
    uint32_t *reached = KIT_NEW_ZEROED(run, uint32_t, maze.board.size);
    uint32_t *queue = KIT_NEW(run, uint32_t, maze.board.size);
    for (size_t i = 0; i < maze.gates.count && maze.steps <= MAX_STEPS; i++)
        find_walks(&maze, &maze.gates.items[i], reached, queue);
    answer(&maze, 1);
    if (has_levels(&maze))
        answer(&maze, 2);
    else
        kit_report_no_answer(run, 2, "a portal has both its ends on the same edge of the donut");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[ #.A-Z]", .contains = "#.",
     .char_counts = {{"A", {2}}, {"Z", {2}}}},
};

KIT_PUZZLE(.year = 2019, .day = 20, .parts = 2, .title = "Donut Maze")
