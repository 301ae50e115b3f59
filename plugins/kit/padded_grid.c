#include "kit/padded_grid.h"

static struct kit_padded_grid allocate_filled_grid(const struct kit_run *run, size_t width,
                                                   size_t height, char border)
{
    size_t size = (height + 2) * (width + 1) + 1;
    size_t padded_size = size + ADVENTD_TEXT_PADDING; /* for vector loads, as in the input */
    return (struct kit_padded_grid){memset(KIT_NEW(run, char, padded_size), border, padded_size),
                                    size, width, height};
}

struct kit_padded_grid kit_create_padded_grid(const struct kit_run *run, size_t width,
                                              size_t height, char fill, char border)
{
    struct kit_padded_grid grid = allocate_filled_grid(run, width, height, border);
    for (size_t y = 0; y < height; y++)
        memset(grid.cells + kit_get_cell_index(&grid, 0, y), fill, width);
    return grid;
}

struct kit_padded_grid kit_pad_grid(const struct kit_run *run, const struct kit_grid *source,
                                    char border)
{
    struct kit_padded_grid grid = allocate_filled_grid(run, source->width, source->height, border);
    for (size_t y = 0; y < source->height; y++)
        memcpy(grid.cells + kit_get_cell_index(&grid, 0, y), kit_get_row(source, y), source->width);
    return grid;
}

void kit_restore_indent(const struct kit_run *run, const struct kit_padded_grid *grid,
                        size_t indent)
{
    if (indent == 0)
        return;
    char *row = grid->cells + kit_get_cell_index(grid, 0, 0);
    memmove(row + indent, row, grid->width - indent);
    memset(row, ' ', indent);
    kit_add_indent_note(run, indent);
}

struct kit_point kit_find_marker_point(struct kit_run *run, const struct kit_grid *grid,
                                       char marker, const char *marker_name)
{
    const char *end = kit_get_row(grid, grid->height);
    const char *first = memchr(grid->cells, marker, (size_t)(end - grid->cells));
    if (!first)
        kit_reject_input(run, nullptr, "the map has no '%c' to mark the %s", marker, marker_name);
    const char *second = memchr(first + 1, marker, (size_t)(end - first - 1));
    if (second)
        kit_reject_input(run, second, "the map has a second '%c', but can have only one %s", marker,
                         marker_name);
    int64_t stride = (int64_t)grid->width + 1;
    return (struct kit_point){(first - grid->cells) % stride, (first - grid->cells) / stride};
}

size_t kit_find_marker_index(struct kit_run *run, const struct kit_grid *grid, char marker,
                             const char *marker_name)
{
    struct kit_point point = kit_find_marker_point(run, grid, marker, marker_name);
    return kit_get_cell_index(&(struct kit_padded_grid){.width = grid->width}, (size_t)point.x,
                              (size_t)point.y);
}

uint32_t *kit_compute_distances(const struct kit_run *run, const struct kit_padded_grid *grid,
                                size_t start, char wall)
{
    uint32_t *distances = KIT_NEW(run, uint32_t, grid->size);
    memset(distances, 0xFF, grid->size * sizeof *distances);
    uint32_t *queue = KIT_NEW(run, uint32_t, grid->size);
    size_t queue_length = 0;
    queue[queue_length++] = (uint32_t)start;
    distances[start] = 0;
    for (size_t i = 0; i < queue_length; i++) {
#pragma GCC unroll 4
        for (enum kit_direction direction = 0; direction < KIT_DIRECTION_COUNT; direction++) {
            size_t next = queue[i] + kit_get_cell_offset(grid, kit_get_step(direction));
            if (grid->cells[next] != wall && distances[next] == KIT_UNREACHABLE) {
                distances[next] = distances[queue[i]] + 1;
                queue[queue_length++] = (uint32_t)next;
            }
        }
    }
    return distances;
}
