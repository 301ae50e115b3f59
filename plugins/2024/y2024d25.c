/*
 * 2024 day 25, Code Chronicle.
 *
 * For each cell of a schematic, the keys that leave it empty are one set of bits. A key fits a lock
 * if it leaves the tip of every pin empty, so a lock's keys are the intersection of one set a pin.
 */
#include "kit/grid.h"
#include "kit/kit.h"

enum { MAX_STEPS = 300'000'000 };

/* For each column of each schematic, how many cells from the top are like the top one. */
typedef KIT_ARRAY(uint32_t) depth_list;

struct schematics {
    size_t width;
    size_t height;
    depth_list locks;
    depth_list keys;
};

static uint32_t parse_column(struct kit_run *run, const struct kit_grid *grid, size_t x)
{
    char top = grid->cells[0];
    const char *kind = top == '#' ? "lock" : "key";
    if (grid->cells[x] != top)
        kit_reject_input(run, grid->cells + x, "a %s's top row must be all '%c'", kind, top);
    const char *bottom = kit_get_row(grid, grid->height - 1) + x;
    if (*bottom == top)
        kit_reject_input(run, bottom, "a %s's bottom row must have no '%c'", kind, top);
    uint32_t depth = 1;
    for (size_t y = 1; y < grid->height; y++) {
        const char *cell = kit_get_row(grid, y) + x;
        if ((*cell == top) & (depth < y))
            kit_reject_input(run, cell, "a %s's column has a gap above this cell", kind);
        depth += *cell == top;
    }
    return depth;
}

static struct schematics parse(struct kit_run *run)
{
    struct schematics all = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        struct kit_grid grid = kit_parse_grid(&scan, "#.", "'#' or '.'");
        if (all.width > 0 && (grid.width != all.width || grid.height != all.height))
            kit_reject_input(run, grid.cells,
                             "this schematic is %zu by %zu, but the first is %zu by %zu",
                             grid.width, grid.height, all.width, all.height);
        all.width = grid.width;
        all.height = grid.height;
        depth_list *list = grid.cells[0] == '#' ? &all.locks : &all.keys;
        for (size_t x = 0; x < grid.width; x++)
            KIT_PUSH(run, list, parse_column(run, &grid, x));
    } while (kit_accept_literal(&scan, "\n"));
    return all;
}

/* By column and then by row, the set of keys that leave the cell empty. */
static uint64_t *index_keys(const struct kit_run *run, const struct schematics *all, size_t words)
{
    uint64_t *sets = KIT_NEW_ZEROED(run, uint64_t, all->width * all->height * words);
    for (size_t key = 0; key < all->keys.count / all->width; key++)
        for (size_t x = 0; x < all->width; x++)
            for (size_t y = 0; y < all->keys.items[key * all->width + x]; y++)
                kit_set_bit(sets + (x * all->height + y) * words, key);
    return sets;
}

static void solve(struct kit_run *run)
{
    struct schematics all = parse(run);
    size_t words = kit_get_word_count(all.keys.count / all.width);
    if (all.locks.count * words > MAX_STEPS)
        kit_reject_input(run, nullptr, "trying the keys is beyond this solver's limit of %d steps",
                         MAX_STEPS);
    const uint64_t *sets = index_keys(run, &all, words);
    int64_t pairs = 0;
    for (size_t first = 0; first < all.locks.count; first += all.width) {
        const uint32_t *pins = all.locks.items + first;
        for (size_t word = 0; word < words; word++) {
            uint64_t fitting = UINT64_MAX;
            for (size_t x = 0; x < all.width; x++)
                fitting &= sets[(x * all.height + pins[x] - 1) * words + word];
            pairs += kit_popcount(fitting);
        }
    }
    kit_answer_int(run, 1, pairs);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .min_width = {5, 5}, .max_width = {5, 5},
     .contains = "#####\n%[#.]\n%[#.]\n%[#.]\n%[#.]\n%[#.]\n.....\n", .blank_lines = {1}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .prefix = "%[#]\n", .max_width = {1, 8},
     .blank_lines = {1}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .prefix = "%[.]\n", .max_width = {1, 8},
     .blank_lines = {1}},
};

KIT_PUZZLE(.year = 2024, .day = 25, .parts = 1, .title = "Code Chronicle")
