/* Christmas Tree Farm, with each present tried in every place and pose. Small inputs only. */
#include "support/model.h"

enum { SHAPES = 3, SIDE = 3, MAX_PRESENTS = 4, MAX_WIDTH = 6, REGIONS = 4 };

struct region {
    unsigned pictures[SHAPES]; /* a bit for each cell */
    int width;
    int length;
};

/* The cells covered with the picture's middle at x, y; or 0 if one is outside the region. */
static uint64_t cover(const struct region *region, unsigned picture, int way, int x, int y)
{
    uint64_t cells = 0;
    for (int cell = 0; cell < SIDE * SIDE; cell++) {
        int dx = (cell % SIDE - 1) * (way < 4 ? 1 : -1);
        int dy = cell / SIDE - 1;
        for (int turn = 0; turn < way % 4; turn++) {
            int old_dx = dx;
            dx = -dy;
            dy = old_dx;
        }
        if (!(picture >> cell & 1))
            continue;
        if (x + dx < 0 || x + dx >= region->width || y + dy < 0 || y + dy >= region->length)
            return 0;
        cells |= UINT64_C(1) << ((y + dy) * MAX_WIDTH + x + dx);
    }
    return cells;
}

struct placings {
    uint64_t covers[8 * (MAX_WIDTH + 2) * (MAX_WIDTH + 2)];
    int count;
};

static void list_placings(const struct region *region, unsigned picture, struct placings *placings)
{
    for (int way = 0; way < 8; way++) {
        for (int y = -1; y <= region->length; y++) {
            for (int x = -1; x <= region->width; x++) {
                uint64_t cells = cover(region, picture, way, x, y);
                if (cells)
                    placings->covers[placings->count++] = cells;
            }
        }
    }
}

static bool all_fit(const struct placings *placings, int count, uint64_t filled)
{
    for (int i = 0; count > 0 && i < placings->count; i++)
        if (!(placings->covers[i] & filled) &&
            all_fit(placings + 1, count - 1, filled | placings->covers[i]))
            return true;
    return count == 0;
}

static bool add_region(struct region region, struct sample *sample)
{
    struct random *random = &sample->random;
    region.width = random_next_int(random, 2, MAX_WIDTH);
    region.length = random_next_int(random, 2, MAX_WIDTH);
    struct placings placings[MAX_PRESENTS] = {0};
    int count = 0;
    buffer_append_format(&sample->text, "%dx%d:", region.width, region.length);
    for (int shape = 0; shape < SHAPES; shape++) {
        int quantity = random_next_int(random, 0, MIN(3, MAX_PRESENTS - count));
        buffer_append_format(&sample->text, " %d", quantity);
        while (quantity-- > 0)
            list_placings(&region, region.pictures[shape], &placings[count++]);
    }
    buffer_append_string(&sample->text, "\n");
    return all_fit(placings, count, 0);
}

/* A shape may be in pieces, or smaller than its picture. */
static void generate(struct sample *sample)
{
    struct region region = {0};
    for (int shape = 0; shape < SHAPES; shape++) {
        unsigned picture = (unsigned)random_next_int(&sample->random, 1, (1 << SIDE * SIDE) - 1);
        region.pictures[shape] = picture;
        buffer_append_format(&sample->text, "%d:\n", shape);
        for (int cell = 0; cell < SIDE * SIDE; cell++)
            buffer_append_format(&sample->text, "%c%s", picture >> cell & 1 ? '#' : '.',
                                 cell % SIDE == SIDE - 1 ? "\n" : "");
        buffer_append_string(&sample->text, "\n");
    }
    int fitting = 0;
    for (int i = 0; i < REGIONS; i++)
        fitting += add_region(region, sample);
    sample_set_answer(sample, 1, fitting);
}

MODEL(.puzzle = {2025, 12}, .rounds = 300, .generate = generate)
