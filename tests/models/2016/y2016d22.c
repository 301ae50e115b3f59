/* Grid Computing, by trying every pair, and every move of the hole with the goal anywhere. */
#include "support/model.h"

#include <stdlib.h>

enum { MAX_SIDE = 7, MAX_NODES = MAX_SIDE * MAX_SIDE, WALL = 200 };

static void search(struct sample *sample, const int *used, int width, int count, int first_hole)
{
    int moves[MAX_NODES * MAX_NODES] = {0}; /* plus one, by goal * MAX_NODES + hole */
    int queue[MAX_NODES * MAX_NODES] = {(width - 1) * MAX_NODES + first_hole};
    moves[queue[0]] = 1;
    for (int i = 0, queued = 1; i < queued; i++) {
        int goal = queue[i] / MAX_NODES;
        int hole = queue[i] % MAX_NODES;
        if (goal == 0) {
            sample_set_answer(sample, 2, moves[queue[i]] - 1);
            return;
        }
        for (int from = 0; from < count; from++) {
            int apart = abs(from % width - hole % width) + abs(from / width - hole / width);
            int next = (from == goal ? hole : goal) * MAX_NODES + from;
            if (apart == 1 && used[from] != WALL && !moves[next]) {
                moves[next] = moves[queue[i]] + 1;
                queue[queued++] = next;
            }
        }
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = random_next_int(random, 2, MAX_SIDE);
    int count = width * random_next_int(random, 1, MAX_SIDE);
    int hole = (width + random_next_int(random, 0, count - 2)) % count;
    int walls = random_next_int(random, 0, 25);
    int used[MAX_NODES] = {0};
    int room[MAX_NODES] = {0};
    for (int i = 0; i < count; i++) {
        bool is_wall = i != hole && random_next_bool(random, walls);
        int size = random_next_int(random, 12, 15) + is_wall * (WALL - 10);
        used[i] = is_wall ? WALL : (i != hole) * random_next_int(random, 8, 12);
        room[i] = size - used[i];
        buffer_append_format(&sample->text, "/dev/grid/node-x%d-y%d %dT %dT %dT %d%%\n", i % width,
                             i / width, size, used[i], room[i], 100 * used[i] / size);
    }
    int pairs = 0;
    for (int a = 0; a < count; a++)
        for (int b = 0; b < count; b++)
            pairs += a != b && used[a] > 0 && used[a] <= room[b];
    sample_set_answer(sample, 1, pairs);
    search(sample, used, width, count, hole);
}

MODEL(.puzzle = {2016, 22}, .rounds = 100, .generate = generate)
