/*
 * 2016 day 22, Grid Computing.
 *
 * Part 1 counts in sorted lists. In part 2 the sizes are checked to make a sliding puzzle: one node
 * is a hole, some are walls, and the data of any other fits everywhere, but only alone. Between two
 * moves of the goal the hole takes a shortest way round it, so the search (A*) is over the goal's
 * place and the side on which it has left the hole.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/sort.h"

enum { MAX_STEPS = 50'000'000 };
constexpr int64_t MAX_SIZE = INT64_MAX / 2;

struct node {
    struct kit_point place;
    int64_t size;
    int64_t used;
};

struct cluster {
    struct node *nodes;
    size_t count;
    struct kit_padded_grid board; /* '.' for a node, and '#' for the border and later for walls */
};

static int64_t parse_column(struct kit_scanner *scan, const char *unit)
{
    if (!kit_skip_whitespace(scan))
        kit_reject_unexpected(scan->run, scan->cursor, "a space");
    int64_t number = kit_parse_int(scan, 0, MAX_SIZE);
    kit_expect_literal(scan, unit);
    return number;
}

static struct node parse_node(struct kit_scanner *scan)
{
    const char *start = scan->cursor;
    kit_expect_literal(scan, "/dev/grid/node-x");
    struct node node = {.place = kit_parse_point(scan, "-y", 0, INT32_MAX)};
    node.size = parse_column(scan, "T");
    node.used = parse_column(scan, "T");
    if (node.used + parse_column(scan, "T") != node.size)
        kit_reject_input(scan->run, start,
                         "the used and the available space do not add up to the size");
    parse_column(scan, "%");
    kit_expect_literal(scan, "\n");
    return node;
}

static size_t cell_of(const struct kit_padded_grid *board, struct kit_point place)
{
    return kit_get_cell_index(board, (size_t)place.x, (size_t)place.y);
}

static struct cluster parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    if (kit_accept_literal(&scan, "root@"))
        kit_read_line(&scan);
    if (kit_accept_literal(&scan, "Filesystem"))
        kit_read_line(&scan);
    struct kit_scanner lines = scan;
    struct node *nodes = KIT_NEW(run, struct node, kit_count_byte(run, '\n'));
    size_t count = 0;
    struct kit_box box = {0};
    do {
        nodes[count] = parse_node(&scan);
        box = kit_extend_box(box, nodes[count++].place);
    } while (kit_has_input(&scan));

    size_t width = (size_t)box.max.x + 1;
    size_t height = (size_t)box.max.y + 1;
    if (width * height > count)
        kit_reject_input(run, nullptr, "%zu nodes do not fill a grid of %zu by %zu", count, width,
                         height);
    struct kit_padded_grid board = kit_create_padded_grid(run, width, height, '#', '#');
    for (size_t i = 0; i < count; i++) {
        char *cell = &board.cells[cell_of(&board, nodes[i].place)];
        const char *line = kit_read_line(&lines).start;
        if (*cell == '.')
            kit_reject_input(run, line, "this node is listed twice");
        *cell = '.';
    }
    return (struct cluster){nodes, count, board};
}

static int64_t part1(const struct kit_run *run, const struct cluster *cluster)
{
    int64_t *data = KIT_NEW(run, int64_t, cluster->count);
    int64_t *room = KIT_NEW(run, int64_t, cluster->count);
    size_t filled = 0;
    int64_t pairs = 0;
    for (size_t i = 0; i < cluster->count; i++) {
        struct node node = cluster->nodes[i];
        room[i] = node.size - node.used;
        if (node.used > 0) {
            data[filled++] = node.used;
            pairs -= node.used <= room[i]; /* with itself */
        }
    }
    KIT_SORT(run, data, filled);
    KIT_SORT(run, room, cluster->count);
    for (size_t i = 0, fitting = 0; i < cluster->count; i++) {
        while (fitting < filled && data[fitting] <= room[i])
            fitting++;
        pairs += (int64_t)fitting;
    }
    return pairs;
}

/* The empty node, or nullptr unless there is exactly one. */
static const struct node *find_hole(const struct cluster *cluster)
{
    const struct node *hole = nullptr;
    size_t holes = 0;
    for (const struct node *node = cluster->nodes; node < cluster->nodes + cluster->count; node++)
        if (node->used == 0 && holes++ == 0)
            hole = node;
    return holes == 1 ? hole : nullptr;
}

/* Marks the nodes whose data is too much for the hole, and says whether the others only slide. */
static bool mark_walls(const struct cluster *cluster, const struct node *hole)
{
    int64_t least_size = hole->size;
    int64_t most_size = hole->size;
    int64_t least_data[2] = {MAX_SIZE + 1, MAX_SIZE};
    int64_t most_data = 0;
    int64_t least_wall = INT64_MAX;
    int64_t most_wall_room = 0;
    for (const struct node *node = cluster->nodes; node < cluster->nodes + cluster->count; node++) {
        if (node->used > hole->size) {
            cluster->board.cells[cell_of(&cluster->board, node->place)] = '#';
            least_wall = KIT_MIN(least_wall, node->used);
            most_wall_room = KIT_MAX(most_wall_room, node->size - node->used);
        } else if (node != hole) {
            least_size = KIT_MIN(least_size, node->size);
            most_size = KIT_MAX(most_size, node->size);
            least_data[1] = KIT_MIN(least_data[1], KIT_MAX(least_data[0], node->used));
            least_data[0] = KIT_MIN(least_data[0], node->used);
            most_data = KIT_MAX(most_data, node->used);
        }
    }
    bool fits_everywhere = most_data <= least_size;
    bool only_alone = least_data[0] + least_data[1] > most_size;
    bool walls_stay = least_wall > most_size && most_wall_room < KIT_MIN(least_data[0], least_wall);
    return fits_everywhere && only_alone && walls_stay;
}

struct search {
    const struct kit_run *run;
    const struct kit_padded_grid *board;
    size_t offsets[KIT_DIRECTION_COUNT];
    kit_heap heap;   /* of states: the goal's cell * KIT_DIRECTION_COUNT + the way to the hole */
    int64_t *moves;  /* by state, the fewest so far, or 0 */
    size_t *walk_of; /* by cell, the last walk of the hole that came there */
    size_t *queue;
    size_t walks;
    size_t steps;
};

/* After its first move the goal needs three for each step, unless that undoes the last one. */
static int64_t least_left(const struct search *search, size_t goal)
{
    return 3 * kit_get_manhattan_distance(kit_get_cell_point(search->board, goal),
                                          (struct kit_point){0, 0});
}

static void offer(struct search *search, size_t goal, enum kit_direction to_hole, int64_t moves)
{
    size_t state = goal * KIT_DIRECTION_COUNT + to_hole;
    if (search->moves[state] == 0 || moves < search->moves[state]) {
        search->moves[state] = moves;
        kit_heap_push(search->run, &search->heap, moves + least_left(search, goal), state);
    }
}

/* Walks the hole, breadth first, to each side of the goal, and moves the goal there. */
static void walk(struct search *search, size_t goal, size_t hole, int64_t moves)
{
    const char *cells = search->board->cells;
    bool may_stay = moves == 0;
    size_t sides = 0;
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        sides += cells[goal + search->offsets[way]] == '.';

    size_t *queue = search->queue;
    size_t queued = 0;
    size_t this_walk = ++search->walks;
    queue[queued++] = hole;
    search->walk_of[hole] = this_walk;
    for (size_t i = 0, layer_end = 0; i < queued && sides > 0; i++) {
        if (i == layer_end) {
            layer_end = queued;
            moves++;
        }
        for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
            size_t next = queue[i] + search->offsets[way];
            if (next == goal) {
                sides--;
                if (i > 0 || may_stay)
                    offer(search, queue[i], way, moves);
            } else if (cells[next] == '.' && search->walk_of[next] != this_walk) {
                search->walk_of[next] = this_walk;
                queue[queued++] = next;
            }
        }
    }
    search->steps += queued;
}

static void slide(const struct kit_run *run, const struct kit_padded_grid *board, size_t goal,
                  size_t hole)
{
    struct search search = {run, board,
                            .moves = KIT_NEW_ZEROED(run, int64_t, board->size *KIT_DIRECTION_COUNT),
                            .walk_of = KIT_NEW_ZEROED(run, size_t, board->size),
                            .queue = KIT_NEW(run, size_t, board->size)};
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        search.offsets[way] = kit_get_cell_offset(board, kit_get_step(way));
    if (board->cells[goal] == '.')
        walk(&search, goal, hole, 0);
    while (search.heap.count > 0 && search.steps <= MAX_STEPS) {
        struct kit_heap_entry best = kit_heap_pop(&search.heap);
        int64_t moves = search.moves[best.value];
        goal = best.value / KIT_DIRECTION_COUNT;
        if (goal == kit_get_cell_index(board, 0, 0)) {
            kit_answer_int(run, 2, moves);
            return;
        }
        if (best.key == moves + least_left(&search, goal))
            walk(&search, goal, goal + search.offsets[best.value % KIT_DIRECTION_COUNT], moves);
    }
    if (search.heap.count > 0)
        kit_report_no_answer(run, 2, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else
        kit_report_no_answer(run, 2, "no moves bring the goal's data to node x0-y0");
}

static void part2(const struct kit_run *run, const struct cluster *cluster)
{
    const struct kit_padded_grid *board = &cluster->board;
    const struct node *hole = find_hole(cluster);
    size_t goal = kit_get_cell_index(board, board->width - 1, 0);
    if (board->width == 1)
        kit_answer_int(run, 2, 0);
    else if (!hole)
        kit_report_no_answer(run, 2, "this solver needs exactly one empty node");
    else if (cell_of(board, hole->place) == goal)
        kit_report_no_answer(run, 2, "the goal's node holds no data");
    else if (!mark_walls(cluster, hole))
        kit_report_no_answer(
            run, 2,
            "this solver needs sizes with which data never shares a node, and either "
            "never moves or fits every node whose data does");
    else
        slide(run, board, goal, cell_of(board, hole->place));
}

static void solve(struct kit_run *run)
{
    struct cluster cluster = parse(run);
    kit_answer_int(run, 1, part1(run, &cluster));
    part2(run, &cluster);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "root@%*\nFilesystem %*\n/dev/grid/node-x%*",
     .contains = "/dev/grid/node-x"},
};

KIT_PUZZLE(.year = 2016, .day = 22, .parts = 2, .title = "Grid Computing")
