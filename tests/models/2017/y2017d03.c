/* Spiral Memory, walked a square at a time. */
#include "support/model.h"

#include <stdlib.h>

enum { MIDDLE = 40 };

static void generate(struct sample *sample)
{
    int number =
        sample->round < 60 ? (int)sample->round + 1 : random_next_int(&sample->random, 1, 5000);
    buffer_append_format(&sample->text, "%d\n", number);
    int values[2 * MIDDLE][2 * MIDDLE] = {[MIDDLE][MIDDLE] = 1};
    int larger = 0;
    int x = MIDDLE;
    int y = MIDDLE;
    for (int square = 1, dx = 0, dy = 1; square <= number || !larger; square++) {
        if (square == number)
            sample_set_answer(sample, 1, abs(x - MIDDLE) + abs(y - MIDDLE));
        if (values[y - dx][x + dy] == 0) { /* the square to the left is free */
            int old_dx = dx;
            dx = dy;
            dy = -old_dx;
        }
        x += dx;
        y += dy;
        int sum = 0;
        for (int i = 0; i < 9; i++)
            sum += values[y + i / 3 - 1][x + i % 3 - 1];
        values[y][x] = larger ? 1 : sum;
        if (!larger && sum > number)
            larger = sum;
    }
    sample_set_answer(sample, 2, larger);
}

MODEL(.puzzle = {2017, 3}, .rounds = 150, .generate = generate)
