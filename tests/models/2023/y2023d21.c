/* Step Counter, with the set of all places after each step. Small inputs only. */
#include "support/model.h"

enum { MAX_SIZE = 9, MAX_STEPS = 60, MIDDLE = MAX_STEPS + 1, SPAN = 2 * MIDDLE + 1 };

struct garden {
    char cells[MAX_SIZE][MAX_SIZE];
    int width;
    int height;
    int start_x;
    int start_y;
};

struct places {
    bool at[SPAN][SPAN]; /* the start is in the middle */
};

static bool is_plot(const struct garden *garden, int x, int y, bool endless)
{
    int column = (x % garden->width + garden->width) % garden->width;
    int row = (y % garden->height + garden->height) % garden->height;
    return (endless || (column == x && row == y)) && garden->cells[row][column] != '#';
}

static int count_places(const struct garden *garden, int steps, bool endless)
{
    struct places now = {.at[MIDDLE][MIDDLE] = true};
    int count = 1;
    for (int step = 1; step <= steps; step++) {
        struct places old = now;
        count = 0;
        for (int y = MIDDLE - step; y <= MIDDLE + step; y++) {
            for (int x = MIDDLE - step; x <= MIDDLE + step; x++) {
                now.at[y][x] = (old.at[y - 1][x] || old.at[y + 1][x] || old.at[y][x - 1] ||
                                old.at[y][x + 1]) &&
                               is_plot(garden, garden->start_x + x - MIDDLE,
                                       garden->start_y + y - MIDDLE, endless);
                count += now.at[y][x];
            }
        }
    }
    return count;
}

/* Most gardens are square with a clear rim. The start may be anywhere. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct garden garden = {.width = random_next_int(random, 1, MAX_SIZE)};
    garden.height =
        random_next_bool(random, 80) ? garden.width : random_next_int(random, 1, MAX_SIZE);
    garden.start_x = random_next_int(random, 0, garden.width - 1);
    garden.start_y = random_next_int(random, 0, garden.height - 1);
    int inner_rocks = random_next_int(random, 0, 60);
    int rim_rocks = random_next_bool(random, 80) ? 0 : inner_rocks;
    for (int y = 0; y < garden.height; y++) {
        for (int x = 0; x < garden.width; x++) {
            bool rim = x == 0 || y == 0 || x == garden.width - 1 || y == garden.height - 1;
            garden.cells[y][x] =
                random_next_bool(random, rim ? rim_rocks : inner_rocks) ? '#' : '.';
        }
        garden.cells[garden.start_y][garden.start_x] = 'S';
        buffer_append_format(&sample->text, "%.*s\n", garden.width, garden.cells[y]);
    }
    int steps1 = random_next_int(random, 0, 2 * MAX_SIZE);
    int steps2 = random_next_int(random, 0, MAX_STEPS);
    parameter_values_set(&sample->params, "steps1", steps1, 0);
    parameter_values_set(&sample->params, "steps2", steps2, 0);
    sample_set_answer(sample, 1, count_places(&garden, steps1, false));
    sample_set_answer(sample, 2, count_places(&garden, steps2, true));
}

MODEL(.puzzle = {2023, 21}, .rounds = 400, .generate = generate)
