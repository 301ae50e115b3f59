#include "kit/letters.h"

#include "kit/font.h"
#include "kit/svg.h"

void kit_answer_letters(const struct kit_run *run, int part, const struct kit_grid *screen)
{
    char *text = KIT_NEW(run, char, screen->height *(screen->width + 1));
    size_t length = kit_read_letters(screen, text);
    if (length > 0) {
        kit_answer_text(run, part, text, length);
        return;
    }
    if (screen->height * (screen->width + 1) - 1 > ADVENTD_MAX_ANSWER) {
        kit_report_no_answer(
            run, part,
            "the screen shows no known letters, and its drawing is longer than the limit "
            "of %d bytes",
            ADVENTD_MAX_ANSWER);
        return;
    }
    for (size_t y = 0; y < screen->height; y++) {
        memcpy(text + length, kit_get_row(screen, y), screen->width);
        length += screen->width;
        text[length++] = '\n';
    }
    kit_answer_text(run, part, text, length - 1);
    kit_add_note(run, "the screen does not show known letters, so part %d is its drawing", part);
}

void kit_draw_screen(const struct kit_run *run, const char *title, const struct kit_grid *screen)
{
    static const struct kit_cell_style styles[] = {{"#", "fill=\"#7dfc9a\""}, {0}};
    kit_draw_grid(run, title, screen, "#0b1a10", styles);
}

struct kit_padded_grid kit_rasterize_dots(const struct kit_run *run, const struct kit_point *dots,
                                          size_t count)
{
    struct kit_box box = {dots[0], dots[0]};
    for (size_t i = 1; i < count; i++)
        box = kit_extend_box(box, dots[i]);
    size_t width = (size_t)(box.max.x - box.min.x + 1);
    size_t height = (size_t)(box.max.y - box.min.y + 1);
    if (width > KIT_MAX_SCREEN_CELLS / height)
        return (struct kit_padded_grid){0};
    struct kit_padded_grid screen = kit_create_padded_grid(run, width, height, '.', '.');
    for (size_t i = 0; i < count; i++) {
        struct kit_point dot = kit_move_point(dots[i], box.min, -1);
        screen.cells[kit_get_cell_index(&screen, (size_t)dot.x, (size_t)dot.y)] = '#';
    }
    return screen;
}

void kit_answer_dots(const struct kit_run *run, int part, const char *title,
                     const struct kit_point *dots, size_t count)
{
    struct kit_padded_grid bitmap = kit_rasterize_dots(run, dots, count);
    if (!bitmap.cells) {
        kit_report_no_answer(run, part, "the drawing is beyond this solver's limit of %d cells",
                             KIT_MAX_SCREEN_CELLS);
        return;
    }
    struct kit_grid screen = kit_get_interior(&bitmap);
    kit_answer_letters(run, part, &screen);
    kit_draw_screen(run, title, &screen);
}
