/* Pipe Maze, by trying each pipe under S and flooding a map of twice the scale from outside. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MAX_SIDE = 12, SCALED = 2 * MAX_SIDE + 1 };

/* Clockwise from the right, and the pipe for each set of those directions. */
static const int dx[] = {1, 0, -1, 0};
static const int dy[] = {0, 1, 0, -1};
static const char pipes[] = "...F.-7..L|.J...";

struct maze {
    char tiles[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

/* Square (x, y) lies up and to the left of the centre of tile (x, y). */
typedef bool squares[MAX_SIDE + 1][MAX_SIDE + 1];

/* Whether adding or removing a square leaves the outline one simple loop. */
static bool can_flip(squares in, int x, int y)
{
    bool ring[] = {in[y][x + 1], in[y + 1][x + 1], in[y + 1][x], in[y + 1][x - 1],
                   in[y][x - 1], in[y - 1][x - 1], in[y - 1][x], in[y - 1][x + 1]};
    int changes = 0;
    for (int i = 0; i < 8; i++)
        changes += ring[i] != ring[(i + 1) % 8];
    return changes == 2 && (ring[0] + ring[2] + ring[4] + ring[6]) % 4 != 0;
}

/* The outline of a random blob among random pipes. S is mostly on it. */
static struct maze random_maze(struct random *random, int *start_x, int *start_y)
{
    struct maze maze = {.width = random_next_int(random, 2, MAX_SIDE)};
    maze.height = random_next_int(random, 2, MAX_SIDE);
    squares in = {{false}};
    in[maze.height / 2][maze.width / 2] = true;
    for (int tries = random_next_int(random, 0, 1500); tries > 0; tries--) {
        int x = random_next_int(random, 1, maze.width - 1);
        int y = random_next_int(random, 1, maze.height - 1);
        if (can_flip(in, x, y) && (!in[y][x] || random_next_bool(random, 40)))
            in[y][x] = !in[y][x];
    }
    bool anywhere = random_next_bool(random, 15);
    int candidates = 0;
    for (int y = 0; y < maze.height; y++) {
        for (int x = 0; x < maze.width; x++) {
            int open = (in[y][x + 1] != in[y + 1][x + 1]) + 2 * (in[y + 1][x] != in[y + 1][x + 1]) +
                       4 * (in[y][x] != in[y + 1][x]) + 8 * (in[y][x] != in[y][x + 1]);
            maze.tiles[y][x] = *(open ? &pipes[open] : &"|-LJ7F."[random_next_int(random, 0, 6)]);
            if ((open || anywhere) && random_next_int(random, 0, candidates++) == 0) {
                *start_x = x;
                *start_y = y;
            }
        }
    }
    return maze;
}

static bool opens(const struct maze *maze, int x, int y, int way)
{
    return x >= 0 && x < maze->width && y >= 0 && y < maze->height &&
           (strchr(pipes, maze->tiles[y][x]) - pipes) >> way & 1;
}

/* Marks the pipes joined to a tile. Returns their number, or less than 0 if one has a loose end. */
static int mark(const struct maze *maze, bool marked[SCALED][SCALED], int x, int y)
{
    if (marked[2 * y + 1][2 * x + 1])
        return 0;
    marked[2 * y + 1][2 * x + 1] = true;
    int count = 1;
    for (int way = 0; way < 4; way++) {
        if (!opens(maze, x, y, way))
            continue;
        if (!opens(maze, x + dx[way], y + dy[way], (way + 2) % 4))
            return -SCALED * SCALED;
        marked[2 * y + 1 + dy[way]][2 * x + 1 + dx[way]] = true;
        count += mark(maze, marked, x + dx[way], y + dy[way]);
    }
    return count;
}

/* Marks all that can be reached, and returns `tiles` less the number of tiles among that. */
static int flood(bool marked[SCALED][SCALED], int x, int y, int tiles)
{
    if (x < 0 || x >= SCALED || y < 0 || y >= SCALED || marked[y][x])
        return tiles;
    marked[y][x] = true;
    tiles -= x % 2 == 1 && y % 2 == 1;
    for (int way = 0; way < 4; way++)
        tiles = flood(marked, x + dx[way], y + dy[way], tiles);
    return tiles;
}

static void generate(struct sample *sample)
{
    int x = 0;
    int y = 0;
    struct maze maze = random_maze(&sample->random, &x, &y);
    int answers[2] = {0};
    bool differ[2] = {false};
    int loops = 0;
    for (const char *pipe = "|-LJ7F"; *pipe; pipe++) {
        bool marked[SCALED][SCALED] = {{false}};
        maze.tiles[y][x] = *pipe;
        int length = mark(&maze, marked, x, y);
        if (length < 0)
            continue;
        int found[] = {length / 2, flood(marked, 0, 0, MAX_SIDE * MAX_SIDE - length)};
        for (int part = 0; part < 2; part++) {
            differ[part] |= loops > 0 && found[part] != answers[part];
            answers[part] = found[part];
        }
        loops++;
    }
    for (int part = 0; part < 2; part++)
        if (loops > 0 && !differ[part])
            sample_set_answer(sample, part + 1, answers[part]);
    maze.tiles[y][x] = 'S';
    for (int row = 0; row < maze.height; row++)
        buffer_append_format(&sample->text, "%.*s\n", maze.width, maze.tiles[row]);
}

/* The tile at (4, 2) is outside, though the loop runs on all four sides of it. */
static void picture_shows_loop_and_enclosed_tiles(void **)
{
    static const char text[] = ".F------7\n"
                               ".|.F-7.L|\n"
                               ".|F|.|F-J\n"
                               ".|.L7||-.\n"
                               ".L-SJLJ..\n";
    struct outcome outcome = solver_run_with_picture((struct puzzle){2023, 10}, text, nullptr);
    assert_contains(outcome.picture, "</svg>\n");
    assert_contains(outcome.picture, "\"M3.5 4.5h1v-1h-1v-2h2v3h1v-2h2v-2h-7v4h2z\"");
    assert_contains(outcome.picture, "\"M2 1h1v1h-1zM6 1h2v1h-2zM2 2h1v1h-1zM2 3h1v1h-1z\"");
    assert_contains(outcome.picture, "cx=\"3.5\" cy=\"4.5\"");
    assert_answers(outcome, "15", "5");
}

static void no_loop_has_no_picture(void **)
{
    struct outcome outcome =
        solver_run_with_picture((struct puzzle){2023, 10}, "S7\n.J\n", nullptr);
    assert_null(outcome.picture);
    outcome_free(&outcome);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(picture_shows_loop_and_enclosed_tiles),
    cmocka_unit_test(no_loop_has_no_picture),
};

MODEL(.puzzle = {2023, 10}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
