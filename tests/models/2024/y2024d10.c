/* Hoof It, by walking every trail to its end. */
#include "support/model.h"

enum { MAX_SIDE = 14 };

struct map {
    char heights[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

struct tally {
    bool reached[MAX_SIDE][MAX_SIDE];
    int summits;
    int trails;
};

static void walk(const struct map *map, int x, int y, int wanted, struct tally *tally)
{
    if (x < 0 || x >= map->width || y < 0 || y >= map->height || map->heights[y][x] != wanted)
        return;
    if (wanted == '9') {
        tally->summits += !tally->reached[y][x];
        tally->reached[y][x] = true;
        tally->trails++;
        return;
    }
    walk(map, x + 1, y, wanted + 1, tally);
    walk(map, x - 1, y, wanted + 1, tally);
    walk(map, x, y + 1, wanted + 1, tally);
    walk(map, x, y - 1, wanted + 1, tally);
}

/* Ridges and valleys run diagonally, so that trails fork and meet again. Some cells are noise. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct map map = {.width = random_next_int(random, 1, MAX_SIDE)};
    map.height = random_next_int(random, 1, MAX_SIDE);
    int phase = random_next_int(random, 0, 17);
    for (int y = 0; y < map.height; y++) {
        for (int x = 0; x < map.width; x++) {
            int height = abs((x + y + phase) % 18 - 9);
            bool noise = random_next_bool(random, 15);
            map.heights[y][x] = "0123456789."[noise ? random_next_int(random, 0, 10) : height];
        }
        buffer_append_format(&sample->text, "%.*s\n", map.width, map.heights[y]);
    }

    int scores = 0;
    int ratings = 0;
    for (int cell = 0; cell < map.width * map.height; cell++) {
        struct tally tally = {0};
        walk(&map, cell % map.width, cell / map.width, '0', &tally);
        scores += tally.summits;
        ratings += tally.trails;
    }
    sample_set_answer(sample, 1, scores);
    sample_set_answer(sample, 2, ratings);
}

MODEL(.puzzle = {2024, 10}, .rounds = 300, .generate = generate)
