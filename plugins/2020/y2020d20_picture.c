#include "y2020d20_picture.h"

#include "kit/bits.h"
#include "kit/padded_grid.h"
#include "kit/svg.h"
#include "y2020d20_jigsaw.h"

/* The stroke joins the cells that meet only at a corner into one body. */
static const struct kit_cell_style paints[] = {
    {"#O", "id=\"rough\" fill=\"#17496e\""},
    {"O", "id=\"monsters\" fill=\"#ffb83d\" stroke=\"#ffb83d\" stroke-width=\".25\" "
          "stroke-linejoin=\"round\""},
    {0},
};

/* The sea as characters, turned so that the monsters are upright. */
static struct kit_grid upright(const struct kit_run *run, const struct sea *sea)
{
    struct kit_padded_grid board = kit_create_padded_grid(run, sea->side, sea->side, '.', '.');
    for (size_t y = 0; y < sea->side; y++) {
        for (size_t x = 0; x < sea->side; x++) {
            size_t u = sea->turn & MIRRORED ? sea->side - 1 - x : x;
            size_t v = sea->turn & FLIPPED ? sea->side - 1 - y : y;
            size_t bit =
                sea->turn & TRANSPOSED ? u * sea->stride * 64 + v : v * sea->stride * 64 + u;
            if (kit_test_bit(sea->rough, bit))
                board.cells[kit_get_cell_index(&board, x, y)] =
                    kit_test_bit(sea->monsters, bit) ? 'O' : '#';
        }
    }
    return kit_get_interior(&board);
}

void draw_sea(const struct kit_run *run, const struct sea *sea, size_t piece)
{
    struct kit_view_box view = {0, 0, (int64_t)sea->side, (int64_t)sea->side};
    struct kit_svg svg =
        kit_create_svg(run, "The assembled sea, with its monsters", view, "#0a2239");
    struct kit_grid grid = upright(run, sea);
    kit_svg_draw_grid(&svg, &grid, paints);

    kit_svg_begin_path(&svg,
                       "id=\"seams\" stroke=\"#7fb6dc\" stroke-opacity=\".3\" stroke-width=\".1\"");
    for (size_t at = 0; at <= sea->side; at += piece)
        kit_svg_append(&svg, "M%zu 0v%zuM0 %zuh%zu", at, sea->side, at, sea->side);
    kit_svg_end_path(&svg);
    kit_svg_finish(&svg);
}
