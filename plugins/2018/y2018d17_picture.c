/* The ground is far deeper than wide, so it is cut into columns that stand side by side. */
#include "y2018d17_picture.h"

#include "kit/svg.h"

enum { GAP = 12 };

void draw_ground(const struct kit_run *run, const struct kit_padded_grid *ground)
{
    static const struct kit_cell_style paints[] = {
        {".#|~", "fill=\"#2a2119\""},
        {"#", "fill=\"#c98f56\""},
        {"~", "fill=\"#2f7fd6\""},
        {"|", "fill=\"#b5e6ff\""},
        {0},
    };
    if (!kit_is_picture_requested(run))
        return;
    size_t pitch = ground->width + GAP;
    size_t columns = 1;
    while (columns * columns * pitch < ground->height)
        columns++;
    size_t depth = (ground->height + columns - 1) / columns;
    struct kit_padded_grid page =
        kit_create_padded_grid(run, columns * pitch - GAP, depth, ' ', ' ');
    for (size_t y = 0; y < ground->height; y++)
        memcpy(page.cells + kit_get_cell_index(&page, y / depth * pitch, y % depth),
               ground->cells + kit_get_cell_index(ground, 0, y), ground->width);
    struct kit_grid grid = kit_get_interior(&page);
    kit_draw_grid(run, "Water among the clay, in columns that go deeper from left to right", &grid,
                  "#120e0a", paints);
}
