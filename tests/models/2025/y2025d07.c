/* Laboratories, with every timeline followed on its own. Small inputs only. */
#include "support/model.h"

enum { MAX_WIDTH = 140, MAX_HEIGHT = 14 };

struct manifold {
    char cells[MAX_HEIGHT][MAX_WIDTH + 1];
    bool used[MAX_HEIGHT][MAX_WIDTH];
    int width;
    int height;
    int splits;
    bool crowded;
};

static bool is_splitter(const struct manifold *manifold, int x, int y)
{
    return x >= 0 && x < manifold->width && manifold->cells[y][x] == '^';
}

static int64_t timelines(struct manifold *manifold, int x, int y)
{
    if (y == manifold->height)
        return 1;
    if (!is_splitter(manifold, x, y))
        return timelines(manifold, x, y + 1);
    manifold->crowded |= is_splitter(manifold, x - 1, y) || is_splitter(manifold, x + 1, y);
    manifold->splits += !manifold->used[y][x];
    manifold->used[y][x] = true;
    return timelines(manifold, x - 1, y + 1) + timelines(manifold, x + 1, y + 1);
}

/* Splitters stand in any row and at the sides, and now and then next to each other. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct manifold manifold = {0};
    manifold.width = random_next_int(random, 1, sample->round % 2 ? 8 : MAX_WIDTH);
    manifold.height = random_next_int(random, 2, MAX_HEIGHT);
    int start_x = random_next_int(random, 0, manifold.width - 1);
    int start_y = random_next_int(random, 0, 1);
    for (int y = 0; y < manifold.height; y++) {
        for (int x = 0; x < manifold.width; x++) {
            int chance = is_splitter(&manifold, x - 1, y) ? 1 : 60;
            manifold.cells[y][x] = random_next_bool(random, chance) ? '^' : '.';
        }
        if (y == start_y)
            manifold.cells[y][start_x] = 'S';
        buffer_append_format(&sample->text, "%s\n", manifold.cells[y]);
    }
    int64_t count = timelines(&manifold, start_x, start_y);
    if (!manifold.crowded) {
        sample_set_answer(sample, 1, manifold.splits);
        sample_set_answer(sample, 2, count);
    }
}

MODEL(.puzzle = {2025, 7}, .rounds = 500, .generate = generate)
