/* Each robot is a dot, which is a line of no length with round ends. Its place gives its colour. */
#include "y2024d14_picture.h"

#include "kit/svg.h"

#include <inttypes.h>

enum role { SNOW, FRAME, TREE, ROLES };

static const char *const strokes[ROLES] = {
    [SNOW] = "stroke=\"#dfeaf5\" stroke-width=\".6\"",
    [FRAME] = "stroke=\"#ffc84a\" stroke-width=\"1.1\"",
    [TREE] = "stroke=\"#3ed07f\" stroke-width=\"1.1\"",
};

static enum role role_at(struct kit_box frame, struct kit_point at)
{
    int64_t depth = KIT_MIN(at.x - frame.min.x, frame.max.x - at.x);
    depth = KIT_MIN(depth, at.y - frame.min.y);
    depth = KIT_MIN(depth, frame.max.y - at.y);
    if (depth == 0)
        return FRAME;
    return depth < 0 ? SNOW : TREE;
}

void draw_room(const struct kit_run *run, const struct kit_padded_grid *room, struct kit_box frame)
{
    if (!kit_is_picture_requested(run))
        return;
    struct kit_view_box view = {0, 0, (int64_t)room->width - 1, (int64_t)room->height - 1};
    struct kit_svg svg =
        kit_create_svg(run, "The robots when they first show a picture", view, "#10243a");
    for (enum role role = SNOW; role < ROLES; role++) {
        kit_svg_begin_path(&svg, "stroke-linecap=\"round\" %s", strokes[role]);
        for (size_t cell = 0; cell < room->size; cell++) {
            if (room->cells[cell] != ROBOT)
                continue;
            struct kit_point at = kit_get_cell_point(room, cell);
            if (role_at(frame, at) == role)
                kit_svg_append(&svg, "M%" PRId64 " %" PRId64 "h0", at.x, at.y);
        }
        kit_svg_end_path(&svg);
    }
    kit_svg_finish(&svg);
}
