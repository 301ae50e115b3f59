/* Parabolic Reflector Dish, by rolling each rock a cell at a time and keeping every state. */
#include "support/model.h"

#include <string.h>

enum { MAX_SIDE = 16, SPINS = 1'000'000'000 };

/* Cubes fill all that is not platform. */
struct platform {
    char cells[MAX_SIDE + 2][MAX_SIDE + 2];
};

static void tilt(struct platform *platform, int dx, int dy)
{
    for (bool moved = true; moved;) {
        moved = false;
        for (int y = 1; y <= MAX_SIDE; y++) {
            for (int x = 1; x <= MAX_SIDE; x++) {
                if (platform->cells[y][x] == 'O' && platform->cells[y + dy][x + dx] == '.') {
                    platform->cells[y][x] = '.';
                    platform->cells[y + dy][x + dx] = 'O';
                    moved = true;
                }
            }
        }
    }
}

static int64_t load_of(const struct platform *platform, int height)
{
    int64_t load = 0;
    for (int y = 1; y <= height; y++)
        for (int x = 1; x <= MAX_SIDE; x++)
            load += platform->cells[y][x] == 'O' ? height + 1 - y : 0;
    return load;
}

static struct platform after_all_spins(struct platform platform)
{
    ARRAY(struct platform) states = {0};
    size_t first = 0;
    while (first == states.count) {
        ARRAY_PUSH(&states, platform);
        tilt(&platform, 0, -1);
        tilt(&platform, -1, 0);
        tilt(&platform, 0, 1);
        tilt(&platform, 1, 0);
        first = 0;
        while (first < states.count &&
               memcmp(&states.items[first], &platform, sizeof platform) != 0)
            first++;
    }
    platform = states.items[first + (SPINS - first) % (states.count - first)];
    free(states.items);
    return platform;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int least = sample->round % 4 == 0 ? 1 : MAX_SIDE / 2;
    int width = random_next_int(random, least, MAX_SIDE);
    int height = random_next_int(random, least, MAX_SIDE);
    int cubes = random_next_int(random, 0, 30);
    int rocks = random_next_int(random, 0, 80);
    struct platform platform;
    memset(&platform, '#', sizeof platform);
    for (int y = 1; y <= height; y++) {
        for (int x = 1; x <= width; x++)
            if (!random_next_bool(random, cubes))
                platform.cells[y][x] = random_next_bool(random, rocks) ? 'O' : '.';
        buffer_append_format(&sample->text, "%.*s\n", width, &platform.cells[y][1]);
    }
    struct platform last = after_all_spins(platform);
    tilt(&platform, 0, -1);
    sample_set_answer(sample, 1, load_of(&platform, height));
    sample_set_answer(sample, 2, load_of(&last, height));
}

MODEL(.puzzle = {2023, 14}, .rounds = 300, .generate = generate)
