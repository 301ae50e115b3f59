/* Mode Maze, by improving all times until none changes, in a cave that no best route can leave. */
#include "support/model.h"

/* A route takes at most 8 * 2 * FARTHEST + 7 minutes, too few to leave the cave and come back. */
enum { FARTHEST = 6, SIDE = 58, TORCH = 1, NEVER = 9999 };

struct cave {
    int levels[SIDE][SIDE];
    int times[SIDE][SIDE][3]; /* by tool, each of which is barred from the type of its number */
};

static bool improve(struct cave *cave, int x, int y, int tool, int time)
{
    if (x < 0 || y < 0 || x == SIDE || y == SIDE || cave->levels[y][x] % 3 == tool ||
        time >= cave->times[y][x][tool])
        return false;
    cave->times[y][x][tool] = time;
    return true;
}

static bool sweep(struct cave *cave, int deadline)
{
    bool changed = false;
    for (int i = 0; i < SIDE * SIDE * 3; i++) {
        int x = i / 3 % SIDE;
        int y = i / 3 / SIDE;
        int tool = i % 3;
        int time = cave->times[y][x][tool];
        for (int way = -1; way <= 1 && time < deadline; way += 2) {
            changed |= improve(cave, x + way, y, tool, time + 1);
            changed |= improve(cave, x, y + way, tool, time + 1);
            changed |= improve(cave, x, y, (tool + 3 + way) % 3, time + 7);
        }
    }
    return changed;
}

static void generate(struct sample *sample)
{
    int depth = random_next_int(&sample->random, 0, 30000);
    int target_x = random_next_int(&sample->random, 0, FARTHEST);
    int target_y = random_next_int(&sample->random, 0, FARTHEST);
    buffer_append_format(&sample->text, "depth: %d\ntarget: %d,%d\n", depth, target_x, target_y);
    struct cave cave;
    int risk = 0;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int index =
                x && y ? cave.levels[y][x - 1] * cave.levels[y - 1][x] : x * 16807 + y * 48271;
            cave.levels[y][x] = ((x == target_x && y == target_y ? 0 : index) + depth) % 20183;
            risk += x <= target_x && y <= target_y ? cave.levels[y][x] % 3 : 0;
            for (int tool = 0; tool < 3; tool++)
                cave.times[y][x][tool] = NEVER;
        }
    }
    sample_set_answer(sample, 1, risk);
    if (!improve(&cave, 0, 0, TORCH, 0))
        return;
    while (sweep(&cave, cave.times[target_y][target_x][TORCH]))
        continue;
    sample_set_answer(sample, 2, cave.times[target_y][target_x][TORCH]);
}

MODEL(.puzzle = {2018, 22}, .rounds = 40, .generate = generate)
