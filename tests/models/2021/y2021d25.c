/* Sea Cucumber, moved a cell at a time. Small inputs only. */
#include "support/model.h"

#include <string.h>

enum { MAX_WIDTH = 131, MAX_HEIGHT = 10 };

struct floor {
    char cells[MAX_HEIGHT][MAX_WIDTH + 1];
    int width;
    int height;
};

static bool move(struct floor *floor, char herd)
{
    struct floor old = *floor;
    bool moved = false;
    for (int y = 0; y < old.height; y++) {
        for (int x = 0; x < old.width; x++) {
            int to_x = (x + (herd == '>')) % old.width;
            int to_y = (y + (herd == 'v')) % old.height;
            if (old.cells[y][x] == herd && old.cells[to_y][to_x] == '.') {
                floor->cells[y][x] = '.';
                floor->cells[to_y][to_x] = herd;
                moved = true;
            }
        }
    }
    return moved;
}

static bool step(struct floor *floor)
{
    bool east = move(floor, '>');
    return move(floor, 'v') || east;
}

/* Every other floor is about one or two words wide. A full row and column bring it to rest. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool wide = sample->round % 2;
    struct floor floor = {.height = random_next_int(random, 1, MAX_HEIGHT)};
    floor.width = random_next_int(random, 1, 5) + (wide ? 62 * random_next_int(random, 1, 2) : 0);
    int wall = wide ? random_next_int(random, 0, floor.width - 1) : -1;
    int full_row = wide ? random_next_int(random, 0, floor.height - 1) : -1;
    for (int y = 0; y < floor.height; y++) {
        for (int x = 0; x < floor.width; x++)
            floor.cells[y][x] = ".>v"[x == wall       ? 2
                                      : y == full_row ? 1
                                                      : random_next_int(random, 0, 2)];
        buffer_append_format(&sample->text, "%s\n", floor.cells[y]);
    }
    struct floor slow = floor;
    for (int steps = 1;; steps++) {
        if (!step(&floor)) {
            sample_set_answer(sample, 1, steps);
            return;
        }
        if (steps % 2 == 0 && step(&slow) &&
            memcmp(slow.cells, floor.cells, sizeof slow.cells) == 0)
            return;
    }
}

MODEL(.puzzle = {2021, 25}, .rounds = 100, .generate = generate)
