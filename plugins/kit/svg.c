#include "kit/svg.h"

#include "kit/array.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

enum {
    LONGER_SIDE_PIXELS = 800, /* unless the embedding page sets a size */
    MARGINS_PER_SIDE = 40,
    INITIAL_CAPACITY = 1 << 16,
    MAX_MIB = 8,
};

static bool is_too_large(const struct kit_svg *svg)
{
    return svg->length > (size_t)MAX_MIB << 20;
}

KIT_PRINTF(2, 0)
static void append_va_list(struct kit_svg *svg, const char *format, va_list arguments)
{
    while (!is_too_large(svg)) {
        size_t available_bytes = svg->capacity - svg->length;
        va_list copy;
        va_copy(copy, arguments);
        size_t text_length =
            (size_t)vsnprintf(svg->text + svg->length, available_bytes, format, copy);
        va_end(copy);
        if (text_length < available_bytes) {
            svg->length += text_length;
            return;
        }
        svg->capacity *= 2;
        svg->text = kit_grow_array(svg->run, svg->text, svg->length, svg->capacity, 1);
    }
}

void kit_svg_append(struct kit_svg *svg, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    append_va_list(svg, format, arguments);
    va_end(arguments);
}

struct kit_svg kit_create_svg(const struct kit_run *run, const char *title,
                              struct kit_view_box view, const char *background)
{
    int64_t margin = KIT_MAX(view.width, view.height) / MARGINS_PER_SIDE + 1;
    int64_t left = view.left - margin;
    int64_t top = view.top - margin;
    int64_t width = view.width + 2 * margin;
    int64_t height = view.height + 2 * margin;
    int64_t longer_side = KIT_MAX(width, height);

    struct kit_svg svg = {run, KIT_NEW(run, char, INITIAL_CAPACITY), 0, INITIAL_CAPACITY};
    kit_svg_append(&svg, "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\"");
    kit_svg_append(&svg, " preserveAspectRatio=\"xMidYMid slice\""); /* the pixel size is rounded */
    kit_svg_append(&svg, " width=\"%" PRId64 "\" height=\"%" PRId64 "\"",
                   width * LONGER_SIDE_PIXELS / longer_side,
                   height * LONGER_SIDE_PIXELS / longer_side);
    kit_svg_append(&svg, " viewBox=\"%" PRId64 " %" PRId64 " %" PRId64 " %" PRId64 "\">\n", left,
                   top, width, height);
    kit_svg_append(&svg, "<title>%s</title>\n", title);
    kit_svg_begin_path(&svg, "fill=\"%s\"", background);
    kit_svg_append(&svg, "M%" PRId64 " %" PRId64 "h%" PRId64 "v%" PRId64 "H%" PRId64 "z", left, top,
                   width, height, left);
    kit_svg_end_path(&svg);
    return svg;
}

void kit_svg_begin_path(struct kit_svg *svg, const char *format, ...)
{
    kit_svg_append(svg, "<path ");
    va_list arguments;
    va_start(arguments, format);
    append_va_list(svg, format, arguments);
    va_end(arguments);
    kit_svg_append(svg, " d=\"");
}

void kit_svg_end_path(struct kit_svg *svg)
{
    kit_svg_append(svg, "\"/>\n");
}

/* Draws one rectangle for each run of cells in row `y` that are among `characters`. */
static void draw_row(struct kit_svg *svg, const struct kit_grid *grid, size_t y,
                     const char *characters)
{
    const char *row = kit_get_row(grid, y);
    for (size_t x = 0; x < grid->width; x++) {
        size_t start = x;
        while (x < grid->width && row[x] && strchr(characters, row[x]))
            x++;
        if (x > start)
            kit_svg_append(svg, "M%zu %zuh%zuv1h-%zuz", start, y, x - start, x - start);
    }
}

void kit_svg_draw_grid(struct kit_svg *svg, const struct kit_grid *grid,
                       const struct kit_cell_style *styles)
{
    for (; styles->characters; styles++) {
        kit_svg_begin_path(svg, "%s", styles->attributes);
        for (size_t y = 0; y < grid->height; y++)
            draw_row(svg, grid, y, styles->characters);
        kit_svg_end_path(svg);
    }
}

void kit_svg_finish(struct kit_svg *svg)
{
    kit_svg_append(svg, "</svg>\n");
    if (is_too_large(svg))
        kit_add_note(svg->run, "there is no picture: it would exceed the limit of %d MiB", MAX_MIB);
    else
        svg->run->host->picture(svg->run->host, svg->text, svg->length);
}

void kit_draw_grid(const struct kit_run *run, const char *title, const struct kit_grid *grid,
                   const char *background, const struct kit_cell_style *styles)
{
    if (!kit_is_picture_requested(run))
        return;
    struct kit_view_box view = {0, 0, (int64_t)grid->width, (int64_t)grid->height};
    struct kit_svg svg = kit_create_svg(run, title, view, background);
    kit_svg_draw_grid(&svg, grid, styles);
    kit_svg_finish(&svg);
}
