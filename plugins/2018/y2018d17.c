/*
 * 2018 day 17, Reservoir Research.
 *
 * Water falls until it lands on clay or on resting water, and there it spreads. If it meets clay on
 * both sides it comes to rest, and all that flows just above has a new floor to spread on.
 * Otherwise it falls again from the open ends. No step undoes another, so their order does not
 * matter.
 */
#include "kit/interval.h"
#include "kit/kit.h"
#include "y2018d17_picture.h"

enum { SPRING = 500, MAX_COORDINATE = 1'000'000'000, MAX_SQUARES = 1 << 26, MAX_STEPS = 1 << 30 };

typedef KIT_ARRAY(struct kit_box) vein_list;

/* The board has a column of sand on each side of the clay, a row above, and a flowing border. */
struct ground {
    struct kit_run *run;
    struct kit_padded_grid board;
    size_t down;
    KIT_ARRAY(uint32_t) pending; /* flowing squares from which the water may get further */
    int64_t wet;
    int64_t resting;
    size_t steps;
};

static struct kit_box parse_vein(struct kit_scanner *scan)
{
    bool upright = kit_accept_literal(scan, "x=");
    if (!upright && !kit_accept_literal(scan, "y="))
        kit_reject_unexpected(scan->run, scan->cursor, "x= or y=");
    const char *start = scan->cursor;
    int64_t line = kit_parse_int(scan, -MAX_COORDINATE, MAX_COORDINATE);
    kit_expect_literal(scan, ", ");
    kit_expect_literal(scan, upright ? "y" : "x");
    kit_expect_literal(scan, "=");
    struct kit_interval along =
        kit_parse_bounded_interval(scan, "..", -MAX_COORDINATE, MAX_COORDINATE);
    kit_expect_literal(scan, "\n");
    struct kit_box vein = upright ? (struct kit_box){{line, along.first}, {line, along.last}}
                                  : (struct kit_box){{along.first, line}, {along.last, line}};
    if (vein.min.y < 1)
        kit_reject_input(scan->run, start,
                         "this vein does not lie below the spring, which is at y=0");
    return vein;
}

static void spend(struct ground *ground, size_t steps)
{
    ground->steps += steps;
    if (ground->steps > MAX_STEPS)
        kit_reject_input(ground->run, nullptr, "the scan is beyond this solver's limit of %d steps",
                         MAX_STEPS);
}

static void lay_vein(struct ground *ground, struct kit_box vein, struct kit_point corner)
{
    size_t length = (size_t)kit_get_manhattan_distance(vein.min, vein.max) + 1;
    size_t step = vein.min.x == vein.max.x ? ground->down : 1;
    char *first =
        ground->board.cells + kit_get_cell_index(&ground->board, (size_t)(vein.min.x - corner.x),
                                                 (size_t)(vein.min.y - corner.y));
    spend(ground, step == 1 ? length : 8 * length); /* each square of an upright misses the cache */
    for (size_t i = 0; i < length; i++)
        first[i * step] = CLAY;
}

/* Wets a square, and notes that the water may go on from it. */
static void pour(struct ground *ground, size_t square)
{
    ground->wet += ground->board.cells[square] == SAND;
    ground->board.cells[square] = FLOWING;
    KIT_PUSH(ground->run, &ground->pending, (uint32_t)square);
}

static struct ground parse(struct kit_run *run)
{
    vein_list veins = {0};
    struct kit_box box = {{INT64_MAX, INT64_MAX}, {INT64_MIN, INT64_MIN}};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_box vein = parse_vein(&scan);
        KIT_PUSH(run, &veins, vein);
        box = kit_extend_box(kit_extend_box(box, vein.min), vein.max);
    }
    struct kit_point corner = {box.min.x - 1, box.min.y - 1};
    int64_t width = box.max.x - corner.x + 2;
    int64_t height = box.max.y - corner.y + 1;
    if (width * height > MAX_SQUARES)
        kit_reject_input(run, nullptr, "the clay spans more than this solver's limit of %d squares",
                         MAX_SQUARES);
    struct ground ground = {
        run, .board = kit_create_padded_grid(run, (size_t)width, (size_t)height, SAND, FLOWING)};
    ground.down = kit_get_cell_offset(&ground.board, kit_get_step(KIT_DOWN));
    for (size_t i = 0; i < veins.count; i++)
        lay_vein(&ground, veins.items[i], corner);
    /* A stream that misses all clay may as well fall beside it. */
    int64_t spring = KIT_MAX(0, KIT_MIN(SPRING - corner.x, width - 1));
    pour(&ground, kit_get_cell_index(&ground.board, (size_t)spring, 0));
    return ground;
}

static bool is_floor(char square)
{
    return square == CLAY || square == RESTING;
}

/* Wets the squares to one side. Returns the last, which is next to clay or has no floor. */
static size_t run_along(struct ground *ground, size_t square, size_t step)
{
    char *cells = ground->board.cells;
    size_t down = ground->down;
    int64_t wetted = 0;
    while (is_floor(cells[square + down]) && cells[square + step] != CLAY) {
        square += step;
        wetted += cells[square] == SAND;
        cells[square] = FLOWING;
    }
    ground->wet += wetted;
    if (cells[square + down] == SAND)
        pour(ground, square + down);
    return square;
}

static void spread(struct ground *ground, size_t square)
{
    char *cells = ground->board.cells;
    size_t down = ground->down;
    size_t left = run_along(ground, square, SIZE_MAX);
    size_t right = run_along(ground, square, 1);
    spend(ground, right - left + 1);
    if (!is_floor(cells[left + down]) || !is_floor(cells[right + down]))
        return;
    memset(cells + left, RESTING, right - left + 1);
    ground->resting += (int64_t)(right - left + 1);
    for (size_t above = left - down; above <= right - down; above++)
        if (cells[above] == FLOWING)
            pour(ground, above);
}

static void solve(struct kit_run *run)
{
    struct ground ground = parse(run);
    const char *cells = ground.board.cells;
    while (ground.pending.count > 0) {
        size_t square = ground.pending.items[--ground.pending.count];
        if (cells[square + ground.down] == SAND)
            pour(&ground, square + ground.down);
        else if (cells[square] == FLOWING && is_floor(cells[square + ground.down]))
            spread(&ground, square);
    }
    /* The row above the clay does not count. */
    for (size_t x = 0; x < ground.board.width; x++)
        ground.wet -= cells[kit_get_cell_index(&ground.board, x, 0)] == FLOWING;
    kit_answer_int(run, 1, ground.wet);
    kit_answer_int(run, 2, ground.resting);
    draw_ground(run, &ground.board);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "x=%d, y=%d..%d\ny=%d, x=%d..%d"},
};

KIT_PUZZLE(.year = 2018, .day = 17, .parts = 2, .title = "Reservoir Research")
