/*
 * 2024 day 4, Ceres Search.
 *
 * In the text, a word in any direction is letters at equal distances. One that would leave the grid
 * at a side meets a line end, so only the end of the text needs a check. The word is looked for at
 * 64 neighbouring places at once, with one bit for each.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/simd.h"

/* Bit i says whether the word starts at at[i], with its letters `step` apart. */
static uint64_t spells(const char *at, size_t step, const char *word)
{
    uint64_t starts = UINT64_MAX;
    for (size_t i = 0; word[i]; i++)
        starts &= kit_match_byte64(at + i * step, word[i]);
    return starts;
}

/* Counts XMAS along one axis, both forwards and backwards. No place starts both. */
static int64_t count_words(const struct kit_grid *grid, size_t step)
{
    size_t size = grid->height * (grid->width + 1);
    int64_t count = 0;
    for (size_t first = 0; first + 3 * step < size; first += 64) {
        const char *at = grid->cells + first;
        count += kit_popcount(spells(at, step, "XMAS") | spells(at, step, "SAMX"));
    }
    return count;
}

static int64_t part1(const struct kit_grid *grid)
{
    size_t down = grid->width + 1;
    return count_words(grid, 1) + count_words(grid, down - 1) + count_words(grid, down) +
           count_words(grid, down + 1);
}

static uint64_t spells_stroke(const char *at, size_t step)
{
    return spells(at, step, "MAS") | spells(at, step, "SAM");
}

/* A cross is known by its top left corner. */
static int64_t part2(const struct kit_grid *grid)
{
    size_t down = grid->width + 1;
    int64_t count = 0;
    for (size_t corner = 0; corner + 2 * (down + 1) < grid->height * down; corner += 64) {
        const char *at = grid->cells + corner;
        count += kit_popcount(spells_stroke(at, down + 1) & spells_stroke(at + 2, down - 1));
    }
    return count;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "A-Z.", "a capital or '.'");
    kit_answer_int(run, 1, part1(&grid));
    kit_answer_int(run, 2, part2(&grid));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[XMAS]", .height = {4}, .alphabet_size = {4}},
    {ADVENTD_POSSIBLY, .lines = "%[XMAS.]", .char_counts = {{"M", {1}}, {"S", {1}}},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2024, .day = 4, .parts = 2, .title = "Ceres Search")
