#include "judge/drawing.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "kit/font.h"

enum {
    MIN_ROWS = 5,
    MAX_ROWS = 64,
    MAX_ROW_BYTES = 2048,
    MIN_ALPHANUMERIC_ROW_BYTES = 20, /* a shorter row of digits or letters is probably an answer */
    EMOJI_SELECTOR = 0xFE0F,
};

/*
 * Consumes and returns the next character of `row`, skipping emoji selectors. Returns 0 at the end
 * of `row`, and at a control character or invalid UTF-8.
 */
static uint32_t pop_pixel(struct span *row)
{
    uint32_t pixel = EMOJI_SELECTOR;
    while (pixel == EMOJI_SELECTOR) {
        size_t sequence_length = row->length > 0 ? utf8_decode(row->start, row->length, &pixel) : 0;
        if (sequence_length == 0 || pixel < ' ')
            return 0;
        *row = (struct span){row->start + sequence_length, row->length - sequence_length};
    }
    return pixel;
}

static bool is_alphanumeric(uint32_t character)
{
    return character < 0x80 && isalnum((int)character);
}

static bool add_pixel_character(struct drawing *drawing, uint32_t character)
{
    for (size_t i = 0; i < drawing->pixel_character_count; i++)
        if (drawing->pixel_characters[i] == character)
            return true;
    if (drawing->pixel_character_count == LENGTH(drawing->pixel_characters))
        return false;
    drawing->pixel_characters[drawing->pixel_character_count++] = character;
    return true;
}

bool drawing_add_row(struct drawing *drawing, struct span line)
{
    if (line.length == 0 || line.length > MAX_ROW_BYTES || drawing->height == MAX_ROWS)
        return false;
    struct drawing extended = *drawing;
    struct span rest = line;
    size_t width = 0;
    for (uint32_t pixel; (pixel = pop_pixel(&rest)); width++)
        if ((is_alphanumeric(pixel) && line.length < MIN_ALPHANUMERIC_ROW_BYTES) ||
            (pixel != ' ' && !add_pixel_character(&extended, pixel)))
            return false;
    if (rest.length > 0)
        return false;
    *drawing = extended;
    drawing->height++;
    drawing->width = MAX(drawing->width, width);
    buffer_append(&drawing->rows, line.start, line.length);
    buffer_append_string(&drawing->rows, "\n");
    return true;
}

/*
 * Renders every `column_step`th column from `first_column`, with '#' for `foreground` and '.' for
 * any other character. The caller frees the result.
 */
static char *render_pixels(const struct drawing *drawing, uint32_t foreground, size_t first_column,
                           size_t column_step)
{
    struct buffer bitmap = {0};
    for (struct span rows = {drawing->rows.data, drawing->rows.length}; rows.length > 0;) {
        struct span row = span_pop_line(&rows);
        buffer_append_separator(&bitmap, "\n");
        for (size_t x = 0; x < drawing->width; x++) {
            uint32_t pixel = pop_pixel(&row);
            if (x % column_step == first_column)
                buffer_append_string(&bitmap, pixel == foreground ? "#" : ".");
        }
    }
    return buffer_detach(&bitmap);
}

/*
 * Returns the letters in `bitmap`, ignoring blank rows above and below, or nullptr. Frees `bitmap`.
 * The caller frees the result.
 */
static char *recognize_bitmap(char *bitmap)
{
    const char *first_pixel = bitmap ? strchr(bitmap, '#') : nullptr;
    char *letters = nullptr;
    if (first_pixel) {
        size_t width = strcspn(bitmap, "\n");
        size_t top_row = (size_t)(first_pixel - bitmap) / (width + 1);
        size_t bottom_row = (size_t)(strrchr(bitmap, '#') - bitmap) / (width + 1);
        struct kit_grid grid = {bitmap + top_row * (width + 1), width, bottom_row - top_row + 1};
        letters = check_allocation(calloc(width + 2, 1));
        if (kit_read_letters(&grid, letters) == 0)
            string_assign(&letters, nullptr);
    }
    free(bitmap);
    return letters;
}

/*
 * Tries each pixel character as the foreground, and pixel widths of one and two characters. Returns
 * the letters, which the caller frees, or nullptr.
 */
static char *recognize_letters(const struct drawing *drawing)
{
    char *letters = nullptr;
    for (size_t i = 0; i < drawing->pixel_character_count && drawing->height >= MIN_ROWS; i++)
        for (size_t column_step = 1; column_step <= 2; column_step++)
            for (size_t first_column = 0; first_column < column_step && !letters; first_column++)
                letters = recognize_bitmap(render_pixels(drawing, drawing->pixel_characters[i],
                                                         first_column, column_step));
    return letters;
}

static bool is_background_character(uint32_t character)
{
    static const uint32_t background_characters[] = {'.', '_', U'·', U'░', U'⬛'};
    for (size_t i = 0; i < LENGTH(background_characters); i++)
        if (background_characters[i] == character)
            return true;
    return false;
}

char *drawing_decode(const struct drawing *drawing)
{
    char *letters = recognize_letters(drawing);
    if (letters || drawing->height < MIN_ROWS || drawing->pixel_character_count == 0)
        return letters;
    /* No font matches, so the characters alone must show which of them is the foreground. */
    size_t foreground_index = is_background_character(drawing->pixel_characters[0])
                                  ? drawing->pixel_character_count - 1
                                  : 0;
    bool has_background = drawing->pixel_character_count == 1 ||
                          is_background_character(drawing->pixel_characters[1 - foreground_index]);
    if (!has_background || is_background_character(drawing->pixel_characters[foreground_index]) ||
        is_alphanumeric(drawing->pixel_characters[foreground_index]))
        return nullptr;
    return render_pixels(drawing, drawing->pixel_characters[foreground_index], 0, 1);
}

void drawing_free(struct drawing *drawing)
{
    buffer_free(&drawing->rows);
    *drawing = (struct drawing){0};
}

char *drawing_decode_text(struct span text)
{
    [[gnu::cleanup(drawing_free)]] struct drawing drawing = {};
    while (text.length > 0) {
        struct span line = span_pop_line(&text);
        if (line.length > 0 && !drawing_add_row(&drawing, line))
            return nullptr;
    }
    return recognize_letters(&drawing);
}
