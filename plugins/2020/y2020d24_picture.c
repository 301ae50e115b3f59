/*
 * The white floor is a pattern. Black tiles and dots are markers on the corners of an invisible
 * path, so each costs only the few bytes of the step that leads to it.
 */
#include "y2020d24_picture.h"

#include "kit/svg.h"

#include <inttypes.h>

/* From centre to centre. 12/14 is within one per cent of a regular hexagon's ratio. */
enum { TILE_WIDTH = 14, ROW_HEIGHT = 12 };

static const char shapes[] =
    "<defs>\n"
    "<pattern id=\"floor\" width=\"14\" height=\"24\" patternUnits=\"userSpaceOnUse\">"
    "<path fill=\"none\" stroke=\"#ddd5c4\" d=\"M7 0v4l-7 4v8l7 4v4M7 4l7 4v8l-7 4\"/></pattern>\n"
    "<marker id=\"black\" markerUnits=\"userSpaceOnUse\" overflow=\"visible\">"
    "<path fill=\"#1c2b3a\" d=\"M0-7.4l6.5 3.7v7.4L0 7.4-6.5 3.7v-7.4z\"/></marker>\n"
    "<marker id=\"first\" markerUnits=\"userSpaceOnUse\" overflow=\"visible\">"
    "<circle fill=\"#f0762b\" r=\"4\"/></marker>\n"
    "</defs>\n";

static struct kit_point centre_of(struct kit_point tile)
{
    return (struct kit_point){tile.x * TILE_WIDTH + tile.y * (TILE_WIDTH / 2), tile.y * ROW_HEIGHT};
}

/* The reference tile and all that are marked, with two tiles to spare. */
static struct kit_view_box view_of(const struct hexagons *sets, size_t count)
{
    struct kit_box box = {0};
    for (const struct hexagons *set = sets; set < sets + count; set++)
        for (size_t i = 0; i < set->count; i++)
            box = kit_extend_box(box, centre_of(set->items[i]));
    int64_t spare = 2 * TILE_WIDTH;
    return (struct kit_view_box){box.min.x - spare, box.min.y - spare,
                                 box.max.x - box.min.x + 2 * spare,
                                 box.max.y - box.min.y + 2 * spare};
}

/* The path's two ends are at the reference tile, and get no marker. */
static void mark(struct kit_svg *svg, const char *marker, struct hexagons tiles)
{
    kit_svg_begin_path(svg, "fill=\"none\" marker-mid=\"url(#%s)\"", marker);
    kit_svg_append(svg, "M0 0");
    struct kit_point last = {0, 0};
    for (size_t i = 0; i < tiles.count; i++) {
        struct kit_point centre = centre_of(tiles.items[i]);
        if (centre.y == last.y)
            kit_svg_append(svg, "h%" PRId64, centre.x - last.x);
        else
            kit_svg_append(svg, "l%" PRId64 " %" PRId64, centre.x - last.x, centre.y - last.y);
        last = centre;
    }
    kit_svg_append(svg, "L0 0");
    kit_svg_end_path(svg);
}

void draw_floor(const struct kit_run *run, struct hexagons first, struct hexagons last)
{
    struct kit_view_box view = view_of((struct hexagons[]){first, last}, 2);
    struct kit_svg svg = kit_create_svg(
        run, "The lobby floor on the last day, with dots on the tiles that started black", view,
        "#faf6ec");
    kit_svg_append(&svg, "%s", shapes);
    kit_svg_append(&svg,
                   "<rect fill=\"url(#floor)\" x=\"%" PRId64 "\" y=\"%" PRId64 "\" width=\"%" PRId64
                   "\" height=\"%" PRId64 "\"/>\n",
                   view.left, view.top, view.width, view.height);
    mark(&svg, "black", last);
    mark(&svg, "first", first);
    kit_svg_finish(&svg);
}
