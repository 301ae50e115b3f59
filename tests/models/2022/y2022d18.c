/* Boiling Boulders, with steam that spreads until nothing changes. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_CELLS = 2400 };
enum cell { AIR, LAVA, STEAM };

struct pond {
    int length; /* along x */
    int side;
    enum cell cells[MAX_CELLS];
};

static enum cell cell_at(const struct pond *pond, int x, int y, int z)
{
    bool inside = MIN(x, MIN(y, z)) >= 0 && x < pond->length && MAX(y, z) < pond->side;
    return inside ? pond->cells[(x * pond->side + y) * pond->side + z] : STEAM;
}

static int touching(const struct pond *pond, int cell, enum cell kind)
{
    int x = cell / pond->side / pond->side;
    int y = cell / pond->side % pond->side;
    int z = cell % pond->side;
    int count = 0;
    for (int d = -1; d <= 1; d += 2)
        count += (cell_at(pond, x + d, y, z) == kind) + (cell_at(pond, x, y + d, z) == kind) +
                 (cell_at(pond, x, y, z + d) == kind);
    return count;
}

static void answer(struct sample *sample, struct pond *pond)
{
    for (bool changed = true; changed;) {
        int surface = 0;
        int exterior = 0;
        changed = false;
        for (int i = 0; i < pond->length * pond->side * pond->side; i++) {
            if (pond->cells[i] == LAVA) {
                surface += 6 - touching(pond, i, LAVA);
                exterior += touching(pond, i, STEAM);
            } else if (pond->cells[i] == AIR && touching(pond, i, STEAM)) {
                pond->cells[i] = STEAM;
                changed = true;
            }
        }
        sample_set_answer(sample, 1, surface);
        sample_set_answer(sample, 2, exterior);
    }
}

/* A few cubes far apart, lumps with pockets, and long rods. Some cubes come twice. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool rod = sample->round % 3 == 2;
    struct pond pond = {random_next_int(random, 1, rod ? 150 : 12),
                        random_next_int(random, 1, rod ? 4 : 12)};
    int shift = random_next_int(random, -20, 20);
    int most = sample->round % 3 == 0 ? 8 : 3 * pond.length * pond.side * pond.side;
    for (int count = random_next_int(random, 1, most); count > 0; count--) {
        int x = random_next_int(random, 0, pond.length - 1);
        int y = random_next_int(random, 0, pond.side - 1);
        int z = random_next_int(random, 0, pond.side - 1);
        pond.cells[(x * pond.side + y) * pond.side + z] = LAVA;
        buffer_append_format(&sample->text, "%d,%d,%d\n", x + shift, y, z - shift);
    }
    answer(sample, &pond);
}

/* Along a diagonal, clusters of six cubes that each have 30 faces outside and 6 on a pocket. */
static void takes_a_huge_box(void **)
{
    struct buffer text = {0};
    for (int at = -5'000'000; at < 5'000'000; at += 1000)
        for (int d = -1; d <= 1; d += 2)
            buffer_append_format(&text, "%d,%d,%d\n%d,%d,%d\n%d,%d,%d\n", at + d, -at, at, at,
                                 d - at, at, at, -at, at + d);
    assert_answers(solver_run((struct puzzle){2022, 18}, text.data, nullptr), "360000", "300000");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_a_huge_box),
};

MODEL(.puzzle = {2022, 18}, .rounds = 400, .generate = generate, EXTRA_TESTS(more))
