/* Reindeer Maze, with all four headings, and scores that are improved until none can be. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_SIDE = 9, ROW = MAX_SIDE + 2, TILES = ROW * ROW, EAST = 0, NEVER = 1 << 29 };

static const int steps[4] = {1, ROW, -1, -ROW};

static bool improve(int *score, int offer)
{
    bool better = offer < *score;
    *score = MIN(*score, offer);
    return better;
}

/* The lowest scores from a tile, on which the reindeer has one of the first so many headings. */
static void spread(const bool *open, int from, int headings, int scores[TILES][4])
{
    for (int i = 0; i < TILES * 4; i++)
        scores[i / 4][i % 4] = i / 4 == from && i % 4 < headings ? 0 : NEVER;
    for (bool changed = true; changed;) {
        changed = false;
        for (int i = 0; i < TILES * 4; i++) {
            int tile = i / 4;
            int way = i % 4;
            changed |= improve(&scores[tile][(way + 1) % 4], scores[tile][way] + 1000);
            changed |= improve(&scores[tile][(way + 3) % 4], scores[tile][way] + 1000);
            if (open[tile] && open[tile + steps[way]])
                changed |= improve(&scores[tile + steps[way]][way], scores[tile][way] + 1);
        }
    }
}

/* A path from the end, turned round, is a path to it. */
static void answer(struct sample *sample, const bool *open, int start, int end)
{
    int there[TILES][4];
    int back[TILES][4];
    spread(open, start, EAST + 1, there);
    spread(open, end, 4, back);
    int best = back[start][EAST + 2];
    if (best == NEVER)
        return;
    int seats = 0;
    for (int tile = 0; tile < TILES; tile++) {
        bool on_best_path = false;
        for (int way = 0; way < 4; way++)
            on_best_path |= there[tile][way] + back[tile][(way + 2) % 4] == best;
        seats += on_best_path;
    }
    sample_set_answer(sample, 1, best);
    sample_set_answer(sample, 2, seats);
}

/* The start and the end may be anywhere, and no wall runs round the map. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int width = random_next_int(random, 2, MAX_SIDE);
    int size = width * random_next_int(random, 1, MAX_SIDE);
    int walls = random_next_int(random, 0, 40);
    char tiles[TILES] = "SE";
    for (int i = 2; i < size; i++)
        tiles[i] = random_next_bool(random, walls) ? '#' : '.';
    random_shuffle(random, tiles, (size_t)size, 1);

    bool open[TILES] = {0};
    int start = 0;
    int end = 0;
    for (int i = 0; i < size; i++) {
        int tile = (i / width + 1) * ROW + i % width + 1;
        open[tile] = tiles[i] != '#';
        start = tiles[i] == 'S' ? tile : start;
        end = tiles[i] == 'E' ? tile : end;
        buffer_append_format(&sample->text, "%c%s", tiles[i], (i + 1) % width ? "" : "\n");
    }
    answer(sample, open, start, end);
}

static void picture_shows_walls_and_both_best_paths(void **)
{
    struct outcome outcome =
        solver_run_with_picture((struct puzzle){2024, 16}, "...#\nS#E#\n...#\n", nullptr);
    assert_contains(outcome.picture, "d=\"M3 0v2M1 1v0\"");
    assert_contains(outcome.picture, "d=\"M0 0h2M0 0v2M2 0v2M0 2h2\"");
    assert_contains(outcome.picture, "cx=\"2\" cy=\"1\"");
    outcome_free(&outcome);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(picture_shows_walls_and_both_best_paths),
};

MODEL(.puzzle = {2024, 16}, .rounds = 1000, .generate = generate, EXTRA_TESTS(more))
