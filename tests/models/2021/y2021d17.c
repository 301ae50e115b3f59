/* Trick Shot, with every shot flown. Small inputs only. */
#include "support/model.h"

/* A shot as fast as FASTEST hits only if endlessly many do. */
enum { REACH = 14, FASTEST = REACH + 4 };

struct target {
    int left;
    int right;
    int bottom;
    int top;
};

/* The greatest height of a shot that hits, or -1. */
static int fly(struct target target, int dx, int dy)
{
    bool hit = false;
    int height = 0;
    for (int x = 0, y = 0; dy > 0 || y >= target.bottom;) {
        x += dx;
        y += dy--;
        dx -= (dx > 0) - (dx < 0);
        height = MAX(height, y);
        hit |= x >= target.left && x <= target.right && y >= target.bottom && y <= target.top;
    }
    return hit ? height : -1;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int reach = random_next_int(random, 0, REACH);
    struct target target = {.left = random_next_int(random, -reach, reach)};
    target.right = random_next_int(random, target.left, sample->round % 2 ? reach : target.left);
    target.bottom = random_next_int(random, -reach, reach);
    target.top = random_next_int(random, target.bottom, reach);
    buffer_append_format(&sample->text, "target area: x=%d..%d, y=%d..%d\n", target.left,
                         target.right, target.bottom, target.top);
    int highest = 0;
    int hits = 0;
    for (int dx = -FASTEST; dx <= FASTEST; dx++) {
        for (int dy = -FASTEST; dy <= FASTEST; dy++) {
            int height = fly(target, dx, dy);
            if (height >= 0 && dy == FASTEST)
                return;
            hits += height >= 0;
            highest = MAX(highest, height);
        }
    }
    sample_set_answer(sample, 1, highest);
    sample_set_answer(sample, 2, hits);
}

MODEL(.puzzle = {2021, 17}, .rounds = 300, .generate = generate)
