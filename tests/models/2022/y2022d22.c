/* Monkey Map, a step at a time. */
#include "y2022d22_nets.h"

#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>
#include <math.h>

static const struct puzzle puzzle = {2022, 22};

/* Rows and columns with several stretches each. An odd count of tiles rules out a cube. */
static struct board ragged_board(struct random *random)
{
    struct board board =
        new_board(random_next_int(random, 1, 140), random_next_int(random, 1, 140));
    int percent = random_next_bool(random, 50) ? 99 : 70;
    int tiles = 0;
    for (int y = 0; y < board.height; y++) {
        int sure = random_next_int(random, 0, board.width - 1);
        for (int x = 0; x < board.width; x++) {
            bool tile = x == sure || random_next_bool(random, percent);
            *cell(&board, x, y) = tile ? '.' : ' ';
            tiles += tile;
        }
    }
    if (tiles % 2 == 1)
        return board;
    free(board.cells);
    return ragged_board(random);
}

static void add_walls(struct board *board, struct random *random, int per_mille)
{
    char *start = memchr(board->cells, '.', (size_t)board->width);
    for (int i = 0; i < board->width * board->height; i++)
        if (board->cells[i] == '.' && random_next_int(random, 1, 1000) <= per_mille)
            board->cells[i] = '#';
    if (!memchr(board->cells, '.', (size_t)board->width))
        *start = '.';
}

static void print_board(const struct board *board, struct buffer *text)
{
    for (int y = 0; y < board->height; y++) {
        int length = board->width;
        while (*cell(board, length - 1, y) == ' ')
            length--;
        buffer_append_format(text, "%.*s\n", length, cell(board, 0, y));
    }
    buffer_append_string(text, "\n");
}

/* Small paths also have counts of many laps, counts of 0, and turns in a row. */
static void print_path(struct sample *sample, int moves, int most_steps)
{
    struct random *random = &sample->random;
    bool small = sample->size == SAMPLE_SMALL;
    for (int move = 0; move < moves; move++) {
        if (small && random_next_bool(random, 5))
            buffer_append_format(&sample->text, "%d", random_next_int(random, 0, 30 * most_steps));
        else if (!small || random_next_bool(random, 90))
            buffer_append_format(&sample->text, "%d", random_next_int(random, !small, most_steps));
        if (move + 1 < moves || (small && random_next_bool(random, 50)))
            buffer_append_string(&sample->text, random_next_bool(random, 50) ? "L" : "R");
    }
    buffer_append_string(&sample->text, "\n");
}

static struct walker step(const struct board *board, struct walker at, bool folded)
{
    if (on_map(board, forward(at)))
        return forward(at);
    if (folded)
        return *seam(board, at);
    for (at = turn(at, 2); on_map(board, forward(at));)
        at = forward(at);
    return turn(at, 2);
}

static int64_t password(struct walker at)
{
    return 1000 * (at.y + 1) + 4 * (at.x + 1) + at.facing;
}

static int64_t follow(const struct board *board, const char *path, bool folded)
{
    struct walker at = {0};
    while (*cell(board, at.x, 0) != '.')
        at.x++;
    while (*path != '\n') {
        char *end;
        for (long steps = strtol(path, &end, 10); steps > 0; steps--) {
            struct walker next = step(board, at, folded);
            if (*cell(board, next.x, next.y) == '#')
                break;
            at = next;
        }
        at = turn(at, *end == 'R' ? 1 : *end == 'L' ? 3 : 0);
        path = end + (*end != '\n');
    }
    return password(at);
}

/*
 * Small samples go in sets of 64: every layout at each face size, then shapes that do not fold,
 * then ragged maps.
 */
static struct board small_board(struct sample *sample)
{
    static const int sizes[] = {1, 2, 3, 4, 7, 21, 32};
    unsigned set = sample->round / LAYOUTS % (LENGTH(sizes) + 4);
    if (set < LENGTH(sizes))
        return open_board(hexomino(true, sample->round), sizes[set]);
    if (set < LENGTH(sizes) + 3)
        return open_board(hexomino(false, sample->round), random_next_int(&sample->random, 2, 5));
    return ragged_board(&sample->random);
}

static void generate(struct sample *sample)
{
    static const int walls_per_mille[] = {0, 5, 30, 100, 300};
    struct random *random = &sample->random;
    bool small = sample->size == SAMPLE_SMALL;
    bool large = sample->size == SAMPLE_LARGE;
    struct board board =
        small ? small_board(sample)
              : open_board(hexomino(true, (unsigned)random_next_bits(random)), large ? 500 : 50);
    add_walls(&board, random, small ? walls_per_mille[random_next_int(random, 0, 4)] : 100);
    print_board(&board, &sample->text);
    if (small && board.size > 1 && random_next_bool(random, 25))
        buffer_remove_prefix(&sample->text, strspn(sample->text.data, " ")); /* as pasting does */

    size_t path = sample->text.length;
    if (small)
        print_path(sample, 150, board.width / 2 + 2);
    else
        print_path(sample, large ? 40000 : 2001, large ? 500 : 50);
    sample_set_answer(sample, 1, follow(&board, sample->text.data + path, false));
    if (board.size > 0)
        sample_set_answer(sample, 2, follow(&board, sample->text.data + path, true));
    free_board(&board);
}

/* Walks to a place on an open cube, without leaving the map. Walls up where it has been. */
static bool find_way(struct board *board, struct walker at, struct walker goal, struct buffer *path)
{
    if (!on_map(board, at) || *cell(board, at.x, at.y) != '.')
        return false;
    if (at.x == goal.x && at.y == goal.y) {
        buffer_append(path, "RRR", (size_t)(goal.facing - at.facing + 4) % 4);
        return true;
    }
    *cell(board, at.x, at.y) = '#';
    size_t length = path->length;
    for (size_t turns = 0; turns < 4; turns++) {
        path->length = length;
        buffer_append(path, "RRR", turns);
        buffer_append_string(path, "1RL");
        if (find_way(board, forward(turn(at, (int)turns)), goal, path))
            return true;
    }
    return false;
}

static void check_lap(shape squares, int size, struct walker goal)
{
    struct board board = open_board(squares, size);
    if (on_map(&board, goal)) {
        struct buffer text = {0};
        print_board(&board, &text);
        struct walker start = {__builtin_ctzll(squares) * size, 0, 0};
        assert_true(find_way(&board, start, goal, &text));
        /* As one move, the lap would be cut down to no steps at all. */
        buffer_append_format(&text, "%dLR1\n", 4 * size - 1);
        struct outcome outcome = solver_run(puzzle, text.data, nullptr);
        if (!outcome.parts[1] || strtoll(outcome.parts[1], nullptr, 10) != password(goal))
            FAIL("%s\ndoes not end at %" PRId64, text.data, password(goal));
        outcome_free(&outcome);
        buffer_free(&text);
    }
    free_board(&board);
}

static void a_lap_returns_from_every_cell(void **)
{
    for (unsigned layout = 0; layout < LAYOUTS; layout++) {
        shape squares = hexomino(true, layout);
        for (int size = 1; size <= 3; size++)
            for (int i = 0; i < 4 * 25 * size * size; i++)
                check_lap(squares, size,
                          (struct walker){i / 4 % (5 * size), i / 4 / (5 * size), i % 4});
    }
}

/* The picture's strokes of one class, in cells. */
struct stroke {
    unsigned long colour;
    double x; /* of its middle */
    double y;
    double length;
};

typedef ARRAY(struct stroke) stroke_list;

static stroke_list strokes_of(const char *svg, const char *class)
{
    stroke_list strokes = {0};
    for (const char *at = strstr(svg, class); at; at = strstr(at, class)) {
        unsigned long colour = strtoul(strchr(at, '#') + 1, nullptr, 16);
        for (at = strstr(at, " d=") + strlen(" d='"); *at == 'M';) {
            double numbers[4];
            for (size_t i = 0; i < LENGTH(numbers); i++)
                numbers[i] = (double)parse_long(at + 1, &at) / 1000;
            ARRAY_PUSH(&strokes,
                       (struct stroke){colour, numbers[0] + numbers[2] / 2,
                                       numbers[1] + numbers[3] / 2, hypot(numbers[2], numbers[3])});
        }
    }
    return strokes;
}

/* The colour of the band whose middle is just ahead of a place on the outline. */
static unsigned long colour_ahead(const stroke_list *bands, struct walker at)
{
    for (size_t i = 0; i < bands->count; i++)
        if (hypot(bands->items[i].x - (at.x + 0.5 + 0.6 * dx[at.facing]),
                  bands->items[i].y - (at.y + 0.5 + 0.6 * dy[at.facing])) < 0.2)
            return bands->items[i].colour;
    FAIL("no band lies ahead of %d, %d, facing %d", at.x, at.y, at.facing);
}

/* On faces of 3, the middles of the edges are ahead of the cells beside a face's centre. */
static void check_bands(const struct board *board, const char *svg)
{
    stroke_list bands = strokes_of(svg, "class=\"seam\"");
    assert_int_equal(bands.count, 2 * SEAMS);
    for (int i = 0; i < 4 * 25; i++) {
        struct walker at = forward((struct walker){i / 4 % 5 * 3 + 1, i / 20 * 3 + 1, i % 4});
        if (!on_map(board, at) || on_map(board, forward(at)))
            continue;
        unsigned long colour = colour_ahead(&bands, at);
        assert_int_equal(colour_ahead(&bands, turn(*seam(board, at), 2)), colour);
        int alike = 0;
        for (size_t band = 0; band < bands.count; band++)
            alike += bands.items[band].colour == colour;
        assert_int_equal(alike, 2);
    }
    free(bands.items);
}

static long steps_drawn(const char *svg)
{
    stroke_list legs = strokes_of(svg, "class=\"walk\"");
    double length = 0;
    for (size_t i = 0; i < legs.count; i++)
        length += legs.items[i].length;
    free(legs.items);
    return lround(length);
}

static void the_picture_pairs_the_edges_that_meet(void **)
{
    for (unsigned layout = 0; layout < LAYOUTS; layout++) {
        struct board board = open_board(hexomino(true, layout), 3);
        struct buffer text = {0};
        print_board(&board, &text);
        buffer_append_string(&text, "11R7L10\n");
        struct outcome outcome = solver_run_with_picture(puzzle, text.data, nullptr);
        assert_non_null(outcome.picture);
        check_bands(&board, outcome.picture);
        assert_int_equal(steps_drawn(outcome.picture), 11 + 7 + 10);
        outcome_free(&outcome);
        buffer_free(&text);
        free_board(&board);
    }
}

static void a_flat_map_is_drawn_only_on_request(void **)
{
    const char *text = "....#\n.....\n\n9R1L3\n";
    struct outcome outcome = solver_run(puzzle, text, nullptr);
    assert_null(outcome.picture);
    outcome_free(&outcome);

    outcome = solver_run_with_picture(puzzle, text, nullptr);
    assert_non_null(outcome.picture);
    assert_contains(outcome.picture, "d=\"M4 0h1v1h-1z\""); /* the wall */
    assert_contains(outcome.picture, "End: row 2, column 2");
    assert_int_equal(steps_drawn(outcome.picture), 3 + 1 + 3);
    outcome_free(&outcome);
}

static void a_very_long_walk_is_drawn_in_part(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "..\n..\n\n");
    for (int move = 0; move < 100'010; move++)
        buffer_append_string(&text, "1R");
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run_with_picture(puzzle, text.data, nullptr);
    assert_contains(outcome.message, "first 100000 straight pieces");
    assert_contains(outcome.picture, "End: row 2, column 2");
    outcome_free(&outcome);
    buffer_free(&text);
}

static void check_sides(int width, int height)
{
    struct board board = new_board(width, height);
    memset(board.cells, '.', (size_t)width * (size_t)height);
    struct buffer text = {0};
    print_board(&board, &text);
    buffer_append_string(&text, "L1L1\n");
    struct outcome outcome = solver_run(puzzle, text.data, nullptr);
    assert_int_equal(strtol(outcome.parts[0], nullptr, 10), 1000 * height + 4 * width + 2);
    outcome_free(&outcome);
    buffer_free(&text);
    free_board(&board);
}

static void the_sides_may_be_long(void **)
{
    check_sides(200'000, 2);
    check_sides(2, 200'000);
}

/* One long row, then `rows` of one tile, then `moves` along the long row. */
static void check_limit(int rows, int moves, const char *message)
{
    struct buffer text = {0};
    for (int i = 0; i < 20000; i++)
        buffer_append_string(&text, ".");
    for (int i = 0; i < rows; i++)
        buffer_append_string(&text, "\n.");
    buffer_append_string(&text, "\n\n");
    for (int i = 0; i < moves; i++)
        buffer_append_string(&text, "19999RR");
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run(puzzle, text.data, nullptr);
    assert_null(outcome.parts[0]);
    assert_contains(outcome.message, message);
    outcome_free(&outcome);
    buffer_free(&text);
}

static void the_area_and_the_steps_are_limited(void **)
{
    check_limit(20000, 1, "limit of 268435456 cells");
    check_limit(0, 30000, "limit of 536870912 steps");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(a_lap_returns_from_every_cell),
    cmocka_unit_test(the_picture_pairs_the_edges_that_meet),
    cmocka_unit_test(a_flat_map_is_drawn_only_on_request),
    cmocka_unit_test(a_very_long_walk_is_drawn_in_part),
    cmocka_unit_test(the_sides_may_be_long),
    cmocka_unit_test(the_area_and_the_steps_are_limited),
};

MODEL(.puzzle = {2022, 22}, .rounds = 11 * LAYOUTS, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
