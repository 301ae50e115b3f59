#include "base/file.h"
#include "kit/letters.h"
#include "kit/padded_grid.h"
#include "support/kit_run.h"

struct glyph {
    char letter;
    size_t height;
    const char *rows; /* separated by '/' */
};

typedef ARRAY(struct glyph) glyph_list;

/* Reads the glyph table into `table`, and returns glyphs that point into it. */
static glyph_list read_glyphs(struct buffer *table)
{
    char *path = test_get_source_path("tests/samples/letters.tsv");
    assert_true(file_read(path, SIZE_MAX, table));
    free(path);
    glyph_list glyphs = {0};
    char *rest = strchr(table->data, '\n') + 1;
    for (char *row; (row = strsep(&rest, "\n")) && *row;)
        ARRAY_PUSH(&glyphs,
                   (struct glyph){*row, strtoul(row + 2, nullptr, 10), strrchr(row, '\t') + 1});
    assert_int_equal(glyphs.count, 35);
    return glyphs;
}

/* Draws `glyph` at the column `left`, and clips the pixels outside `bitmap`. */
static void draw_glyph(const struct kit_padded_grid *bitmap, size_t left, struct glyph glyph)
{
    size_t width = strcspn(glyph.rows, "/");
    for (size_t y = 0; y < glyph.height; y++)
        for (size_t x = 0; x < width; x++)
            if (left + x < bitmap->width)
                bitmap->cells[kit_get_cell_index(bitmap, left + x, y)] =
                    glyph.rows[y * (width + 1) + x];
}

static void assert_pair_recognized(const struct kit_run *run, struct glyph a, struct glyph b,
                                   size_t left, size_t right_margin)
{
    size_t pitch = a.height == 6 ? 5 : 8;
    size_t width = left + pitch + strcspn(b.rows, "/") + right_margin;
    struct kit_padded_grid bitmap = kit_create_padded_grid(run, width, a.height, '.', '#');
    draw_glyph(&bitmap, left, a);
    draw_glyph(&bitmap, left + pitch, b);
    struct kit_grid screen = kit_get_interior(&bitmap);
    kit_answer_letters(run, 2, &screen);
    assert_string_equal(test_run_get_answer(run), ((char[]){a.letter, b.letter, '\0'}));
    assert_null(test_run_get_message(run));
}

static void recognizes_every_letter_pair_with_any_margins(void **state)
{
    struct buffer table = {0};
    glyph_list glyphs = read_glyphs(&table);
    for (size_t i = 0; i < glyphs.count * glyphs.count; i++) {
        struct glyph a = glyphs.items[i / glyphs.count];
        struct glyph b = glyphs.items[i % glyphs.count];
        if (a.height != b.height)
            continue;
        assert_pair_recognized(*state, a, b, 0, 0);
        assert_pair_recognized(*state, a, b, 7, 9);
        if (a.height == 6 && strchr("IT", a.letter))
            assert_pair_recognized(*state, a, b, SIZE_MAX, 1);
    }
    free(glyphs.items);
    buffer_free(&table);
}

static void assert_answer_is_drawing(const struct kit_run *run, const char *rows, size_t height)
{
    kit_answer_letters(run, 2, &(struct kit_grid){rows, strcspn(rows, "\n"), height});
    assert_string_equal(test_run_get_answer(run), rows);
    assert_contains(test_run_get_message(run), "part 2 is its drawing");
}

static void answers_with_drawing_for_unknown_glyphs(void **state)
{
    assert_answer_is_drawing(*state, "#.....\n#.....\n#.....\n#.....\n#.....\n####.#", 6);
    assert_answer_is_drawing(*state, "#....\n#....\n#...#\n#....\n#....\n####.", 6);
    assert_answer_is_drawing(*state, "#...\n#...\n#...\n#...\n####", 5);
    assert_answer_is_drawing(*state, "..\n..\n..\n..\n..\n..", 6);
}

static void rasterizes_dots_in_bounding_box(void **state)
{
    struct kit_point dots[] = {{-7, 100}, {-5, 101}, {-7, 100}};
    kit_answer_dots(*state, 2, "Dots", dots, 3);
    assert_contains(test_run_get_answer(*state), "<title>Dots</title>");
    struct kit_padded_grid screen = kit_rasterize_dots(*state, dots, 3);
    assert_memory_equal(screen.cells + kit_get_cell_index(&screen, 0, 0), "#.....#", 7);

    dots[2] = (struct kit_point){INT32_MAX, INT32_MAX};
    kit_answer_dots(*state, 2, "Dots", dots, 3);
    assert_contains(test_run_get_message(*state), "limit of 1048576 cells");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(recognizes_every_letter_pair_with_any_margins),
        KIT_TEST(answers_with_drawing_for_unknown_glyphs),
        KIT_TEST(rasterizes_dots_in_bounding_box),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
