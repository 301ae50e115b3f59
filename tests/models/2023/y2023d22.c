/* Sand Slabs, with each brick taken out in turn and the rest lowered a step at a time. */
#include "support/model.h"

enum { MAX_BRICKS = 40, X = 0, Y = 1, Z = 2 };

struct brick {
    int low[3];
    int high[3];
};

struct pile {
    struct brick bricks[MAX_BRICKS];
    int count;
};

/* Whether a brick is clear of the ground, and of all in the pile but the one at `own`. */
static bool fits(const struct pile *pile, struct brick brick, int own)
{
    for (int i = 0; i < pile->count; i++) {
        bool overlaps = i != own;
        for (int axis = X; axis <= Z; axis++)
            overlaps &= brick.low[axis] <= pile->bricks[i].high[axis] &&
                        pile->bricks[i].low[axis] <= brick.high[axis];
        if (overlaps)
            return false;
    }
    return brick.low[Z] > 0;
}

/* Returns the number of bricks that moved. */
static int settle(struct pile *pile)
{
    uint64_t moved = 0;
    for (bool moving = true; moving;) {
        moving = false;
        for (int i = 0; i < pile->count; i++) {
            struct brick lower = pile->bricks[i];
            lower.low[Z]--;
            lower.high[Z]--;
            if (fits(pile, lower, i)) {
                pile->bricks[i] = lower;
                moved |= UINT64_C(1) << i;
                moving = true;
            }
        }
    }
    return __builtin_popcountll(moved);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct pile pile = {0};
    int spread = random_next_int(random, 0, 3);
    for (int tries = random_next_int(random, 1, MAX_BRICKS); tries > 0; tries--) {
        struct brick brick;
        for (int axis = X; axis <= Z; axis++)
            brick.low[axis] = brick.high[axis] = axis == Z ? random_next_int(random, 1, MAX_BRICKS)
                                                           : random_next_int(random, -1, spread);
        int along = random_next_int(random, X, Z);
        brick.high[along] += random_next_int(random, 0, 3);
        if (!fits(&pile, brick, -1))
            continue;
        pile.bricks[pile.count++] = brick;
        bool backwards = random_next_bool(random, 20);
        const int *a = backwards ? brick.high : brick.low;
        const int *b = backwards ? brick.low : brick.high;
        buffer_append_format(&sample->text, "%d,%d,%d~%d,%d,%d\n", a[X], a[Y], a[Z], b[X], b[Y],
                             b[Z]);
    }
    settle(&pile);
    int safe = 0;
    int falls = 0;
    for (int i = 0; i < pile.count; i++) {
        struct pile rest = pile;
        rest.bricks[i] = pile.bricks[--rest.count];
        int fallen = settle(&rest);
        safe += fallen == 0;
        falls += fallen;
    }
    sample_set_answer(sample, 1, safe);
    sample_set_answer(sample, 2, falls);
}

MODEL(.puzzle = {2023, 22}, .rounds = 300, .generate = generate)
