/* Point of Incidence, with every cell tried as the smudge. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_SIDE = 6, ROWS = MAX_SIDE /* the bit of the line above row 0 */ };

struct pattern {
    bool rock[MAX_SIDE][MAX_SIDE];
    int width;
    int height;
};

/* Bit x stands for the line left of column x, and bit ROWS + y for the one above row y. */
static unsigned mirrors_of(const struct pattern *pattern)
{
    unsigned lines = ((1U << pattern->width) - 2) | ((1U << pattern->height) - 2) << ROWS;
    for (int y = 0; y < pattern->height; y++) {
        for (int x = 0; x < pattern->width; x++) {
            for (int other = x + 1; other < pattern->width; other += 2)
                if (pattern->rock[y][x] != pattern->rock[y][other])
                    lines &= ~(1U << (x + other + 1) / 2);
            for (int other = y + 1; other < pattern->height; other += 2)
                if (pattern->rock[y][x] != pattern->rock[other][x])
                    lines &= ~(1U << (ROWS + (y + other + 1) / 2));
        }
    }
    return lines;
}

static unsigned mirrors_after_fix(struct pattern pattern)
{
    unsigned lines = 0;
    for (int y = 0; y < pattern.height; y++) {
        for (int x = 0; x < pattern.width; x++) {
            pattern.rock[y][x] = !pattern.rock[y][x];
            lines |= mirrors_of(&pattern);
            pattern.rock[y][x] = !pattern.rock[y][x];
        }
    }
    return lines & ~mirrors_of(&pattern);
}

/* It is 0 unless there is exactly one line. */
static int summary_of(unsigned lines)
{
    for (int bit = 0; bit < 2 * MAX_SIDE; bit++)
        if (lines == 1U << bit)
            return bit < ROWS ? bit : 100 * (bit - ROWS);
    return 0;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct pattern pattern = {.width = random_next_int(random, 1, MAX_SIDE)};
    pattern.height = random_next_int(random, 1, MAX_SIDE);
    int density = random_next_int(random, 10, 50);
    for (int y = 0; y < pattern.height; y++) {
        for (int x = 0; x < pattern.width; x++) {
            pattern.rock[y][x] = random_next_bool(random, density);
            buffer_append_string(&sample->text, pattern.rock[y][x] ? "#" : ".");
        }
        buffer_append_string(&sample->text, "\n");
    }
    int summaries[] = {summary_of(mirrors_of(&pattern)), summary_of(mirrors_after_fix(pattern))};
    for (int i = 0; i < 2; i++)
        if (summaries[i] > 0)
            sample_set_answer(sample, i + 1, summaries[i]);
}

/* In one long row of ash, every line has to be followed to the edge. */
static void limits_its_comparisons(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 40000; i++)
        buffer_append_string(&text, ".");
    buffer_append_string(&text, "\n");
    assert_rejected(solver_run((struct puzzle){2023, 13}, text.data, nullptr),
                    "limit of 134217728 comparisons");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_its_comparisons),
};

MODEL(.puzzle = {2023, 13}, .rounds = 2000, .generate = generate, EXTRA_TESTS(more))
