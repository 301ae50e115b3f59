/* Donut Maze, by a breadth-first search over tiles and levels, far deeper than is needed. */
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { SIDE = 19, CELLS = SIDE * SIDE, MIDDLE = CELLS / 2, OUTER = 7, INNER = 5 /* from it */ };
enum { MOST_PORTALS = 5, LEVELS = 60 };

static const int sides[4] = {1, SIDE, -1, -SIDE};

struct maze {
    char map[CELLS];
    int jumps[CELLS];   /* by tile: where its portal leads, or 0 */
    int descent[CELLS]; /* of that jump */
    int start;
    int goal;
};

/* Labels a tile that has no label yet, and returns it. Inner labels keep clear of each other. */
static int label(struct random *random, struct maze *maze, const char *name, bool is_outer)
{
    for (;;) {
        int way = random_next_int(random, 0, 3);
        int along = is_outer ? random_next_int(random, -6, 6) : random_next_int(random, -1, 1);
        int tile = MIDDLE + sides[way] * (is_outer ? OUTER : INNER) + sides[(way + 1) % 4] * along;
        int step = is_outer ? sides[way] : -sides[way];
        if (maze->map[tile + step] != ' ')
            continue;
        maze->map[tile] = '.';
        maze->map[tile + step] = name[step < 0];
        maze->map[tile + 2 * step] = name[step > 0];
        return tile;
    }
}

static void draw(struct random *random, struct maze *maze)
{
    int open_percent = random_next_int(random, 50, 80);
    for (int cell = 0; cell < CELLS; cell++) {
        int ring = MAX(abs(cell % SIDE - SIDE / 2), abs(cell / SIDE - SIDE / 2));
        maze->map[cell] = "#."[random_next_bool(random, open_percent)];
        if (ring < INNER || ring > OUTER)
            maze->map[cell] = ' ';
    }
    maze->start = label(random, maze, "AA", true);
    maze->goal = label(random, maze, "ZZ", true);
    for (int i = random_next_int(random, 0, MOST_PORTALS); i > 0; i--) {
        const char *name = &"ABCBDED"[i];
        int outer = label(random, maze, name, true);
        int inner = label(random, maze, name, false);
        maze->jumps[outer] = inner;
        maze->jumps[inner] = outer;
        maze->descent[outer] = -1;
        maze->descent[inner] = 1;
    }
}

static void search(struct sample *sample, const struct maze *maze, int part)
{
    int *reached =
        check_allocation(calloc((size_t)LEVELS * CELLS, sizeof *reached)); /* steps plus one */
    int *queue = check_allocation(calloc((size_t)LEVELS * CELLS, sizeof *queue));
    int count = 0;
    queue[count++] = maze->start;
    reached[maze->start] = 1;
    for (int i = 0; i < count && !reached[maze->goal]; i++) {
        int from = queue[i] % CELLS;
        for (int way = 0; way <= 4; way++) {
            int tile = way < 4 ? from + sides[way] : maze->jumps[from];
            int level = queue[i] / CELLS + (way == 4 && part == 2 ? maze->descent[from] : 0);
            int next = level * CELLS + tile;
            if (maze->map[tile] == '.' && level >= 0 && level < LEVELS && !reached[next]) {
                reached[next] = reached[queue[i]] + 1;
                queue[count++] = next;
            }
        }
    }
    if (reached[maze->goal])
        sample_set_answer(sample, part, reached[maze->goal] - 1);
    free(reached);
    free(queue);
}

static void generate(struct sample *sample)
{
    struct maze maze = {0};
    draw(&sample->random, &maze);
    for (const char *row = maze.map; row < maze.map + CELLS; row += SIDE)
        buffer_append_format(&sample->text, "%.*s\n", SIDE, row);
    if (random_next_bool(&sample->random, 30) && strspn(sample->text.data, " ") < SIDE)
        buffer_remove_prefix(&sample->text, strspn(sample->text.data, " "));
    search(sample, &maze, 1);
    search(sample, &maze, 2);
}

MODEL(.puzzle = {2019, 20}, .rounds = 200, .generate = generate)
