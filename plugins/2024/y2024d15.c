/*
 * 2024 day 15, Warehouse Woes.
 *
 * The moves are played out. Most pushes shift one straight line of boxes, which only needs a free
 * tile at its end. A wide box that is pushed up or down may push two, so those boxes are first
 * listed row by row, and if none of them meets a wall they move, the furthest first.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { FREE = '.', WALL = '#', BOX = 'O', LEFT_HALF = '[', RIGHT_HALF = ']' };
enum { GPS_ROW = 100, MAX_STEPS = 1 << 28 };

struct warehouse {
    struct kit_padded_grid board; /* without the robot */
    struct kit_point start;
    uint32_t *pushed; /* room for the left halves of all wide boxes */
    size_t steps;     /* boxes looked at */
};

static struct warehouse new_warehouse(const struct kit_run *run, struct kit_padded_grid board,
                                      struct kit_point start)
{
    return (struct warehouse){board, start, KIT_NEW(run, uint32_t, board.size / 2), 0};
}

/* Returns the moves, which run to the end of the text and have line ends among them. */
static const char *parse(struct kit_run *run, struct warehouse *warehouse)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct kit_grid map = kit_parse_grid(&scan, "#.O@", "'#', '.', 'O' or '@'");
    size_t robot = kit_find_marker_index(run, &map, '@', "robot");
    if (!kit_accept_literal(&scan, "\n"))
        kit_reject_unexpected(run, scan.cursor, "a blank line and the moves");
    const char *end = scan.cursor + kit_measure_span(scan.cursor, "<>^v\n");
    if (end != run->end)
        kit_reject_character(run, end, "<>^v");

    struct kit_padded_grid board = kit_pad_grid(run, &map, WALL);
    board.cells[robot] = FREE;
    *warehouse = new_warehouse(run, board, kit_get_cell_point(&board, robot));
    return scan.cursor;
}

static struct warehouse widened(const struct kit_run *run, const struct warehouse *narrow)
{
    struct kit_grid map = kit_get_interior(&narrow->board);
    struct kit_padded_grid board =
        kit_create_padded_grid(run, 2 * map.width, map.height, FREE, WALL);
    for (size_t y = 0; y < map.height; y++) {
        for (size_t x = 0; x < map.width; x++) {
            char tile = kit_get_row(&map, y)[x];
            char *pair = &board.cells[kit_get_cell_index(&board, 2 * x, y)];
            pair[0] = (char)(tile == BOX ? LEFT_HALF : tile);
            pair[1] = (char)(tile == BOX ? RIGHT_HALF : tile);
        }
    }
    return new_warehouse(run, board, (struct kit_point){2 * narrow->start.x, narrow->start.y});
}

/* Of the five kinds of tile, those of boxes come last in ASCII. */
static bool holds_box(char tile)
{
    return tile >= BOX;
}

static bool push_line(struct warehouse *warehouse, size_t first, size_t step)
{
    char *cells = warehouse->board.cells;
    size_t end = first;
    for (; holds_box(cells[end]); end += step)
        warehouse->steps++;
    if (cells[end] == WALL)
        return false;
    for (; end != first; end -= step)
        cells[end] = cells[end - step];
    cells[first] = FREE;
    return true;
}

/* Each row is listed from left to right, so a box that two others push is met twice in a row. */
static bool push_pile(struct warehouse *warehouse, size_t first, size_t step)
{
    char *cells = warehouse->board.cells;
    uint32_t *pushed = warehouse->pushed;
    size_t count = 0;
    pushed[count++] = (uint32_t)(first - (cells[first] == RIGHT_HALF));
    for (size_t i = 0; i < count; i++) {
        warehouse->steps++;
        size_t ahead = pushed[i] + step;
        if (cells[ahead] == WALL || cells[ahead + 1] == WALL)
            return false;
        for (size_t box = ahead - 1; box <= ahead + 1; box++)
            if (cells[box] == LEFT_HALF && box != pushed[count - 1])
                pushed[count++] = (uint32_t)box;
    }
    while (count-- > 0) {
        memcpy(&cells[pushed[count] + step], &cells[pushed[count]], 2);
        memset(&cells[pushed[count]], FREE, 2);
    }
    return true;
}

/* Returns false if the steps run out. */
static bool play(struct warehouse *warehouse, const char *moves)
{
    const struct kit_padded_grid *board = &warehouse->board;
    const char *cells = board->cells;
    size_t down = kit_get_cell_offset(board, kit_get_step(KIT_DOWN));
    const size_t offsets['v' + 1] = {['>'] = 1, ['<'] = SIZE_MAX, ['v'] = down, ['^'] = -down};
    size_t robot =
        kit_get_cell_index(board, (size_t)warehouse->start.x, (size_t)warehouse->start.y);
    for (; *moves; moves++) {
        size_t step = offsets[(uint8_t)*moves]; /* a line end is a step of 0 */
        size_t next = robot + step;
        if (!holds_box(cells[next])) {
            robot += step * (cells[next] == FREE);
            continue;
        }
        bool straight = cells[next] == BOX || *moves == '<' || *moves == '>';
        if (straight ? push_line(warehouse, next, step) : push_pile(warehouse, next, step))
            robot = next;
        if (warehouse->steps > MAX_STEPS)
            return false;
    }
    return true;
}

static int64_t gps_sum(const struct kit_padded_grid *board)
{
    struct kit_grid map = kit_get_interior(board);
    size_t sum = 0;
    for (size_t y = 0; y < map.height; y++) {
        const char *row = kit_get_row(&map, y);
        for (size_t x = 0; x < map.width; x++)
            sum += (GPS_ROW * y + x) * (size_t)((row[x] == BOX) + (row[x] == LEFT_HALF));
    }
    return (int64_t)sum;
}

static void answer(const struct kit_run *run, int part, struct warehouse *warehouse,
                   const char *moves)
{
    if (play(warehouse, moves))
        kit_answer_int(run, part, gps_sum(&warehouse->board));
    else
        kit_report_no_answer(
            run, part, "the moves go beyond this solver's limit of %d boxes pushed", MAX_STEPS);
}

static void solve(struct kit_run *run)
{
    struct warehouse narrow;
    const char *moves = parse(run, &narrow);
    struct warehouse wide = widened(run, &narrow);
    answer(run, 1, &narrow, moves);
    answer(run, 2, &wide, moves);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[#.O@]\n", .last_line = "%[<>^v]", .blank_lines = {1}},
};

KIT_PUZZLE(.year = 2024, .day = 15, .parts = 2, .title = "Warehouse Woes")
