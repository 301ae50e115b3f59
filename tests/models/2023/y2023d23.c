/* A Long Walk, trying every hike a tile at a time. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MAX_SIDE = 11 };

struct map {
    char tiles[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

/* The most steps from a tile to the bottom row, or -1. */
static int longest(struct map *map, int x, int y, bool icy)
{
    static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    if (x < 0 || x >= map->width || y < 0 || map->tiles[y][x] == '#')
        return -1;
    if (y == map->height - 1)
        return 0;
    char tile = map->tiles[y][x];
    int best = -1;
    map->tiles[y][x] = '#';
    for (int way = 0; way < 4; way++) {
        if (icy && tile != '.' && tile != ">v<^"[way])
            continue;
        int rest = longest(map, x + steps[way][0], y + steps[way][1], icy);
        best = rest < 0 ? best : MAX(best, rest + 1);
    }
    map->tiles[y][x] = tile;
    return best;
}

/* Small maps are open fields, and larger ones have a tree on each odd tile of each odd row. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool lattice = sample->round % 2;
    struct map map = {.width = random_next_int(random, 1, lattice ? MAX_SIDE : 6),
                      .height = random_next_int(random, 2, lattice ? MAX_SIDE : 7)};
    int forest = random_next_int(random, 0, 20);
    int slopes = random_next_int(random, 0, 25);
    memset(map.tiles, '#', sizeof map.tiles);
    for (int y = 1; y < map.height - 1; y++)
        for (int x = 0; x < map.width; x++)
            if (!(lattice && x % 2 == 1 && y % 2 == 0) && !random_next_bool(random, forest))
                map.tiles[y][x] =
                    ".>v<^"[random_next_bool(random, slopes) * random_next_int(random, 1, 4)];
    int start = random_next_int(random, 0, map.width - 1);
    map.tiles[0][start] = '.';
    map.tiles[map.height - 1][random_next_int(random, 0, map.width - 1)] = '.';

    for (int y = 0; y < map.height; y++)
        buffer_append_format(&sample->text, "%.*s\n", map.width, map.tiles[y]);
    for (int part = 1; part <= 2; part++) {
        int steps = longest(&map, start, 0, part == 1);
        if (steps >= 0)
            sample_set_answer(sample, part, steps);
    }
}

/* A field that is entered at its top left and left at its bottom right. */
static struct outcome cross_field(int width, int height, const char *tile)
{
    struct buffer text = {0};
    for (int y = -1; y <= height; y++) {
        for (int x = 0; x < width; x++) {
            bool gate = x == (y < 0 ? 0 : width - 1);
            buffer_append_string(&text, y >= 0 && y < height ? tile : gate ? "." : "#");
        }
        buffer_append_string(&text, "\n");
    }
    struct outcome outcome = solver_run((struct puzzle){2023, 23}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* A hike can wind through every tile of a field with an odd side. */
static void sweeps_along_the_longer_side(void **)
{
    assert_answers(cross_field(501, 5, "v"), nullptr, "2506");
    assert_answers(cross_field(5, 501, "v"), nullptr, "2506");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(sweeps_along_the_longer_side),
};

MODEL(.puzzle = {2023, 23}, .rounds = 600, .generate = generate, EXTRA_TESTS(more))
