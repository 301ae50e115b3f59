/* Chiton, with every total lowered until none can be. Small inputs only. */
#include "support/model.h"

enum { MAX_SIDE = 12, TILES = 5, FAR = 1 << 20 };

struct tile {
    int risks[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

static int risk_at(const struct tile *tile, int x, int y)
{
    int risk = tile->risks[y % tile->height][x % tile->width];
    for (int i = 0; i < x / tile->width + y / tile->height; i++)
        risk = risk == 9 ? 1 : risk + 1;
    return risk;
}

static int lowest_total(const struct tile *tile, int tiles)
{
    int width = tile->width * tiles;
    int height = tile->height * tiles;
    int totals[MAX_SIDE * TILES + 2][MAX_SIDE * TILES + 2]; /* with a border */
    for (size_t y = 0; y < LENGTH(totals); y++)
        for (size_t x = 0; x < LENGTH(totals); x++)
            totals[y][x] = FAR;
    totals[1][1] = 0;
    for (bool lowered = true; lowered;) {
        lowered = false;
        for (int y = 1; y <= height; y++) {
            for (int x = 1; x <= width; x++) {
                int around[] = {totals[y][x - 1], totals[y][x + 1], totals[y - 1][x],
                                totals[y + 1][x]};
                for (size_t i = 0; i < LENGTH(around); i++) {
                    int total = around[i] + risk_at(tile, x - 1, y - 1);
                    if (total < totals[y][x]) {
                        totals[y][x] = total;
                        lowered = true;
                    }
                }
            }
        }
    }
    return totals[height][width];
}

/* Every other cave has only ones and nines, so that the best path often turns back. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct tile tile = {.width = random_next_int(random, 1, MAX_SIDE)};
    tile.height = random_next_int(random, 1, MAX_SIDE);
    for (int y = 0; y < tile.height; y++) {
        for (int x = 0; x < tile.width; x++) {
            tile.risks[y][x] = random_next_int(random, 1, 9);
            if (sample->round % 2)
                tile.risks[y][x] = tile.risks[y][x] > 5 ? 9 : 1;
            buffer_append_format(&sample->text, "%d", tile.risks[y][x]);
        }
        buffer_append_format(&sample->text, "\n");
    }
    sample_set_answer(sample, 1, lowest_total(&tile, 1));
    sample_set_answer(sample, 2, lowest_total(&tile, TILES));
}

MODEL(.puzzle = {2021, 15}, .rounds = 200, .generate = generate)
