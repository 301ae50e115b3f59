/* No Matter How You Slice It, inch by inch, on a fabric that is several strips wide. */
#include "support/model.h"

enum { MAX_CLAIMS = 120, WIDTH = 400, HEIGHT = 16 };

struct claim {
    int left;
    int top;
    int width;
    int height;
};

/* Adds `amount` to each inch of a claim, and returns how many then have two claims or more. */
static int visit(int fabric[HEIGHT][WIDTH], struct claim claim, int amount)
{
    int disputed = 0;
    for (int y = claim.top; y < claim.top + claim.height; y++)
        for (int x = claim.left; x < claim.left + claim.width; x++) {
            fabric[y][x] += amount;
            disputed += fabric[y][x] > 1;
        }
    return disputed;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int fabric[HEIGHT][WIDTH] = {0};
    struct claim claims[MAX_CLAIMS];
    int count = random_next_int(random, 1, MAX_CLAIMS);
    int widest = random_next_int(random, 1, WIDTH / 2);
    for (int i = 0; i < count; i++) {
        struct claim *claim = &claims[i];
        claim->width = random_next_int(random, 1, widest);
        claim->height = random_next_int(random, 1, 5);
        claim->left = random_next_int(random, 0, WIDTH - claim->width);
        claim->top = random_next_int(random, 0, HEIGHT - claim->height);
        buffer_append_format(&sample->text, "#%d @ %d,%d: %dx%d\n", i + 1, claim->left, claim->top,
                             claim->width, claim->height);
        visit(fabric, *claim, 1);
    }
    sample_set_answer(sample, 1, visit(fabric, (struct claim){0, 0, WIDTH, HEIGHT}, 0));
    int intact = 0;
    for (int i = 0; i < count; i++)
        if (visit(fabric, claims[i], 0) == 0)
            intact = intact == 0 ? i + 1 : -1;
    if (intact > 0)
        sample_set_answer(sample, 2, intact);
}

MODEL(.puzzle = {2018, 3}, .rounds = 200, .generate = generate)
