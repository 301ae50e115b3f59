/* The Floor Will Be Lava, by following each beam from the edge afresh, a tile at a time. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_SIDE = 14 };

struct cave {
    char tiles[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
    unsigned beams[MAX_SIDE][MAX_SIDE]; /* a bit for each direction in which one came in */
};

/* Returns the number of tiles that are newly energized. */
static int enter(struct cave *cave, int x, int y, int dx, int dy)
{
    unsigned beam = 1U << (4 + 3 * dy + dx);
    if (x < 0 || x >= cave->width || y < 0 || y >= cave->height || cave->beams[y][x] & beam)
        return 0;
    int count = cave->beams[y][x] == 0;
    cave->beams[y][x] |= beam;
    char tile = cave->tiles[y][x];
    bool splits = tile == (dx ? '|' : '-');
    if (tile == '\\' || splits)
        count += enter(cave, x + dy, y + dx, dy, dx);
    if (tile == '/' || splits)
        count += enter(cave, x - dy, y - dx, -dy, -dx);
    else if (tile != '\\')
        count += enter(cave, x + dx, y + dy, dx, dy);
    return count;
}

static int energized(struct cave cave, int x, int y, int dx, int dy)
{
    return enter(&cave, x, y, dx, dy);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct cave cave = {.width = random_next_int(random, 1, MAX_SIDE)};
    cave.height = random_next_int(random, 1, MAX_SIDE);
    int full = random_next_int(random, 5, 100);
    int mirrors = random_next_int(random, 0, 100);
    for (int y = 0; y < cave.height; y++) {
        for (int x = 0; x < cave.width; x++) {
            const char *kinds = random_next_bool(random, mirrors) ? "/\\" : "|-";
            kinds = random_next_bool(random, full) ? kinds : "..";
            cave.tiles[y][x] = kinds[random_next_int(random, 0, 1)];
        }
        buffer_append_format(&sample->text, "%.*s\n", cave.width, cave.tiles[y]);
    }
    int most = 0;
    for (int i = 0; i < MAX_SIDE; i++) {
        int counts[] = {energized(cave, 0, i, 1, 0), energized(cave, cave.width - 1, i, -1, 0),
                        energized(cave, i, 0, 0, 1), energized(cave, i, cave.height - 1, 0, -1)};
        for (size_t side = 0; side < LENGTH(counts); side++)
            most = MAX(most, counts[side]);
    }
    sample_set_answer(sample, 1, energized(cave, 0, 0, 1, 0));
    sample_set_answer(sample, 2, most);
}

static void refuses_a_huge_grid(void **)
{
    struct buffer text = {0};
    for (int i = 0; i <= 1 << 18; i++)
        buffer_append_string(&text, "................\n");
    assert_rejected(solver_run((struct puzzle){2023, 16}, text.data, nullptr),
                    "limit of 4194304 tiles");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(refuses_a_huge_grid),
};

MODEL(.puzzle = {2023, 16}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
