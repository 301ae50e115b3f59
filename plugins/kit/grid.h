/* A read-only grid of characters. padded_grid.h provides a mutable grid. */
#ifndef KIT_GRID_H
#define KIT_GRID_H

#include "kit/scan.h"

struct kit_grid {
    const char *cells; /* row-major, with a stride of `width + 1` */
    size_t width;
    size_t height;
};

/*
 * Parses lines of equal length, up to a blank line or the end of the input. The grid points into
 * the input text. `alphabet` is the set of allowed characters, as in alphabet.h, and `description`
 * names them in the rejection message, such as "'#' or '.'".
 */
struct kit_grid kit_parse_grid(struct kit_scanner *scanner, const char *alphabet,
                               const char *description);

/* Like kit_parse_grid(), for an input that contains nothing but the grid. */
struct kit_grid kit_parse_single_grid(struct kit_run *run, const char *alphabet,
                                      const char *description);

/*
 * Like kit_parse_grid(), for lines of any length. Returns a copy in which short lines are padded
 * with spaces.
 */
struct kit_grid kit_parse_ragged_grid(struct kit_scanner *scanner, const char *alphabet,
                                      const char *description);

/*
 * Like kit_parse_ragged_grid(), for an input that contains nothing but the grid. Rejects a grid of
 * more than `max_cells` cells with a message that calls it `grid_name`, such as "map".
 */
struct kit_grid kit_parse_single_ragged_grid(struct kit_run *run, const char *alphabet,
                                             const char *description, const char *grid_name,
                                             size_t max_cells);

/*
 * Returns the position in the input text of the cell (`x`, `y`) of a ragged grid that starts on the
 * first line, or the end of the cell's line if the cell is padding. Use it to locate a rejection.
 */
const char *kit_locate_ragged_cell(struct kit_run *run, size_t x, size_t y);

/*
 * Adds a note that the solver restored `indent` leading spaces of line 1, which pasting often
 * drops.
 */
void kit_add_indent_note(const struct kit_run *run, size_t indent);

static inline const char *kit_get_row(const struct kit_grid *grid, size_t y)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullPointerArithm): a grid with rows has cells */
    return grid->cells + y * (grid->width + 1);
}

#endif
