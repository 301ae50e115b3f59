/*
 * The loop is one path through the centres of its tiles. Its inside is tinted, so that the eye can
 * follow it between the pipes to the enclosed tiles.
 */
#include "y2023d10_picture.h"

#include "kit/svg.h"

#include <inttypes.h>

enum { OUTSIDE = '.', ENCLOSED = 'I', PIPE = '-', DOWNPIPE = '|' };

/* A gap round each enclosed tile lets them be counted. */
static const char tile_pattern[] =
    "<pattern id=\"tile\" width=\"1\" height=\"1\" patternUnits=\"userSpaceOnUse\">"
    "<rect fill=\"#ffc145\" x=\".07\" y=\".07\" width=\".86\" height=\".86\" "
    "rx=\".2\"/></pattern>\n";
static const struct kit_cell_style paints[] = {{"I", "fill=\"url(#tile)\""}, {0}};

/* Marks the loop's tiles: as DOWNPIPE if they are joined to the tile below, or else as PIPE. */
static void mark_loop(struct kit_padded_grid *tiles, size_t cell, const uint8_t *ways,
                      size_t length)
{
    enum kit_direction last = ways[length - 1];
    for (size_t i = 0; i < length; last = ways[i++]) {
        tiles->cells[cell] = last == KIT_UP || ways[i] == KIT_DOWN ? DOWNPIPE : PIPE;
        cell += kit_get_cell_offset(tiles, kit_get_step(ways[i]));
    }
}

/* A line along the bottom of a row enters or leaves the loop at each downpipe. */
static void mark_enclosed(struct kit_padded_grid *tiles)
{
    bool inside = false;
    for (size_t cell = 0; cell < tiles->size; cell++) {
        inside ^= tiles->cells[cell] == DOWNPIPE;
        if (inside && tiles->cells[cell] == OUTSIDE)
            tiles->cells[cell] = ENCLOSED;
    }
}

static void add_loop(struct kit_svg *svg, struct kit_point start, const uint8_t *ways,
                     size_t length)
{
    static const char *const commands[KIT_DIRECTION_COUNT] = {"h", "v", "h-", "v-"};
    kit_svg_begin_path(svg, "fill=\"#1f6478\" stroke=\"#bfe6f0\" stroke-width=\".26\""
                            " stroke-linejoin=\"round\"");
    kit_svg_append(svg, "M%" PRId64 ".5 %" PRId64 ".5", start.x, start.y);
    for (size_t first = 0, end = 0; first < length; first = end) {
        while (end < length && ways[end] == ways[first])
            end++;
        kit_svg_append(svg, "%s%zu", commands[ways[first]], end - first);
    }
    kit_svg_append(svg, "z");
    kit_svg_end_path(svg);
}

void draw_loop(const struct kit_run *run, const struct kit_padded_grid *maze, size_t start,
               const uint8_t *ways, size_t length)
{
    struct kit_padded_grid tiles =
        kit_create_padded_grid(run, maze->width, maze->height, OUTSIDE, OUTSIDE);
    mark_loop(&tiles, start, ways, length);
    mark_enclosed(&tiles);

    struct kit_grid grid = kit_get_interior(&tiles);
    struct kit_point at = kit_get_cell_point(maze, start);
    struct kit_view_box view = {0, 0, (int64_t)maze->width, (int64_t)maze->height};
    struct kit_svg svg = kit_create_svg(
        run, "The loop, with its start in red and the tiles that it encloses in gold", view,
        "#0d1b2a");
    kit_svg_append(&svg, "%s", tile_pattern);
    add_loop(&svg, at, ways, length);
    kit_svg_draw_grid(&svg, &grid, paints);

    /* The start's dot grows with the maze, so that it can still be found. */
    int64_t tenths = KIT_MAX(view.width, view.height) / 16 + 3;
    kit_svg_append(&svg,
                   "<circle fill=\"#ff4d5a\" stroke=\"#fff\" stroke-width=\".16\" cx=\"%" PRId64
                   ".5\" cy=\"%" PRId64 ".5\" r=\"%" PRId64 ".%" PRId64 "\"/>\n",
                   at.x, at.y, tenths / 10, tenths % 10);
    kit_svg_finish(&svg);
}
