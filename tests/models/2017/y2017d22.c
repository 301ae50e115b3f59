/* Sporifica Virus, one burst at a time. Long walks and wide maps reach beyond the first tile. */
#include "support/model.h"

#include <stdlib.h>

enum { SIDE = 2001, MIDDLE = SIDE / 2 };

/* The walk is cut short at the grid's edge, and its length is what the part is asked for. */
static void walk(struct sample *sample, int part, int width, int height, int most)
{
    char *grid = calloc(SIDE, SIDE);
    assert_non_null(grid);
    for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
            if (sample->text.data[y * (width + 1) + x] == '#')
                grid[(MIDDLE - height / 2 + y) * SIDE + MIDDLE - width / 2 + x] = '#';

    static const int dx[] = {0, 1, 0, -1};
    int direction = 0;
    int bursts = 0;
    int infections = 0;
    for (int x = MIDDLE, y = MIDDLE; bursts < most && x >= 0 && x < SIDE && y >= 0 && y < SIDE;
         bursts++) {
        char *node = &grid[y * SIDE + x];
        direction = (direction + (*node == '#' ? 1 : *node == 'F' ? 2 : *node == 'W' ? 0 : 3)) % 4;
        if (part == 1)
            *node = *node == '#' ? 0 : '#';
        else
            *node = *node == '#' ? 'F' : *node == 'F' ? 0 : *node == 'W' ? '#' : 'W';
        infections += *node == '#';
        x += dx[direction];
        y += dx[(direction + 3) % 4];
    }
    free(grid);
    parameter_values_set(&sample->params, part == 1 ? "bursts1" : "bursts2", bursts, 0);
    sample_set_answer(sample, part, infections);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = 2 * random_next_int(random, 0, sample->round % 4 == 1 ? 200 : 4) + 1;
    int height = 2 * random_next_int(random, 0, sample->round % 4 == 2 ? 200 : 4) + 1;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            buffer_append_string(&sample->text, random_next_bool(random, 40) ? "#" : ".");
        buffer_append_string(&sample->text, "\n");
    }
    for (int part = 1; part <= 2; part++)
        walk(sample, part, width, height,
             random_next_int(random, 0, sample->round % 3 ? 100'000 : 30));
}

MODEL(.puzzle = {2017, 22}, .rounds = 20, .generate = generate)
