/*
 * 2025 day 7, Laboratories.
 *
 * Timelines whose particles are in the same place have the same future, so it is enough to count
 * them by column, a row at a time. A splitter is used if any timeline meets it, and it makes one
 * more of each that does.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/simd.h"

struct beams {
    kit_int128 *by_column; /* from -1 to the width, since a beam may leave by a side */
    kit_int128 timelines;
    int64_t splits;
};

static void split(struct beams *beams, size_t x)
{
    kit_int128 *here = beams->by_column + x;
    here[-1] = kit_int128_add(here[-1], *here);
    here[1] = kit_int128_add(here[1], *here);
    beams->timelines = kit_int128_add(beams->timelines, *here);
    beams->splits++;
    *here = 0;
}

/* Returns nullptr, or a splitter that would start a beam inside another, which no rule covers. */
static const char *cross_row(struct beams *beams, const char *row, size_t width)
{
    for (size_t left = 0; left < width; left += 64) {
        uint64_t splitters = kit_match_byte64(row + left, '^') & kit_make_low_mask(width - left);
        for (; splitters; splitters &= splitters - 1) {
            size_t x = left + kit_find_lowest_bit(splitters);
            if (beams->by_column[x] == 0)
                continue;
            if ((x > 0 && row[x - 1] == '^') || row[x + 1] == '^')
                return row + x;
            split(beams, x);
        }
    }
    return nullptr;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, ".^S", "'.', '^' or 'S'");
    struct kit_point start = kit_find_marker_point(run, &grid, 'S', "start");
    struct beams beams = {KIT_NEW_ZEROED(run, kit_int128, grid.width + 2) + 1, .timelines = 1};
    beams.by_column[start.x] = 1;
    for (size_t y = (size_t)start.y + 1; y < grid.height; y++) {
        const char *crowded = cross_row(&beams, kit_get_row(&grid, y), grid.width);
        if (crowded) {
            kit_report_no_answers(
                run,
                "on line %zu a splitter starts a beam inside another, and the rules "
                "do not say where it goes",
                kit_get_line_number(run, crowded));
            return;
        }
    }
    kit_answer_int(run, 1, beams.splits);
    kit_answer_int128(run, 2, beams.timelines);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.^S]", .char_counts = {{"S", {1, 1}}, {"^", {1}}}},
};

KIT_PUZZLE(.year = 2025, .day = 7, .parts = 2, .title = "Laboratories")
