/* Space Police, with a robot that looks up its orders by the step and by the colour under it. */
#include "assembler.h"
#include "support/model.h"

#include <string.h>

enum { STEPS = 40, SIDE = 2 * STEPS + 3 };

/* A step's five numbers are 1, and a colour and a turn for black and for white. */
static const char program[] =
    "rebase steps; again: in [t]; jnz [t] white; out {1}; out {2}; jz 0 next;"
    "white: out {3}; out {4}; next: rebase 5; jnz {0} again; halt; t: data 0; steps:;";

struct hull {
    char panels[SIDE][SIDE]; /* '#', '.', or 0 if never painted */
    int painted;
};

static void paint(struct hull *hull, int (*orders)[4], int steps)
{
    int x = SIDE / 2, y = SIDE / 2, dx = 0, dy = -1;
    for (int i = 0; i < steps; i++) {
        const int *order = &orders[i][hull->panels[y][x] == '#' ? 2 : 0];
        hull->painted += !hull->panels[y][x];
        hull->panels[y][x] = order[0] ? '#' : '.';
        int old_dx = dx;
        dx = order[1] ? -dy : dy;
        dy = order[1] ? old_dx : -old_dx;
        x += dx;
        y += dy;
    }
}

/* nullptr if no panel is white. */
static char *drawing(const struct hull *hull)
{
    int left = SIDE, right = -1, top = SIDE, bottom = -1;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            if (hull->panels[y][x] == '#') {
                left = x < left ? x : left;
                right = x > right ? x : right;
                top = y < top ? y : top;
                bottom = y;
            }
        }
    }
    struct buffer text = {0};
    for (int y = top; y <= bottom; y++) {
        buffer_append_separator(&text, "\n");
        for (int x = left; x <= right; x++)
            buffer_append_string(&text, hull->panels[y][x] == '#' ? "#" : ".");
    }
    return buffer_detach(&text);
}

static void generate(struct sample *sample)
{
    int orders[STEPS][4];
    int steps = random_next_int(&sample->random, 1, STEPS);
    struct buffer source = {0};
    buffer_append_string(&source, program);
    for (int i = 0; i < steps; i++) {
        buffer_append_string(&source, ";data 1");
        for (int j = 0; j < 4; j++) {
            orders[i][j] = random_next_int(&sample->random, 0, 1);
            buffer_append_format(&source, " %d", orders[i][j]);
        }
    }
    assemble(&sample->text, source.data);
    buffer_free(&source);

    struct hull hull = {0};
    paint(&hull, orders, steps);
    sample_set_answer(sample, 1, hull.painted);
    memset(&hull, 0, sizeof hull);
    hull.panels[SIDE / 2][SIDE / 2] = '#';
    paint(&hull, orders, steps);
    sample->parts[1] = drawing(&hull);
}

MODEL(.puzzle = {2019, 11}, .rounds = 200, .generate = generate)
