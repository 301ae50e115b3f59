/*
 * A mutable grid with a border that is one cell thick. Cells are addressed by index. All eight
 * neighbors of an interior cell exist, so a traversal needs no bounds checks.
 */
#ifndef KIT_PADDED_GRID_H
#define KIT_PADDED_GRID_H

#include "kit/grid.h"
#include "kit/point.h"

struct kit_padded_grid {
    char *cells; /* consecutive rows share the border cell between them */
    size_t size; /* the cell count with the border, for sizing tables that are indexed by cell */
    size_t width;
    size_t height;
};

/* Returns a grid whose `width` by `height` interior cells are all `fill`. */
struct kit_padded_grid kit_create_padded_grid(const struct kit_run *run, size_t width,
                                              size_t height, char fill, char border);

/* Returns a copy of `source`, surrounded by `border` cells. */
struct kit_padded_grid kit_pad_grid(const struct kit_run *run, const struct kit_grid *source,
                                    char border);

/*
 * Shifts the first row right by `indent` cells to restore its lost leading spaces, and adds a note.
 * The row must end with at least `indent` unused cells. Does nothing if `indent` is 0.
 */
void kit_restore_indent(const struct kit_run *run, const struct kit_padded_grid *grid,
                        size_t indent);

/* Returns the index of the cell at (`x`, `y`), where (0, 0) is the first interior cell. */
static inline size_t kit_get_cell_index(const struct kit_padded_grid *grid, size_t x, size_t y)
{
    return (y + 1) * (grid->width + 1) + x + 1;
}

/* Returns the coordinates of the cell with the index `cell`. */
static inline struct kit_point kit_get_cell_point(const struct kit_padded_grid *grid, size_t cell)
{
    return (struct kit_point){(int64_t)(cell % (grid->width + 1)) - 1,
                              (int64_t)(cell / (grid->width + 1)) - 1};
}

/*
 * Returns the amount to add to a cell index to move by `step`, such as a result of kit_get_step().
 * Negative offsets rely on unsigned wraparound.
 */
static inline size_t kit_get_cell_offset(const struct kit_padded_grid *grid, struct kit_point step)
{
    return (size_t)step.y * (grid->width + 1) + (size_t)step.x;
}

/* Returns a read-only view of the interior of `grid`. The view shares the cells of `grid`. */
static inline struct kit_grid kit_get_interior(const struct kit_padded_grid *grid)
{
    return (struct kit_grid){grid->cells + kit_get_cell_index(grid, 0, 0), grid->width,
                             grid->height};
}

/*
 * Returns the position of the only `marker` in `grid`, which must point into the input text.
 * Rejects the input unless `marker` occurs exactly once. `marker_name` is a noun for the message,
 * such as "start".
 */
struct kit_point kit_find_marker_point(struct kit_run *run, const struct kit_grid *grid,
                                       char marker, const char *marker_name);

/* Like kit_find_marker_point(), but returns the marker's index in a padded copy of `grid`. */
size_t kit_find_marker_index(struct kit_run *run, const struct kit_grid *grid, char marker,
                             const char *marker_name);

constexpr uint32_t KIT_UNREACHABLE = UINT32_MAX;

/*
 * Runs a breadth-first search from `start` that avoids `wall` cells. Returns each cell's distance
 * in steps, or KIT_UNREACHABLE, indexed by cell. The border must consist of `wall`.
 */
uint32_t *kit_compute_distances(const struct kit_run *run, const struct kit_padded_grid *grid,
                                size_t start, char wall);

#endif
