/*
 * 2016 day 8, Two-Factor Authentication.
 *
 * The screen is drawn as the instructions say. A row and a column rotate alike, and differ only in
 * how far apart their pixels lie.
 */
#include "kit/kit.h"
#include "kit/letters.h"

enum { DEFAULT_WIDTH = 50, DEFAULT_HEIGHT = 6, FEW_INSTRUCTIONS = 10, MAX_WRITES = 200'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("width", DEFAULT_WIDTH, 1, 1000, "the pixels in a row of the screen"),
    KIT_PARAM("height", DEFAULT_HEIGHT, 1, 1000, "the rows of the screen"),
};

struct screen {
    struct kit_padded_grid board;
    char *spare; /* room for a row or a column */
    size_t writes;
};

static size_t parse_size(struct kit_scanner *scan, size_t max)
{
    return (size_t)kit_parse_int(scan, 0, (int64_t)max);
}

static void light_rectangle(struct kit_scanner *scan, struct screen *screen)
{
    const struct kit_padded_grid *board = &screen->board;
    size_t width = parse_size(scan, board->width);
    kit_expect_literal(scan, "x");
    size_t height = parse_size(scan, board->height);
    for (size_t y = 0; y < height; y++)
        memset(board->cells + kit_get_cell_index(board, 0, y), '#', width);
    screen->writes += KIT_MAX(width, 1) * height;
}

/* Reads by how much, and rotates `count` pixels that lie `stride` apart from cell `first` on. */
static void rotate(struct kit_scanner *scan, struct screen *screen, size_t first, size_t stride,
                   size_t count)
{
    kit_expect_literal(scan, " by ");
    size_t shift = (size_t)kit_parse_int(scan, 0, INT64_MAX) % count;
    char *pixels = screen->board.cells + first;
    for (size_t i = 0; i < count; i++)
        screen->spare[i] = pixels[i * stride];
    for (size_t i = 0; i < count; i++)
        pixels[i * stride] = screen->spare[i < shift ? i + count - shift : i - shift];
    screen->writes += count;
}

static void follow_instruction(struct kit_scanner *scan, struct screen *screen)
{
    const struct kit_padded_grid *board = &screen->board;
    if (kit_accept_literal(scan, "rect ")) {
        light_rectangle(scan, screen);
    } else if (kit_accept_literal(scan, "rotate row y=")) {
        size_t y = parse_size(scan, board->height - 1);
        rotate(scan, screen, kit_get_cell_index(board, 0, y), 1, board->width);
    } else if (kit_accept_literal(scan, "rotate column x=")) {
        size_t x = parse_size(scan, board->width - 1);
        size_t down = kit_get_cell_offset(board, kit_get_step(KIT_DOWN));
        rotate(scan, screen, kit_get_cell_index(board, x, 0), down, board->height);
    } else {
        kit_reject_input(scan->run, scan->cursor,
                         "expected 'rect ', 'rotate row y=' or 'rotate column x='");
    }
    if (screen->writes > MAX_WRITES)
        kit_reject_input(scan->run, scan->cursor,
                         "this passes the solver's limit of %d pixels written", MAX_WRITES);
    kit_expect_literal(scan, "\n");
}

static int64_t count_lit(const struct kit_padded_grid *board)
{
    int64_t lit = 0;
    for (size_t cell = 0; cell < board->size; cell++)
        lit += board->cells[cell] == '#';
    return lit;
}

static void solve(struct kit_run *run)
{
    size_t width = (size_t)kit_get_param(run, "width");
    size_t height = (size_t)kit_get_param(run, "height");
    struct screen screen = {.board = kit_create_padded_grid(run, width, height, '.', '.'),
                            .spare = KIT_NEW(run, char, KIT_MAX(width, height))};
    size_t instructions = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan); instructions++)
        follow_instruction(&scan, &screen);
    if (width == DEFAULT_WIDTH && height == DEFAULT_HEIGHT && instructions < FEW_INSTRUCTIONS)
        kit_add_note(run, "these are few instructions for a screen of %d by %d pixels; %s",
                     DEFAULT_WIDTH, DEFAULT_HEIGHT,
                     KIT_EXAMPLE_ADVICE("2016/8", "--param width=7 --param height=3"));

    struct kit_grid pixels = kit_get_interior(&screen.board);
    kit_answer_int(run, 1, count_lit(&screen.board));
    kit_answer_letters(run, 2, &pixels);
    kit_draw_screen(run, "The code on the screen", &pixels);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "rect %dx%d\nrotate row y=%d by %d\nrotate column x=%d by %d"},
};

KIT_PUZZLE(.year = 2016, .day = 8, .parts = 2, .title = "Two-Factor Authentication",
           KIT_PARAMS(params))
