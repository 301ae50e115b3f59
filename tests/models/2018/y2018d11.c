/* Chronal Charge, by trying every square of every size. */
#include "support/model.h"

#include <stdlib.h>

enum { SIDE = 300 };

/* The answer for the sizes from `least` to `most`, or nullptr if there is a tie. */
static char *best_square(int sums[SIDE + 1][SIDE + 1], int least, int most)
{
    char *answer = nullptr;
    int best = INT32_MIN;
    for (int size = least; size <= most; size++) {
        for (int y = 0; y + size <= SIDE; y++) {
            const int *top = sums[y];
            const int *bottom = sums[y + size];
            for (int x = 0; x + size <= SIDE; x++) {
                int power = bottom[x + size] - bottom[x] - top[x + size] + top[x];
                if (power < best)
                    continue;
                free(answer);
                struct buffer text = {0};
                if (power > best)
                    buffer_append_format(&text, "%d,%d", x + 1, y + 1);
                if (power > best && least < most)
                    buffer_append_format(&text, ",%d", size);
                answer = text.data;
                best = power;
            }
        }
    }
    return answer;
}

static void generate(struct sample *sample)
{
    int serial = random_next_int(&sample->random, 0, 9999);
    buffer_append_format(&sample->text, "%d\n", serial);
    int sums[SIDE + 1][SIDE + 1] = {0};
    for (int y = 1; y <= SIDE; y++)
        for (int x = 1; x <= SIDE; x++)
            sums[y][x] = ((x + 10) * y + serial) * (x + 10) / 100 % 10 - 5 + sums[y - 1][x] +
                         sums[y][x - 1] - sums[y - 1][x - 1];
    sample->parts[0] = best_square(sums, 3, 3);
    sample->parts[1] = best_square(sums, 1, SIDE);
}

MODEL(.puzzle = {2018, 11}, .rounds = 3, .generate = generate)
