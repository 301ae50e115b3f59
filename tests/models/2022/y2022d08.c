/* Treetop Tree House, looking from every tree in all four directions. */
#include "base/strings.h"
#include "support/model.h"
#include "support/solver.h"

enum { LONGEST_SIDE = 313 };

struct forest {
    int width;
    int height;
    uint8_t trees[LONGEST_SIDE][LONGEST_SIDE];
};

/* Returns the viewing distance, and sets `visible` if every tree up to the edge is shorter. */
static int look(const struct forest *forest, int x, int y, int dx, int dy, bool *visible)
{
    int own = forest->trees[y][x];
    for (int seen = 0;; seen++) {
        x += dx;
        y += dy;
        if (x < 0 || x >= forest->width || y < 0 || y >= forest->height) {
            *visible = true;
            return seen;
        }
        if (forest->trees[y][x] >= own)
            return seen + 1;
    }
}

static void survey(struct sample *sample, const struct forest *forest)
{
    int count = 0;
    int best = 0;
    for (int y = 0; y < forest->height; y++) {
        for (int x = 0; x < forest->width; x++) {
            bool visible = false;
            int score = look(forest, x, y, 1, 0, &visible) * look(forest, x, y, -1, 0, &visible) *
                        look(forest, x, y, 0, 1, &visible) * look(forest, x, y, 0, -1, &visible);
            count += visible;
            best = MAX(best, score);
        }
    }
    sample_set_answer(sample, 1, count);
    sample_set_answer(sample, 2, best);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int longest = sample->round % 2 ? 70 : 6;
    const int widths[] = {random_next_int(random, 1, longest), 99, LONGEST_SIDE};
    bool small = sample->size == SAMPLE_SMALL;
    struct forest forest = {.width = widths[sample->size]};
    forest.height = small ? random_next_int(random, 1, longest) : forest.width;
    int planted_percent = small ? random_next_int(random, 1, 100) : 100;
    for (int y = 0; y < forest.height; y++) {
        for (int x = 0; x < forest.width; x++) {
            if (random_next_bool(random, planted_percent))
                forest.trees[y][x] = (uint8_t)random_next_int(random, 0, 9);
            buffer_append_format(&sample->text, "%d", forest.trees[y][x]);
        }
        buffer_append_string(&sample->text, "\n");
    }
    survey(sample, &forest);
}

/* Three rows of zeros, with one tall tree in the second column of the second row. */
static struct outcome solve_strip(int width)
{
    char *text = string_format("%0*d\n09%0*d\n%0*d\n", width, 0, width - 2, 0, width, 0);
    struct outcome outcome = solver_run((struct puzzle){2022, 8}, text, nullptr);
    free(text);
    return outcome;
}

static void sees_along_a_side_beyond_16_bits(void **)
{
    /* Part 1: the rim, and the tall tree */
    assert_answers(solve_strip(100'000), "200003", "99998");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(sees_along_a_side_beyond_16_bits),
};

MODEL(.puzzle = {2022, 8}, .rounds = 150, .generate = generate, .supports_sizes = true,
      EXTRA_TESTS(more))
