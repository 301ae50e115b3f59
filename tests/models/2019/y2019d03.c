/* Crossed Wires, by laying both wires on a grid a step at a time. */
#include "support/model.h"

#include <limits.h>
#include <stdlib.h>

enum { MOST_MOVES = 8, LONGEST = 4, PORT = MOST_MOVES * LONGEST, SIDE = 2 * PORT + 1 };

/* Notes the steps of the first visit to each point. */
static void lay(struct sample *sample, int steps[SIDE][SIDE])
{
    int x = PORT;
    int y = PORT;
    int taken = 0;
    for (int moves = random_next_int(&sample->random, 1, MOST_MOVES); moves > 0; moves--) {
        char way = "RLUD"[random_next_int(&sample->random, 0, 3)];
        int length = random_next_int(&sample->random, 0, LONGEST);
        buffer_append_format(&sample->text, "%c%d%c", way, length, moves > 1 ? ',' : '\n');
        for (; length > 0; length--) {
            x += (way == 'R') - (way == 'L');
            y += (way == 'D') - (way == 'U');
            taken++;
            if (steps[y][x] == 0)
                steps[y][x] = taken;
        }
    }
}

static void generate(struct sample *sample)
{
    int steps[2][SIDE][SIDE] = {0};
    lay(sample, steps[0]);
    lay(sample, steps[1]);
    int nearest = INT_MAX;
    int soonest = INT_MAX;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (steps[0][y][x] && steps[1][y][x] && (x != PORT || y != PORT)) {
                nearest = MIN(nearest, abs(x - PORT) + abs(y - PORT));
                soonest = MIN(soonest, steps[0][y][x] + steps[1][y][x]);
            }
        }
    }
    if (nearest < INT_MAX) {
        sample_set_answer(sample, 1, nearest);
        sample_set_answer(sample, 2, soonest);
    }
}

MODEL(.puzzle = {2019, 3}, .rounds = 500, .generate = generate)
