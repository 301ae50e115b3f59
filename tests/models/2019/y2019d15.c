/* Oxygen System, in areas with rooms and loops, where the oxygen spreads a minute at a time. */
#include "assembler.h"
#include "support/model.h"

enum { MOST_CELLS = 80 * 9, WALL = 0, OPEN, OXYGEN };

/* The relative base is the droid's place in `area`, and `steps` has the offset of each command. */
static const char program[] =
    "rebase [start]; again: in [t]; add [t] steps-1 [fetch+1]; fetch: add [0] 0 [t];"
    "rebase [t]; out {0}; jnz {0} again; mul [t] -1 [t]; rebase [t]; jz 0 again; t: data 0;";

static void spread(struct sample *sample, const int *area, int width, int size, int start)
{
    int minutes[MOST_CELLS] = {0}; /* one more than the minute in which a place fills */
    for (int cell = 0; cell < size; cell++)
        minutes[cell] = area[cell] == OXYGEN;
    int now = 0;
    for (bool spreads = true; spreads;) {
        spreads = false;
        now++;
        for (int cell = width; cell < size - width; cell++) {
            if (area[cell] == OPEN && !minutes[cell] &&
                (minutes[cell - 1] == now || minutes[cell + 1] == now ||
                 minutes[cell - width] == now || minutes[cell + width] == now)) {
                minutes[cell] = now + 1;
                spreads = true;
            }
        }
    }
    if (minutes[start]) {
        sample_set_answer(sample, 1, minutes[start] - 1);
        sample_set_answer(sample, 2, now - 1);
    }
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int sides[2] = {random_next_int(random, 4, 80), random_next_int(random, 3, 9)};
    int width = sides[sample->round % 2], size = sides[0] * sides[1];
    int area[MOST_CELLS] = {0}, inner[MOST_CELLS] = {0}, count = 0;
    int walls = random_next_int(random, 0, 30);
    for (int cell = width; cell < size - width; cell++) {
        if (cell % width != 0 && cell % width != width - 1) {
            area[cell] = random_next_bool(random, walls) ? WALL : OPEN;
            inner[count++] = cell;
        }
    }
    random_shuffle(random, inner, (size_t)count, sizeof *inner);
    area[inner[0]] = OPEN;
    area[inner[1]] = OXYGEN;

    struct buffer source = {0};
    buffer_append_format(&source, "%s start: data area+%d; steps: data %d %d -1 1; area: data",
                         program, inner[0], -width, width);
    for (int cell = 0; cell < size; cell++)
        buffer_append_format(&source, " %d", area[cell]);
    assemble(&sample->text, source.data);
    buffer_free(&source);
    spread(sample, area, width, size, inner[0]);
}

MODEL(.puzzle = {2019, 15}, .rounds = 100, .generate = generate)
