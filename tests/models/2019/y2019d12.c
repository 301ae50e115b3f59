/* The N-Body Problem, by moving all axes together until the whole starting state is back. */
#include "support/model.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_MOONS = 5, PATIENCE = 1500 };

struct system {
    int count;
    int positions[MOST_MOONS][3];
    int velocities[MOST_MOONS][3];
};

static void step(struct system *system)
{
    for (int a = 0; a < 3; a++) {
        for (int i = 0; i < system->count; i++)
            for (int j = 0; j < system->count; j++)
                system->velocities[i][a] += (system->positions[j][a] > system->positions[i][a]) -
                                            (system->positions[j][a] < system->positions[i][a]);
        for (int i = 0; i < system->count; i++)
            system->positions[i][a] += system->velocities[i][a];
    }
}

static int64_t size_of(const int vector[3])
{
    return abs(vector[0]) + abs(vector[1]) + abs(vector[2]);
}

/* Or 0, if it is too long. */
static int period_of(const struct system *start)
{
    struct system system = *start;
    for (int steps = 1; steps <= PATIENCE; steps++) {
        step(&system);
        if (memcmp(&system, start, sizeof system) == 0)
            return steps;
    }
    return 0;
}

static void generate(struct sample *sample)
{
    struct system system = {.count = 1 + (int)(sample->round % MOST_MOONS)};
    do {
        for (int a = 0; a < 3; a++)
            for (int i = 0, reach = random_next_int(&sample->random, 0, 4); i < system.count; i++)
                system.positions[i][a] = random_next_int(&sample->random, -reach, reach);
    } while (period_of(&system) == 0);
    sample_set_answer(sample, 2, period_of(&system));
    for (int i = 0; i < system.count; i++)
        buffer_append_format(&sample->text, "<x=%d, y=%d, z=%d>\n", system.positions[i][0],
                             system.positions[i][1], system.positions[i][2]);

    int steps = random_next_int(&sample->random, 0, 50);
    parameter_values_set(&sample->params, "steps", steps, 0);
    for (; steps > 0; steps--)
        step(&system);
    int64_t energy = 0;
    for (int i = 0; i < system.count; i++)
        energy += size_of(system.positions[i]) * size_of(system.velocities[i]);
    sample_set_answer(sample, 1, energy);
}

MODEL(.puzzle = {2019, 12}, .rounds = 100, .generate = generate)
