/* Regolith Reservoir, with every grain dropped from the source. */
#include "support/model.h"

enum { SOURCE_X = 500, DEEPEST = 490, REACH = 495 };

/* Column REACH is the source's. */
struct cave {
    bool blocked[DEEPEST + 2][2 * REACH + 1];
    int deepest;
};

/* Returns the row in which a grain comes to rest: at the latest, the one above the floor. */
static int drop(struct cave *cave)
{
    int x = REACH;
    int y = 0;
    for (; y <= cave->deepest; y++) {
        const bool *below = cave->blocked[y + 1];
        if (below[x] && below[x - 1] && below[x + 1])
            break;
        if (below[x])
            x += below[x - 1] ? 1 : -1;
    }
    cave->blocked[y][x] = true;
    return y;
}

static void pour(struct sample *sample, struct cave *cave)
{
    int grains = 0;
    for (; !cave->blocked[0][REACH]; grains++)
        if (drop(cave) > cave->deepest && !sample->parts[0])
            sample_set_answer(sample, 1, grains);
    sample_set_answer(sample, 2, grains);
}

/* Where rock may lie, and how long one line of it may be. */
struct bounds {
    int reach;
    int top;
    int bottom;
    int longest;
};

static int random_near(struct random *random, int value, int distance, int low, int high)
{
    return random_next_int(random, MAX(value - distance, low), MIN(value + distance, high));
}

static void add_path(struct sample *sample, struct cave *cave, struct bounds bounds, int lines)
{
    struct random *random = &sample->random;
    int x = random_next_int(random, -bounds.reach, bounds.reach);
    int y = random_next_int(random, bounds.top, bounds.bottom);
    buffer_append_format(&sample->text, "%d,%d", SOURCE_X + x, y);
    cave->blocked[y][REACH + x] = true;
    cave->deepest = MAX(cave->deepest, y);
    for (; lines > 0; lines--) {
        bool level = random_next_bool(random, 60);
        int to_x = level ? random_near(random, x, bounds.longest, -bounds.reach, bounds.reach) : x;
        int to_y = level ? y : random_near(random, y, bounds.longest, bounds.top, bounds.bottom);
        buffer_append_format(&sample->text, " -> %d,%d", SOURCE_X + to_x, to_y);
        while (x != to_x || y != to_y) {
            x += (to_x > x) - (to_x < x);
            y += (to_y > y) - (to_y < y);
            cave->blocked[y][REACH + x] = true;
        }
        cave->deepest = MAX(cave->deepest, y);
    }
    buffer_append_string(&sample->text, "\n");
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct cave cave = {0};
    int reach = random_next_int(random, 2, sample->round % 4 ? 12 : 60);
    const struct bounds bounds[] = {{reach, 0, random_next_int(random, 1, 45), 2 * reach},
                                    {40, 13, 170, 4},
                                    {300, 13, DEEPEST, 4}};
    const int paths[] = {random_next_int(random, 1, 8), 150, 1500};
    int most_lines = sample->size == SAMPLE_SMALL ? 3 : 24;
    for (int i = 0; i < paths[sample->size]; i++)
        add_path(sample, &cave, bounds[sample->size], random_next_int(random, 0, most_lines));
    sample->rejected = cave.blocked[0][REACH];
    pour(sample, &cave);
}

MODEL(.puzzle = {2022, 14}, .rounds = 500, .generate = generate, .supports_sizes = true)
