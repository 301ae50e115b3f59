#include "kit/grid.h"

#include "kit/alphabet.h"

enum { MAX_RAGGED_CELLS = 1 << 28 };

struct kit_grid kit_parse_grid(struct kit_scanner *scanner, const char *alphabet,
                               const char *description)
{
    struct kit_grid grid = {.cells = scanner->cursor};
    do {
        const char *row = scanner->cursor;
        size_t width = kit_parse_line(scanner, alphabet, description).length;
        if (grid.height > 0 && width != grid.width)
            kit_reject_input(scanner->run, row + KIT_MIN(width, grid.width),
                             "this row has %zu cells, but the first has %zu", width, grid.width);
        grid.width = width;
        grid.height++;
    } while (kit_has_input(scanner) && *scanner->cursor != '\n');
    return grid;
}

struct kit_grid kit_parse_single_grid(struct kit_run *run, const char *alphabet,
                                      const char *description)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_grid grid = kit_parse_grid(&scanner, alphabet, description);
    kit_expect_end(&scanner);
    return grid;
}

struct kit_grid kit_parse_ragged_grid(struct kit_scanner *scanner, const char *alphabet,
                                      const char *description)
{
    struct kit_scanner second_pass = *scanner;
    struct kit_grid grid = {0};
    do {
        size_t width = kit_parse_line(scanner, alphabet, description).length;
        grid.width = KIT_MAX(grid.width, width);
        if (++grid.height * grid.width > MAX_RAGGED_CELLS)
            kit_reject_input(
                scanner->run, scanner->cursor - 1,
                "the bounding box of these lines is beyond this solver's limit of %d cells",
                MAX_RAGGED_CELLS);
    } while (kit_has_input(scanner) && *scanner->cursor != '\n');

    size_t size = grid.height * (grid.width + 1) + ADVENTD_TEXT_PADDING;
    char *cells = memset(KIT_NEW(scanner->run, char, size), ' ', size);
    for (size_t y = 0; y < grid.height; y++) {
        struct kit_span line = kit_read_line(&second_pass);
        memcpy(cells + y * (grid.width + 1), line.start, line.length);
    }
    grid.cells = cells;
    return grid;
}

struct kit_grid kit_parse_single_ragged_grid(struct kit_run *run, const char *alphabet,
                                             const char *description, const char *grid_name,
                                             size_t max_cells)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_grid grid = kit_parse_ragged_grid(&scanner, alphabet, description);
    kit_expect_end(&scanner);
    if (grid.width * grid.height > max_cells)
        kit_reject_input(run, nullptr, "the %s is beyond this solver's limit of %zu cells",
                         grid_name, max_cells);
    return grid;
}

const char *kit_locate_ragged_cell(struct kit_run *run, size_t x, size_t y)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    for (; y > 0; y--)
        kit_read_line(&scanner);
    struct kit_span line = kit_read_line(&scanner);
    return line.start + KIT_MIN(x, line.length);
}

void kit_add_indent_note(const struct kit_run *run, size_t indent)
{
    kit_add_note(run, "the first line appears to have lost an indent of %zu, which was restored",
                 indent);
}
