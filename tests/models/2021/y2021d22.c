/* Reactor Reboot, a cube at a time, around a corner of the region of part 1. */
#include "support/model.h"

enum { SIDE = 8, CUBES = SIDE * SIDE * SIDE, NEAR = 50 };

static const int origin[3] = {NEAR - 4, -NEAR - 3, NEAR - 5};

static bool is_within(int cube, const int low[3], const int high[3])
{
    for (int axis = 0; axis < 3; axis++, cube /= SIDE)
        if (origin[axis] + cube % SIDE < low[axis] || origin[axis] + cube % SIDE > high[axis])
            return false;
    return true;
}

static void generate(struct sample *sample)
{
    bool lit[CUBES] = {0};
    for (int steps = random_next_int(&sample->random, 1, 20); steps > 0; steps--) {
        bool on = random_next_bool(&sample->random, 65);
        buffer_append_string(&sample->text, on ? "on " : "off ");
        int low[3];
        int high[3];
        for (int axis = 0; axis < 3; axis++) {
            low[axis] = origin[axis] + random_next_int(&sample->random, 0, SIDE - 1);
            high[axis] = random_next_int(&sample->random, low[axis], origin[axis] + SIDE - 1);
            buffer_append_format(&sample->text, "%c=%d..%d%c", 'x' + axis, low[axis], high[axis],
                                 axis < 2 ? ',' : '\n');
        }
        for (int cube = 0; cube < CUBES; cube++)
            lit[cube] = is_within(cube, low, high) ? on : lit[cube];
    }
    int near = 0;
    int all = 0;
    for (int cube = 0; cube < CUBES; cube++) {
        near +=
            lit[cube] && is_within(cube, (int[]){-NEAR, -NEAR, -NEAR}, (int[]){NEAR, NEAR, NEAR});
        all += lit[cube];
    }
    sample_set_answer(sample, 1, near);
    sample_set_answer(sample, 2, all);
}

MODEL(.puzzle = {2021, 22}, .rounds = 300, .generate = generate)
