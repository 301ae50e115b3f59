/*
 * 2023 day 13, Point of Incidence.
 *
 * A flaw is a pair of cells that face each other across a line and differ. A mirror has none.
 * Changing one cell mends at most one flaw of a line, so the lines that a smudge hides are those
 * with exactly one. Counting stops at the second flaw, which for most lines comes at once.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { PARTS = 2, TOO_MANY_FLAWS = 2, MAX_COMPARISONS = 1 << 27 };

/* A pattern seen as a stack of slices, which are its rows or its columns. */
struct view {
    const char *cells;
    size_t slices;
    size_t slice_stride;
    size_t length; /* of a slice */
    size_t cell_stride;
    int64_t weight; /* of each slice before the mirror */
};

struct summary {
    int64_t sum;
    const char *pattern; /* the first that does not have exactly one mirror */
    const char *fault;
};

/* The flaws of the line that has `before` slices before it, up to TOO_MANY_FLAWS. */
static size_t count_flaws(const struct view *view, size_t before, size_t *comparisons)
{
    size_t flaws = 0;
    size_t reach = KIT_MIN(before, view->slices - before);
    for (size_t away = 0; away < reach; away++) {
        const char *slice = view->cells + (before - 1 - away) * view->slice_stride;
        const char *image = view->cells + (before + away) * view->slice_stride;
        *comparisons += view->length;
        for (size_t i = 0; i < view->length; i++) {
            flaws += slice[i * view->cell_stride] != image[i * view->cell_stride];
            if (flaws == TOO_MANY_FLAWS)
                return flaws;
        }
    }
    return flaws;
}

/* Offers each line to the mirrors that have its number of flaws. */
static void find_mirrors(struct kit_run *run, struct view view,
                         struct kit_unique_answer mirrors[PARTS], size_t *comparisons)
{
    for (size_t before = 1; before < view.slices; before++) {
        size_t flaws = count_flaws(&view, before, comparisons);
        if (flaws < TOO_MANY_FLAWS)
            kit_add_candidate(&mirrors[flaws], view.weight * (int64_t)before);
        if (*comparisons > MAX_COMPARISONS)
            kit_reject_input(
                run, view.cells,
                "the patterns up to here are beyond this solver's limit of %d comparisons",
                MAX_COMPARISONS);
    }
}

static void add_pattern(struct summary *summary, const char *pattern,
                        struct kit_unique_answer mirrors)
{
    if (mirrors.count == 1) {
        summary->sum += mirrors.values[0];
    } else if (!summary->pattern) {
        summary->pattern = pattern;
        summary->fault = mirrors.count == 0 ? "no line" : "several lines";
    }
}

static void answer(const struct kit_run *run, int part, struct summary summary, const char *how)
{
    if (summary.pattern)
        kit_report_no_answer(run, part, "the pattern at line %zu has %s of reflection%s",
                             kit_get_line_number(run, summary.pattern), summary.fault, how);
    else
        kit_answer_int(run, part, summary.sum);
}

static void solve(struct kit_run *run)
{
    struct summary summaries[PARTS] = {0};
    size_t comparisons = 0;
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        struct kit_grid grid = kit_parse_grid(&scan, "#.", "'#' or '.'");
        size_t stride = grid.width + 1;
        struct view columns = {grid.cells, grid.width, 1, grid.height, stride, .weight = 1};
        struct view rows = {grid.cells, grid.height, stride, grid.width, 1, .weight = 100};
        struct kit_unique_answer mirrors[PARTS] = {0};
        find_mirrors(run, columns, mirrors, &comparisons);
        find_mirrors(run, rows, mirrors, &comparisons);
        for (size_t i = 0; i < PARTS; i++)
            add_pattern(&summaries[i], grid.cells, mirrors[i]);
    } while (kit_accept_literal(&scan, "\n"));
    answer(run, 1, summaries[0], "");
    answer(run, 2, summaries[1], " that one smudge could hide");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .blank_lines = {70, 130}, .max_width = {11, 25}},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .blank_lines = {1}, .max_width = {6, 500},
     .alphabet_size = {2, 2}},
};

KIT_PUZZLE(.year = 2023, .day = 13, .parts = 2, .title = "Point of Incidence")
