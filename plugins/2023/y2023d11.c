/*
 * 2023 day 11, Cosmic Expansion.
 *
 * A distance is the sum of one along each axis, so rows and columns are treated apart. The step
 * from one line to the next lies on the path of every pair that has a galaxy on each side of it.
 * Counting those pairs for each step adds up all distances without looking at any pair.
 */
#include "kit/grid.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/simd.h"

enum { DEFAULT_FACTOR = 1'000'000, EXAMPLE_SIZE = 20 /* at most */ };

static const struct adventd_param params[] = {
    KIT_PARAM("factor", DEFAULT_FACTOR, 1, 1'000'000'000'000'000'000,
              "how many lines an empty one becomes in part 2"),
};

struct image {
    size_t width;
    size_t height;
    int64_t galaxies;
    int64_t *in_column;
    int64_t *in_row;
};

/* The steps of all paths together, by the kind of line that they leave. */
struct steps {
    kit_int128 occupied;
    kit_int128 empty;
};

static struct image parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.", "'#' or '.'");
    struct image image = {.width = grid.width, .height = grid.height};
    image.in_column = KIT_NEW_ZEROED(run, int64_t, grid.width);
    image.in_row = KIT_NEW_ZEROED(run, int64_t, grid.height);
    for (size_t y = 0; y < grid.height; y++) {
        for (size_t x = 0; x < grid.width; x += 64) {
            uint64_t found = kit_match_byte64(kit_get_row(&grid, y) + x, '#') &
                             kit_make_low_mask(grid.width - x);
            for (; found; found &= found - 1) {
                image.in_column[x + kit_find_lowest_bit(found)]++;
                image.in_row[y]++;
            }
        }
        image.galaxies += image.in_row[y];
    }
    return image;
}

static void count_steps(struct steps *steps, const int64_t *in_line, size_t lines, int64_t galaxies)
{
    int64_t behind = 0;
    for (size_t i = 0; i < lines; i++) {
        behind += in_line[i];
        kit_int128 pairs = (kit_int128)behind * (galaxies - behind);
        if (in_line[i] > 0)
            steps->occupied += pairs;
        else
            steps->empty += pairs;
    }
}

static kit_int128 total_length(struct steps steps, int64_t factor)
{
    return kit_int128_add(steps.occupied, kit_int128_multiply(steps.empty, factor));
}

static void solve(struct kit_run *run)
{
    struct image image = parse(run);
    struct steps steps = {0};
    count_steps(&steps, image.in_column, image.width, image.galaxies);
    count_steps(&steps, image.in_row, image.height, image.galaxies);

    int64_t factor = kit_get_param(run, "factor");
    kit_answer_int128(run, 1, total_length(steps, 2));
    kit_answer_int128(run, 2, total_length(steps, factor));
    if (factor == DEFAULT_FACTOR && KIT_MAX(image.width, image.height) <= EXAMPLE_SIZE)
        kit_add_note(run, "part 2 makes each empty line a million; %s, or with 100",
                     KIT_EXAMPLE_ADVICE("2023/11", "--param factor=10"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {125, 155}, .max_width = {125, 155},
     .alphabet_size = {2, 2}, .char_counts = {{"#", {200, 1000}}}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .layout = KIT_RECTANGLE, .alphabet_size = {2, 2}},
};

KIT_PUZZLE(.year = 2023, .day = 11, .parts = 2, .title = "Cosmic Expansion", KIT_PARAMS(params))
