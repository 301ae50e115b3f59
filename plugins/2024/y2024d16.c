/*
 * 2024 day 16, Reindeer Maze.
 *
 * A best path never turns back once it has left the start, so it is enough to know a tile and the
 * axis along which it was entered. A step on that axis costs 1, and one on the other 1001. With
 * only two costs, Dijkstra's search needs no heap: a plain queue for each stays sorted by itself.
 * Part 2 walks back from the end, over all steps whose cost is just the difference of their scores.
 */
#include "y2024d16_picture.h"

#include "kit/kit.h"

enum { STEP = 1, TURN = 1000 };
enum axis { LEVEL, UPRIGHT, AXES };

/* No score is better than CLOSED, and every score is better than UNSEEN. */
constexpr int64_t CLOSED = INT64_MIN;
constexpr int64_t UNSEEN = INT64_MAX;

struct state {
    int64_t score;
    uint32_t cell;
    enum axis axis;
};

struct queue {
    struct state *head;
    struct state *tail;
};

struct search {
    int64_t *scores[AXES]; /* by cell */
    size_t strides[AXES];
};

static struct maze parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.SE", "'#', '.', 'S' or 'E'");
    size_t start = kit_find_marker_index(run, &grid, 'S', "start");
    size_t end = kit_find_marker_index(run, &grid, 'E', "end");
    return (struct maze){kit_pad_grid(run, &grid, WALL), start, end};
}

static struct search new_search(const struct kit_run *run, const struct kit_padded_grid *board)
{
    int64_t *level = KIT_NEW(run, int64_t, board->size);
    for (size_t cell = 0; cell < board->size; cell++)
        level[cell] = board->cells[cell] == WALL ? CLOSED : UNSEEN;
    int64_t *upright = kit_grow_array(run, level, board->size, board->size, sizeof *level);
    return (struct search){{level, upright},
                           {1, kit_get_cell_offset(board, kit_get_step(KIT_DOWN))}};
}

/* No queue takes a tile twice with the same axis. */
static struct queue new_queue(const struct kit_run *run, const struct kit_padded_grid *board)
{
    struct state *states = KIT_NEW(run, struct state, board->width * board->height * AXES);
    return (struct queue){states, states};
}

static bool is_empty(const struct queue *queue)
{
    return queue->head == queue->tail;
}

static inline void reach(const struct search *search, struct queue *queue, int64_t score,
                         size_t cell, enum axis axis)
{
    if (score < search->scores[axis][cell]) {
        search->scores[axis][cell] = score;
        *queue->tail++ = (struct state){score, (uint32_t)cell, axis};
    }
}

/*
 * Gives its score to every state that is no worse than the end, and returns the end's, or UNSEEN.
 * The reindeer either steps east or turns where it stands, and a step west takes a second turn.
 */
static int64_t lowest_score(const struct kit_run *run, const struct maze *maze,
                            const struct search *search)
{
    struct queue straight = new_queue(run, &maze->board);
    struct queue turned = new_queue(run, &maze->board);
    search->scores[LEVEL][maze->start] = CLOSED;
    reach(search, &straight, STEP, maze->start + 1, LEVEL);
    reach(search, &turned, TURN, maze->start, UPRIGHT);
    while (!is_empty(&straight) || !is_empty(&turned)) {
        bool straight_first = is_empty(&turned) ||
                              (!is_empty(&straight) && straight.head->score <= turned.head->score);
        struct state at = straight_first ? *straight.head++ : *turned.head++;
        if (at.cell == maze->end)
            return at.score;
        enum axis other = at.axis == LEVEL ? UPRIGHT : LEVEL;
        reach(search, &straight, at.score + STEP, at.cell + search->strides[at.axis], at.axis);
        reach(search, &straight, at.score + STEP, at.cell - search->strides[at.axis], at.axis);
        reach(search, &turned, at.score + TURN + STEP, at.cell + search->strides[other], other);
        reach(search, &turned, at.score + TURN + STEP, at.cell - search->strides[other], other);
    }
    return UNSEEN;
}

/* Queues the tile's states from which it takes just `score` to face along the axis. */
static void trace(const struct search *search, struct queue *queue, int64_t score, size_t cell,
                  enum axis facing)
{
    for (enum axis axis = LEVEL; axis < AXES; axis++) {
        int64_t wanted = axis == facing ? score : score - TURN;
        if (search->scores[axis][cell] == wanted) {
            search->scores[axis][cell] = CLOSED;
            *queue->tail++ = (struct state){wanted, (uint32_t)cell, axis};
        }
    }
}

/* Marks the tiles of all best paths on the board, and counts them. */
static int64_t mark_seats(const struct kit_run *run, const struct maze *maze,
                          const struct search *search, int64_t best)
{
    struct queue queue = new_queue(run, &maze->board);
    for (enum axis axis = LEVEL; axis < AXES; axis++)
        if (search->scores[axis][maze->end] == best)
            *queue.tail++ = (struct state){best, (uint32_t)maze->end, axis};
    char *cells = maze->board.cells;
    cells[maze->start] = SEAT;
    int64_t seats = 1;
    while (!is_empty(&queue)) {
        struct state at = *queue.head++;
        seats += cells[at.cell] != SEAT;
        cells[at.cell] = SEAT;
        trace(search, &queue, at.score - STEP, at.cell + search->strides[at.axis], at.axis);
        trace(search, &queue, at.score - STEP, at.cell - search->strides[at.axis], at.axis);
    }
    return seats;
}

static void solve(struct kit_run *run)
{
    struct maze maze = parse(run);
    struct search search = new_search(run, &maze.board);
    int64_t best = lowest_score(run, &maze, &search);
    if (best == UNSEEN) {
        kit_report_no_answers(run, "no path leads from the start to the end");
        return;
    }
    kit_answer_int(run, 1, best);
    kit_answer_int(run, 2, mark_seats(run, &maze, &search, best));
    draw_maze(run, &maze);
}

/* The official mazes start at the bottom left and end at the top right. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.SE]", .prefix = "%[#]\n%[#.]E#\n",
     .contains = "#S%[#.]\n%[#]\n", .height = {100}},
    {ADVENTD_POSSIBLY, .lines = "%[#.SE]", .prefix = "%[#]\n%[#.]E#\n"},
    {ADVENTD_POSSIBLY, .lines = "%[#.SE]", .char_counts = {{"S", {1, 1}}, {"E", {1, 1}}},
     .height = {1, 99}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 16, .parts = 2, .title = "Reindeer Maze")
