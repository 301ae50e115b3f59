/* RAM Run, with a new search after every byte. */
#include "support/model.h"

enum { MAX_SIZE = 7, NEVER = 1000 };

struct space {
    int size;
    bool corrupt[MAX_SIZE][MAX_SIZE];
};

/* Lowers each cell's steps to one more than a neighbour's, until none can be lowered. */
static int steps_to_exit(const struct space *space)
{
    int steps[MAX_SIZE + 2][MAX_SIZE + 2];
    for (int y = 0; y < MAX_SIZE + 2; y++)
        for (int x = 0; x < MAX_SIZE + 2; x++)
            steps[y][x] = NEVER;
    steps[1][1] = space->corrupt[0][0] ? NEVER : 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int y = 1; y <= space->size; y++) {
            for (int x = 1; x <= space->size; x++) {
                int beside = MIN(steps[y][x - 1], steps[y][x + 1]);
                int nearest = MIN(beside, MIN(steps[y - 1][x], steps[y + 1][x]));
                if (!space->corrupt[y - 1][x - 1] && nearest + 1 < steps[y][x]) {
                    steps[y][x] = nearest + 1;
                    changed = true;
                }
            }
        }
    }
    return steps[space->size][space->size];
}

/* Bytes may fall on one another, on the start and on the exit. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct space space = {.size = random_next_int(random, 1, MAX_SIZE)};
    int count = random_next_int(random, 1, space.size * space.size);
    int bytes = random_next_int(random, 0, count / 2 + 2);
    parameter_values_set(&sample->params, "size", space.size, 0);
    parameter_values_set(&sample->params, "bytes", bytes, 0);
    if (bytes == 0)
        sample_set_answer(sample, 1, steps_to_exit(&space));
    for (int fallen = 1; fallen <= count; fallen++) {
        int x = random_next_int(random, 0, space.size - 1);
        int y = random_next_int(random, 0, space.size - 1);
        buffer_append_format(&sample->text, "%d,%d\n", x, y);
        space.corrupt[y][x] = true;
        int steps = steps_to_exit(&space);
        if (fallen == bytes && steps != NEVER)
            sample_set_answer(sample, 1, steps);
        if (steps == NEVER && !sample->parts[1]) {
            struct buffer byte = {0};
            buffer_append_format(&byte, "%d,%d", x, y);
            sample->parts[1] = buffer_detach(&byte);
        }
    }
}

MODEL(.puzzle = {2024, 18}, .rounds = 1000, .generate = generate)
