/*
 * Builds a solver's picture as SVG text in the run's memory. A grid needs only one call:
 *
 *     static const struct kit_cell_style styles[] = {{"#", "fill=\"#e8eef4\""}, {0}};
 *     kit_draw_grid(run, "A maze", &grid, "#10243a", styles);
 *
 * For any other picture, check kit_is_picture_requested(), call kit_create_svg(), append the
 * content, and call kit_svg_finish().
 *
 * Nothing is escaped, so a picture may contain numbers from the input, but never its text. Prefer
 * integers, because printf() formats floating-point values according to the locale.
 */
#ifndef KIT_SVG_H
#define KIT_SVG_H

#include "kit/grid.h"

struct kit_svg {
    const struct kit_run *run;
    char *text;
    size_t length;
    size_t capacity;
};

/* The region that a picture shows, in the solver's coordinates. It must not be empty. */
struct kit_view_box {
    int64_t left;
    int64_t top;
    int64_t width;
    int64_t height;
};

static inline bool kit_is_picture_requested(const struct kit_run *run)
{
    return run->host->picture != nullptr;
}

/*
 * Starts a picture that shows `view` and a margin. The `background` color covers the color of the
 * embedding page.
 */
struct kit_svg kit_create_svg(const struct kit_run *run, const char *title,
                              struct kit_view_box view, const char *background);

/* Appends formatted markup to `svg`, or path commands if a path is open. */
KIT_PRINTF(2, 3) void kit_svg_append(struct kit_svg *svg, const char *format, ...);

/*
 * Opens a path element with the formatted attributes. Append its commands with kit_svg_append(),
 * and close it with kit_svg_end_path().
 */
KIT_PRINTF(2, 3) void kit_svg_begin_path(struct kit_svg *svg, const char *format, ...);
void kit_svg_end_path(struct kit_svg *svg);

/* The SVG `attributes` of the path that draws every cell whose value is among `characters`. */
struct kit_cell_style {
    const char *characters;
    const char *attributes;
};

/*
 * Draws each cell (x, y) of `grid` as the unit square at (x, y). `styles` are applied in order, and
 * the array ends with a zero-initialized element.
 */
void kit_svg_draw_grid(struct kit_svg *svg, const struct kit_grid *grid,
                       const struct kit_cell_style *styles);

/* Passes the finished picture to the host, or adds a note if it exceeds the size limit. */
void kit_svg_finish(struct kit_svg *svg);

/* Renders `grid` as the run's picture, if a picture was requested. See kit_svg_draw_grid(). */
void kit_draw_grid(const struct kit_run *run, const char *title, const struct kit_grid *grid,
                   const char *background, const struct kit_cell_style *styles);

#endif
