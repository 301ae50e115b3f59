/* Garden Groups, by filling each region and looking at each piece of its fence. */
#include "support/model.h"

enum { MAX_SIDE = 12 };

/* Plots count from 1, and those around them have no plant. */
struct garden {
    char plants[MAX_SIDE + 2][MAX_SIDE + 2];
    bool seen[MAX_SIDE + 2][MAX_SIDE + 2];
};

struct region {
    int64_t area;
    int64_t perimeter;
    int64_t sides;
};

static void fill(struct garden *garden, struct region *region, int x, int y)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (garden->seen[y][x])
        return;
    garden->seen[y][x] = true;
    region->area++;
    char plant = garden->plants[y][x];
    for (int i = 0; i < 4; i++) {
        int dx = steps[i][0];
        int dy = steps[i][1];
        if (garden->plants[y + dy][x + dx] == plant) {
            fill(garden, region, x + dx, y + dy);
            continue;
        }
        bool fence_goes_on = garden->plants[y + dx][x - dy] == plant &&
                             garden->plants[y + dx + dy][x - dy + dx] != plant;
        region->perimeter++;
        region->sides += !fence_goes_on;
    }
}

/* Where one plant prevails, its regions have holes, and holes that touch at a corner. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct garden garden = {0};
    int width = random_next_int(random, 1, MAX_SIDE);
    int height = random_next_int(random, 1, MAX_SIDE);
    int prevalence = random_next_int(random, 0, 90);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            int plant = random_next_bool(random, prevalence) ? 0 : random_next_int(random, 0, 2);
            garden.plants[y][x] = "AZa"[plant];
        }
        buffer_append_format(&sample->text, "%s\n", &garden.plants[y][1]);
    }

    int64_t price = 0;
    int64_t bulk_price = 0;
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++) {
            struct region region = {0};
            fill(&garden, &region, x, y);
            price += region.area * region.perimeter;
            bulk_price += region.area * region.sides;
        }
    }
    sample_set_answer(sample, 1, price);
    sample_set_answer(sample, 2, bulk_price);
}

MODEL(.puzzle = {2024, 12}, .rounds = 1000, .generate = generate)
