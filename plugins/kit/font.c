#include "kit/font.h"

enum { MAX_GLYPH_HEIGHT = 10, SHEET_COUNT = 2 };

/* A sprite sheet: the glyphs of `letters` side by side, separated by one space. */
struct sheet {
    const char *letters;
    const char *rows[MAX_GLYPH_HEIGHT];
};

struct font {
    size_t height;
    size_t width; /* of a glyph */
    size_t pitch; /* the number of columns from the start of one letter to the next */
    const struct sheet *sheets;
};

/* clang-format off */
static const struct sheet small_sheets[SHEET_COUNT] = {
    {"ABCDEFGHIJ", {
        ".##.. ###.. .##.. ###.. ####. ####. .##.. #..#. .###. ..##.",
        "#..#. #..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. ...#.",
        "#..#. ###.. #.... #..#. ###.. ###.. #.... ####. ..#.. ...#.",
        "####. #..#. #.... #..#. #.... #.... #.##. #..#. ..#.. ...#.",
        "#..#. #..#. #..#. #..#. #.... #.... #..#. #..#. ..#.. #..#.",
        "#..#. ###.. .##.. ###.. ####. #.... .###. #..#. .###. .##..",
    }},
    {"KLOPRSTUYZ", {
        "#..#. #.... .##.. ###.. ###.. .###. .###. #..#. #...# ####.",
        "#.#.. #.... #..#. #..#. #..#. #.... ..#.. #..#. #...# ...#.",
        "##... #.... #..#. #..#. #..#. #.... ..#.. #..#. .#.#. ..#..",
        "#.#.. #.... #..#. ###.. ###.. .##.. ..#.. #..#. ..#.. .#...",
        "#.#.. #.... #..#. #.... #.#.. ...#. ..#.. #..#. ..#.. #....",
        "#..#. ####. .##.. #.... #..#. ###.. ..#.. .##.. ..#.. ####.",
    }},
};

static const struct sheet large_sheets[SHEET_COUNT] = {
    {"ABCEFGHJ", {
        "..##.. #####. .####. ###### ###### .####. #....# ...###",
        ".#..#. #....# #....# #..... #..... #....# #....# ....#.",
        "#....# #....# #..... #..... #..... #..... #....# ....#.",
        "#....# #....# #..... #..... #..... #..... #....# ....#.",
        "#....# #####. #..... #####. #####. #..... ###### ....#.",
        "###### #....# #..... #..... #..... #..### #....# ....#.",
        "#....# #....# #..... #..... #..... #....# #....# ....#.",
        "#....# #....# #..... #..... #..... #....# #....# #...#.",
        "#....# #....# #....# #..... #..... #...## #....# #...#.",
        "#....# #####. .####. ###### #..... .###.# #....# .###..",
    }},
    {"KLNPRXZ", {
        "#....# #..... #....# #####. #####. #....# ######",
        "#...#. #..... ##...# #....# #....# #....# .....#",
        "#..#.. #..... ##...# #....# #....# .#..#. .....#",
        "#.#... #..... #.#..# #....# #....# .#..#. ....#.",
        "##.... #..... #.#..# #####. #####. ..##.. ...#..",
        "##.... #..... #..#.# #..... #..#.. ..##.. ..#...",
        "#.#... #..... #..#.# #..... #...#. .#..#. .#....",
        "#..#.. #..... #...## #..... #...#. .#..#. #.....",
        "#...#. #..... #...## #..... #....# #....# #.....",
        "#....# ###### #....# #..... #....# #....# ######",
    }},
};
/* clang-format on */

static const struct font fonts[] = {{6, 5, 5, small_sheets}, {10, 6, 8, large_sheets}};

/* Pixels outside `screen` are unlit. That includes column -1, which wraps around to SIZE_MAX. */
static bool is_lit(const struct kit_grid *screen, size_t x, size_t y)
{
    return x < screen->width && kit_get_row(screen, y)[x] == '#';
}

static bool is_blank_column(const struct kit_grid *screen, size_t x)
{
    for (size_t y = 0; y < screen->height; y++)
        if (is_lit(screen, x, y))
            return false;
    return true;
}

static bool matches_glyph(const struct kit_grid *screen, size_t left, const struct font *font,
                          const struct sheet *sheet, size_t glyph_index)
{
    for (size_t y = 0; y < font->height; y++) {
        const char *row = sheet->rows[y] + glyph_index * (font->width + 1);
        for (size_t x = 0; x < font->pitch; x++)
            if (is_lit(screen, left + x, y) != (x < font->width && row[x] == '#'))
                return false;
    }
    return true;
}

/* Returns the letter whose glyph starts at the column `left`, or '\0' if no glyph matches. */
static char recognize_letter(const struct kit_grid *screen, size_t left, const struct font *font)
{
    for (const struct sheet *sheet = font->sheets; sheet < font->sheets + SHEET_COUNT; sheet++)
        for (size_t glyph_index = 0; sheet->letters[glyph_index]; glyph_index++)
            if (matches_glyph(screen, left, font, sheet, glyph_index))
                return sheet->letters[glyph_index];
    return '\0';
}

/* Returns the number of letters, or 0 if `screen` contains anything but letters of `font`. */
static size_t read_letters(const struct kit_grid *screen, const struct font *font, char *letters)
{
    size_t left = 0;
    size_t right = screen->width;
    while (right > 0 && is_blank_column(screen, right - 1))
        right--;
    while (left < right && is_blank_column(screen, left))
        left++;
    size_t text_width = right - left;
    if (!recognize_letter(screen, left, font)) { /* some glyphs start with a blank column */
        left--;
        text_width++;
    }
    size_t count = 0;
    for (; count * font->pitch < text_width; count++)
        if (!(letters[count] = recognize_letter(screen, left + count * font->pitch, font)))
            return 0;
    return count;
}

size_t kit_read_letters(const struct kit_grid *screen, char *letters)
{
    for (const struct font *font = fonts; font < fonts + KIT_LENGTH(fonts); font++)
        if (screen->height == font->height)
            return read_letters(screen, font, letters);
    return 0;
}
