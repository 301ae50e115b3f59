/* Movie Theater, with every tile of every rectangle looked at. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { SIDE = 14, MAX_TILES = 16 };

struct tile {
    int x;
    int y;
};

struct floor {
    struct tile reds[MAX_TILES];
    int count;
    bool on_loop[SIDE][SIDE];
    int windings[SIDE][SIDE];
};

/* Each step down or up passes the tiles to its right one way or the other. */
static void walk(struct floor *floor, struct tile at, struct tile to)
{
    while (floor->on_loop[at.y][at.x] = true, at.x != to.x || at.y != to.y) {
        int down = (to.y > at.y) - (to.y < at.y);
        for (int x = at.x; x < SIDE; x++)
            floor->windings[MIN(at.y, at.y + down)][x] += down;
        at.x += (to.x > at.x) - (to.x < at.x);
        at.y += down;
    }
}

static bool is_all_coloured(const struct floor *floor, struct tile a, struct tile b)
{
    for (int y = MIN(a.y, b.y); y <= MAX(a.y, b.y); y++)
        for (int x = MIN(a.x, b.x); x <= MAX(a.x, b.x); x++)
            if (!floor->on_loop[y][x] && floor->windings[y][x] == 0)
                return false;
    return true;
}

static bool is_in_doubt(const struct floor *floor)
{
    for (int y = 0; y < SIDE; y++)
        for (int x = 0; x < SIDE; x++)
            if (!floor->on_loop[y][x] && floor->windings[y][x] && floor->windings[y][x] % 2 == 0)
                return true;
    return false;
}

/* Any loop at all: its edges may adjoin, overlap or cross. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct floor floor = {.count = 2 * random_next_int(random, 1, MAX_TILES / 2)};
    int most = random_next_int(random, 3, SIDE - 1);
    for (int i = 0; i < floor.count; i += 2) {
        floor.reds[i].x = floor.reds[i + 1].x = random_next_int(random, 0, most);
        floor.reds[i + 1].y = floor.reds[(i + 2) % floor.count].y =
            random_next_int(random, 0, most);
    }
    for (int i = 0; i < floor.count; i++) {
        buffer_append_format(&sample->text, "%d,%d\n", floor.reds[i].x, floor.reds[i].y);
        walk(&floor, floor.reds[i], floor.reds[(i + 1) % floor.count]);
    }

    int largest = 0;
    int largest_coloured = 0;
    for (int i = 0; i < floor.count; i++) {
        for (int j = 0; j < i; j++) {
            struct tile a = floor.reds[i];
            struct tile b = floor.reds[j];
            int area = (abs(a.x - b.x) + 1) * (abs(a.y - b.y) + 1);
            largest = MAX(largest, area);
            if (is_all_coloured(&floor, a, b))
                largest_coloured = MAX(largest_coloured, area);
        }
    }
    sample_set_answer(sample, 1, largest);
    if (!is_in_doubt(&floor))
        sample_set_answer(sample, 2, largest_coloured);
}

static void refuses_too_many_tiles(void **)
{
    struct buffer text = {0};
    for (int x = 0; x <= 20000; x++)
        buffer_append_format(&text, "%d,0\n", x);
    assert_rejected(solver_run((struct puzzle){2025, 9}, text.data, nullptr), "limit of 20000");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(refuses_too_many_tiles),
};

MODEL(.puzzle = {2025, 9}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
