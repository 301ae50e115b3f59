/* Like a GIF For Your Yard, a light at a time. */
#include "support/model.h"

enum { MAX_WIDTH = 130, MAX_HEIGHT = 7 };

/* Lights count from 1, within a dark border. */
struct yard {
    bool on[MAX_HEIGHT + 2][MAX_WIDTH + 2];
    int width;
    int height;
};

static struct yard step(const struct yard *yard)
{
    struct yard next = *yard;
    for (int y = 1; y <= yard->height; y++) {
        for (int x = 1; x <= yard->width; x++) {
            int around = 0;
            for (int i = 0; i < 9; i++)
                around += i != 4 && yard->on[y + i / 3 - 1][x + i % 3 - 1];
            next.on[y][x] = around == 3 || (around == 2 && yard->on[y][x]);
        }
    }
    return next;
}

static int animate(struct yard yard, int steps, bool stuck)
{
    for (int done = 0; done <= steps; done++) {
        if (done > 0)
            yard = step(&yard);
        for (int corner = 0; stuck && corner < 4; corner++)
            yard.on[corner / 2 ? yard.height : 1][corner % 2 ? yard.width : 1] = true;
    }
    int lit = 0;
    for (int y = 1; y <= yard.height; y++)
        for (int x = 1; x <= yard.width; x++)
            lit += yard.on[y][x];
    return lit;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct yard yard = {.width = (int)(sample->round % MAX_WIDTH) + 1,
                        .height = random_next_int(random, 1, MAX_HEIGHT)};
    int density = random_next_int(random, 20, 80);
    for (int y = 1; y <= yard.height; y++) {
        for (int x = 1; x <= yard.width; x++) {
            yard.on[y][x] = random_next_bool(random, density);
            buffer_append_string(&sample->text, yard.on[y][x] ? "#" : ".");
        }
        buffer_append_string(&sample->text, "\n");
    }
    int steps = random_next_int(random, 0, 6);
    parameter_values_set(&sample->params, "steps", steps, 0);
    sample_set_answer(sample, 1, animate(yard, steps, false));
    sample_set_answer(sample, 2, animate(yard, steps, true));
}

MODEL(.puzzle = {2015, 18}, .rounds = 2 * MAX_WIDTH, .generate = generate)
