/* Guard Gallivant, a step at a time and from the start for every obstruction. Small inputs only. */
#include "support/model.h"

enum { MAX_SIDE = 14, LOOPS = -1 };

struct lab {
    char cells[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
    int start_x;
    int start_y;
};

/* The number of cells that the guard visits before she leaves, or LOOPS. */
static int patrol(const struct lab *lab)
{
    static const int steps[4][2] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
    unsigned faced[MAX_SIDE][MAX_SIDE] = {0};
    int visited = 0;
    for (int x = lab->start_x, y = lab->start_y, way = 0; !(faced[y][x] & 1U << way);) {
        visited += faced[y][x] == 0;
        faced[y][x] |= 1U << way;
        int next_x = x + steps[way][0];
        int next_y = y + steps[way][1];
        if (next_x < 0 || next_x >= lab->width || next_y < 0 || next_y >= lab->height)
            return visited;
        if (lab->cells[next_y][next_x] == '#') {
            way = (way + 1) % 4;
        } else {
            x = next_x;
            y = next_y;
        }
    }
    return LOOPS;
}

/* An edge that is mostly obstructed keeps the guard in for longer, and often for ever. */
static struct lab random_lab(struct random *random)
{
    struct lab lab = {.width = random_next_int(random, 1, MAX_SIDE)};
    lab.height = random_next_int(random, 1, MAX_SIDE);
    int inside = random_next_int(random, 5, 35);
    int edge = random_next_int(random, 20, 95);
    for (int y = 0; y < lab.height; y++) {
        for (int x = 0; x < lab.width; x++) {
            bool on_edge = x == 0 || y == 0 || x == lab.width - 1 || y == lab.height - 1;
            lab.cells[y][x] = random_next_bool(random, on_edge ? edge : inside) ? '#' : '.';
        }
    }
    lab.start_x = random_next_int(random, 0, lab.width - 1);
    lab.start_y = random_next_int(random, 0, lab.height - 1);
    lab.cells[lab.start_y][lab.start_x] = '^';
    return lab;
}

static void generate(struct sample *sample)
{
    struct lab lab = random_lab(&sample->random);
    int visited = patrol(&lab);
    if (visited != LOOPS)
        sample_set_answer(sample, 1, visited);
    int traps = 0;
    for (int y = 0; y < lab.height; y++) {
        buffer_append_format(&sample->text, "%.*s\n", lab.width, lab.cells[y]);
        for (int x = 0; x < lab.width; x++) {
            if (lab.cells[y][x] != '.')
                continue;
            lab.cells[y][x] = '#';
            traps += patrol(&lab) == LOOPS;
            lab.cells[y][x] = '.';
        }
    }
    sample_set_answer(sample, 2, traps);
}

MODEL(.puzzle = {2024, 6}, .rounds = 1000, .generate = generate)
