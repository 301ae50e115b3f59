/* 2020 day 17. The plain solver keeps every cell of the space, and uses no symmetry. */
#include "support/model.h"

#include <string.h>

enum { MAX_DIMENSIONS = 7 };

static void add_slice(struct sample *sample, int width, int height, int percent)
{
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++)
            buffer_append_string(&sample->text,
                                 random_next_bool(&sample->random, percent) ? "#" : ".");
        buffer_append_string(&sample->text, "\n");
    }
}

static void generate(struct sample *sample)
{
    if (sample->size != SAMPLE_SMALL) {
        add_slice(sample, 8, 8, 50);
        if (sample->size == SAMPLE_LARGE)
            parameter_values_set(&sample->params, "dimensions", 10, 0);
        return;
    }

    /* What the plain solver can afford, by dimensions. */
    static const int most_cycles[MAX_DIMENSIONS + 1] = {0, 0, 12, 9, 6, 4, 3, 2};
    struct random *random = &sample->random;
    int dimensions = 2 + (int)(sample->round % (MAX_DIMENSIONS - 1));
    parameter_values_set(&sample->params, "dimensions", dimensions, 0);
    parameter_values_set(&sample->params, "cycles",
                         random_next_int(random, 0, most_cycles[dimensions]), 0);
    bool wide = dimensions <= 4 && random_next_bool(random, 20);
    int width = wide ? random_next_int(random, 50, 140) : random_next_int(random, 1, 7);
    add_slice(sample, width, random_next_int(random, 1, wide ? 3 : 7),
              random_next_int(random, 15, 90));
}

struct space {
    int dimensions;
    long stride[MAX_DIMENSIONS + 1]; /* the last is the number of cells */
    bool *active;
};

/* Adds one to each cell of the block around `cell`, along the first `axes` axes. */
static void count_around(const struct space *space, int *counts, long cell, int axes)
{
    if (axes == 0) {
        counts[cell]++;
        return;
    }
    for (int step = -1; step <= 1; step++)
        count_around(space, counts, cell + step * space->stride[axes - 1], axes - 1);
}

static void run_cycle(const struct space *space)
{
    long cells = space->stride[space->dimensions];
    int *counts = check_allocation(calloc((size_t)cells, sizeof *counts));
    for (long cell = 0; cell < cells; cell++)
        if (space->active[cell])
            count_around(space, counts, cell, space->dimensions);
    for (long cell = 0; cell < cells; cell++) {
        int neighbours = counts[cell] - space->active[cell];
        space->active[cell] = neighbours == 3 || (neighbours == 2 && space->active[cell]);
    }
    free(counts);
}

static int64_t active_after(const char *text, int dimensions, long cycles)
{
    long width = (long)strcspn(text, "\n");
    long height = (long)strlen(text) / (width + 1);
    struct space space = {.dimensions = dimensions, .stride = {1}};
    long origin = 0;
    for (int axis = 0; axis < dimensions; axis++) {
        long extent = axis == 0 ? width : axis == 1 ? height : 1;
        space.stride[axis + 1] = space.stride[axis] * (extent + 2 * cycles);
        origin += space.stride[axis] * cycles;
    }
    space.active = check_allocation(calloc((size_t)space.stride[dimensions], sizeof *space.active));
    for (long y = 0; y < height; y++)
        for (long x = 0; x < width; x++)
            space.active[origin + y * space.stride[1] + x] = text[y * (width + 1) + x] == '#';

    for (long cycle = 0; cycle < cycles; cycle++)
        run_cycle(&space);
    int64_t active = 0;
    for (long cell = 0; cell < space.stride[dimensions]; cell++)
        active += space.active[cell];
    free(space.active);
    return active;
}

static void solve(struct sample *sample)
{
    long cycles = sample_get_param(sample, "cycles", 6);
    int dimensions = (int)sample_get_param(sample, "dimensions", 4);
    sample_set_answer(sample, 1, active_after(sample->text.data, 3, cycles));
    sample_set_answer(sample, 2, active_after(sample->text.data, dimensions, cycles));
}

MODEL(.puzzle = {2020, 17}, .rounds = 480, .generate = generate, .solve = solve,
      .supports_sizes = true)
