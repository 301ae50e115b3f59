#include "kit/svg.h"
#include "support/kit_run.h"

static void draws_runs_of_cells_on_a_background(void **state)
{
    struct kit_run *run = *state;
    static const struct kit_cell_style styles[] = {
        {"#o", "fill=\"gold\""}, {"o", "fill=\"red\""}, {0}};
    kit_draw_grid(run, "Rows", &(struct kit_grid){"#..#o#\n.....#\n", 6, 2}, "navy", styles);
    assert_string_equal(test_run_get_answer(run),
                        "<svg xmlns=\"http://www.w3.org/2000/svg\" role=\"img\" "
                        "preserveAspectRatio=\"xMidYMid slice\" width=\"800\" "
                        "height=\"400\" viewBox=\"-1 -1 8 4\">\n"
                        "<title>Rows</title>\n"
                        "<path fill=\"navy\" d=\"M-1 -1h8v4H-1z\"/>\n"
                        "<path fill=\"gold\" d=\"M0 0h1v1h-1zM3 0h3v1h-3zM5 1h1v1h-1z\"/>\n"
                        "<path fill=\"red\" d=\"M4 0h1v1h-1z\"/>\n"
                        "</svg>\n");
}

static void draw_spaces(struct kit_run *run, int count)
{
    struct kit_svg svg = kit_create_svg(run, "Spaces", (struct kit_view_box){0, 0, 1, 1}, "navy");
    kit_svg_append(&svg, "<g>%*s</g>", count, "");
    kit_svg_finish(&svg);
}

static void grows_without_losing_text(void **state)
{
    struct kit_run *run = *state;
    draw_spaces(run, 1'000'000);
    assert_contains(test_run_get_answer(run), "<title>Spaces</title>");
    const char *spaces = strstr(test_run_get_answer(run), "<g>") + 3;
    assert_int_equal(strspn(spaces, " "), 1'000'000);
    assert_string_equal(spaces + 1'000'000, "</g></svg>\n");
}

static void omits_picture_above_size_limit(void **state)
{
    struct kit_run *run = *state;
    draw_spaces(run, 8 << 20);
    assert_null(test_run_get_answer(run));
    assert_contains(test_run_get_message(run), "limit of 8 MiB");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(draws_runs_of_cells_on_a_background),
        KIT_TEST(grows_without_losing_text),
        KIT_TEST(omits_picture_above_size_limit),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
