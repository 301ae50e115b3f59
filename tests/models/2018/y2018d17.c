/* Reservoir Research, by applying the rules to every square until nothing changes. */
#include "support/model.h"

#include <string.h>

enum { WIDTH = 24, DEPTH = 20, LEFT = 488 };

static bool is_floor(char square)
{
    return square == '#' || square == '~';
}

static bool is_walled(char ground[][WIDTH], int x, int y, int step)
{
    while (ground[y][x] != '#' && is_floor(ground[y + 1][x]))
        x += step;
    return ground[y][x] == '#';
}

static bool wet(char *square)
{
    bool dry = *square == '.';
    if (dry)
        *square = '|';
    return dry;
}

static bool flow(char ground[][WIDTH])
{
    bool changed = false;
    for (int i = 0; i < DEPTH * WIDTH; i++) {
        int x = i % WIDTH;
        int y = i / WIDTH;
        if (ground[y][x] != '|' && ground[y][x] != '~')
            continue;
        changed |= wet(&ground[y + 1][x]);
        if (!is_floor(ground[y + 1][x]))
            continue;
        changed |= wet(&ground[y][x - 1]);
        changed |= wet(&ground[y][x + 1]);
        if (ground[y][x] == '|' && is_walled(ground, x, y, -1) && is_walled(ground, x, y, 1)) {
            ground[y][x] = '~';
            changed = true;
        }
    }
    return changed;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    char ground[DEPTH + 1][WIDTH];
    memset(ground, '.', sizeof ground);
    int top = DEPTH;
    int bottom = 0;
    for (int cups = random_next_int(random, 1, 7); cups > 0; cups--) {
        int y = random_next_int(random, 1, DEPTH - 1);
        int ends[2] = {random_next_int(random, 1, WIDTH - 2)};
        ends[1] = random_next_int(random, ends[0], WIDTH - 2);
        buffer_append_format(&sample->text, "y=%d, x=%d..%d\n", y, LEFT + ends[0], LEFT + ends[1]);
        for (int x = ends[0]; x <= ends[1]; x++)
            ground[y][x] = '#';
        for (int i = 0; i < 2; i++) {
            int rim = random_next_int(random, y > 7 ? y - 7 : 1, y);
            buffer_append_format(&sample->text, "x=%d, y=%d..%d\n", LEFT + ends[i], rim, y);
            top = rim < top ? rim : top;
            for (; rim <= y; rim++)
                ground[rim][ends[i]] = '#';
        }
        bottom = y > bottom ? y : bottom;
    }
    ground[0][500 - LEFT] = '|';
    while (flow(ground))
        continue;
    int flowing = 0;
    int resting = 0;
    for (int i = top * WIDTH; i < (bottom + 1) * WIDTH; i++) {
        flowing += ground[i / WIDTH][i % WIDTH] == '|';
        resting += ground[i / WIDTH][i % WIDTH] == '~';
    }
    sample_set_answer(sample, 1, flowing + resting);
    sample_set_answer(sample, 2, resting);
}

MODEL(.puzzle = {2018, 17}, .rounds = 150, .generate = generate)
