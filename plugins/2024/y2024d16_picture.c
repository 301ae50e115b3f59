/* Walls and seats are both drawn as round lines, which join the centres of neighbouring tiles. */
#include "y2024d16_picture.h"

#include "kit/svg.h"

#include <inttypes.h>

static bool holds(const struct kit_grid *grid, struct kit_point at, char tile)
{
    return (size_t)at.x < grid->width && (size_t)at.y < grid->height &&
           kit_get_row(grid, (size_t)at.y)[at.x] == tile;
}

/* Adds the lines that start at a tile. One that has no like neighbour is a dot. */
static void add_lines(struct kit_svg *svg, const struct kit_grid *grid, struct kit_point from,
                      char tile)
{
    bool alone = true;
    for (enum kit_direction way = KIT_RIGHT; way <= KIT_DOWN; way++) {
        struct kit_point step = kit_get_step(way);
        if (holds(grid, kit_move_point(from, step, -1), tile)) {
            alone = false;
            continue;
        }
        int64_t length = 0;
        while (holds(grid, kit_move_point(from, step, length + 1), tile))
            length++;
        alone = alone && length == 0;
        if (length > 0 || (alone && way == KIT_DOWN))
            kit_svg_append(svg, "M%" PRId64 " %" PRId64 "%c%" PRId64, from.x, from.y,
                           way == KIT_RIGHT ? 'h' : 'v', length);
    }
}

static void draw_tiles(struct kit_svg *svg, const struct kit_grid *grid, char tile,
                       const char *attributes)
{
    kit_svg_begin_path(svg, "fill=\"none\" stroke-linecap=\"round\" %s", attributes);
    for (struct kit_point at = {0, 0}; at.y < (int64_t)grid->height; at.y++)
        for (at.x = 0; at.x < (int64_t)grid->width; at.x++)
            if (holds(grid, at, tile))
                add_lines(svg, grid, at, tile);
    kit_svg_end_path(svg);
}

static void draw_disc(struct kit_svg *svg, struct kit_point at, const char *colour)
{
    kit_svg_append(svg,
                   "<circle cx=\"%" PRId64 "\" cy=\"%" PRId64 "\" r=\".8\" fill=\"%s\" "
                   "stroke=\"#fff\" stroke-width=\".2\"/>\n",
                   at.x, at.y, colour);
}

void draw_maze(const struct kit_run *run, const struct maze *maze)
{
    if (!kit_is_picture_requested(run))
        return;
    struct kit_grid grid = kit_get_interior(&maze->board);
    struct kit_view_box view = {0, 0, KIT_MAX((int64_t)grid.width - 1, 1),
                                KIT_MAX((int64_t)grid.height - 1, 1)};
    struct kit_svg svg =
        kit_create_svg(run, "The best paths, from the green start to the red end", view, "#10243a");
    draw_tiles(&svg, &grid, WALL, "stroke=\"#47688a\" stroke-width=\".45\"");
    draw_tiles(&svg, &grid, SEAT, "stroke=\"#ffc84a\" stroke-width=\".8\"");
    draw_disc(&svg, kit_get_cell_point(&maze->board, maze->start), "#2fb56b");
    draw_disc(&svg, kit_get_cell_point(&maze->board, maze->end), "#e5484d");
    kit_svg_finish(&svg);
}
