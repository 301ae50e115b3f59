/* Ceres Search, from every cell in every direction. */
#include "support/model.h"

enum { MAX_SIDE = 20 };

struct grid {
    char letters[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

static bool spells(const struct grid *grid, int x, int y, int dx, int dy, const char *word)
{
    for (; *word; word++, x += dx, y += dy)
        if (x < 0 || x >= grid->width || y < 0 || y >= grid->height || grid->letters[y][x] != *word)
            return false;
    return true;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct grid grid = {.width = random_next_int(random, 1, MAX_SIDE)};
    grid.height = random_next_int(random, 1, MAX_SIDE);
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++)
            grid.letters[y][x] = "XMAS"[random_next_int(random, 0, 3)];
        buffer_append_format(&sample->text, "%.*s\n", grid.width, grid.letters[y]);
    }

    int words = 0;
    int crosses = 0;
    for (int cell = 0; cell < grid.width * grid.height; cell++) {
        int x = cell % grid.width;
        int y = cell / grid.width;
        int strokes = 0;
        for (int dy = -1; dy <= 1; dy++) {
            for (int dx = -1; dx <= 1; dx++) {
                words += spells(&grid, x, y, dx, dy, "XMAS");
                strokes += dx != 0 && dy != 0 && spells(&grid, x - dx, y - dy, dx, dy, "MAS");
            }
        }
        crosses += strokes == 2;
    }
    sample_set_answer(sample, 1, words);
    sample_set_answer(sample, 2, crosses);
}

MODEL(.puzzle = {2024, 4}, .rounds = 300, .generate = generate)
