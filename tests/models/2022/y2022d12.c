/* Hill Climbing Algorithm, shortening distances until none changes. */
#include "support/model.h"

enum { WIDEST = 130, TALLEST = 540, MOST_SQUARES = WIDEST * TALLEST, FAR = MOST_SQUARES };

struct hill {
    int width;
    int squares;
    int start;
    int summit;
    int heights[MOST_SQUARES];
};

static bool shorten(const struct hill *hill, int *steps, int from, int to)
{
    bool shorter = hill->heights[to] <= hill->heights[from] + 1 && steps[from] + 1 < steps[to];
    if (shorter)
        steps[to] = steps[from] + 1;
    return shorter;
}

static void climb(struct sample *sample, int part, const struct hill *hill)
{
    int steps[MOST_SQUARES] = {0};
    for (int i = 0; i < hill->squares; i++)
        steps[i] = (part == 1 ? i == hill->start : hill->heights[i] == 'a') ? 0 : FAR;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < hill->squares; i++) {
            if (i % hill->width > 0)
                changed |= shorten(hill, steps, i, i - 1) || shorten(hill, steps, i - 1, i);
            if (i >= hill->width)
                changed |= shorten(hill, steps, i, i - hill->width) ||
                           shorten(hill, steps, i - hill->width, i);
        }
    }
    if (steps[hill->summit] < FAR)
        sample_set_answer(sample, part, steps[hill->summit]);
}

/* A ramp between two plains, with some squares out of line. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    const int widths[] = {random_next_int(random, 1, 9), 41, WIDEST};
    const int lengths[] = {random_next_int(random, 35, 45), 170, TALLEST};
    int rows = lengths[sample->size];
    struct hill hill = {.width = widths[sample->size], .squares = widths[sample->size] * rows};
    int rough_percent = sample->size == SAMPLE_SMALL ? random_next_int(random, 0, 25) : 10;
    for (int i = 0; i < hill.squares; i++) {
        int height = 'a' - 4 + i / hill.width * 35 / rows;
        if (random_next_bool(random, rough_percent))
            height += random_next_int(random, -4, 4);
        hill.heights[i] = MAX('a', MIN(height, 'z'));
    }
    hill.start = random_next_int(random, 0, hill.squares / 7);
    hill.summit = random_next_int(random, hill.squares * 5 / 6, hill.squares - 1);
    hill.heights[hill.start] = 'a';
    hill.heights[hill.summit] = 'z';

    for (int i = 0; i < hill.squares; i++) {
        int mark = i == hill.start ? 'S' : i == hill.summit ? 'E' : hill.heights[i];
        buffer_append_format(&sample->text, "%c%s", mark, (i + 1) % hill.width ? "" : "\n");
    }
    climb(sample, 1, &hill);
    climb(sample, 2, &hill);
}

MODEL(.puzzle = {2022, 12}, .rounds = 300, .generate = generate, .supports_sizes = true)
