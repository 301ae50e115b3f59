/* Printing Department, in rounds that each look at the whole floor. */
#include "support/model.h"

enum { MOST = 24 };

/* With an empty border. */
struct floor {
    bool rolls[MOST + 2][MOST + 2];
};

static int remove_reachable(struct floor *floor)
{
    const struct floor before = *floor;
    int removed = 0;
    for (int y = 1; y <= MOST; y++) {
        for (int x = 1; x <= MOST; x++) {
            int neighbours = 0;
            for (int i = 0; i < 9; i++)
                neighbours += i != 4 && before.rolls[y - 1 + i / 3][x - 1 + i % 3];
            if (before.rolls[y][x] && neighbours < 4) {
                floor->rolls[y][x] = false;
                removed++;
            }
        }
    }
    return removed;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct floor floor = {0};
    int width = random_next_int(random, 1, MOST);
    int fullness = random_next_int(random, 40, 95);
    for (int y = random_next_int(random, 1, MOST); y > 0; y--) {
        for (int x = 1; x <= width; x++) {
            floor.rolls[y][x] = random_next_bool(random, fullness);
            buffer_append_string(&sample->text, floor.rolls[y][x] ? "@" : ".");
        }
        buffer_append_string(&sample->text, "\n");
    }
    int total = remove_reachable(&floor);
    sample_set_answer(sample, 1, total);
    for (int removed = total; removed > 0; total += removed)
        removed = remove_reachable(&floor);
    sample_set_answer(sample, 2, total);
}

MODEL(.puzzle = {2025, 4}, .rounds = 300, .generate = generate)
