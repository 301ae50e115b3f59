#include "kit/signature.h"
#include "support/kit_run.h"

#define MATCHES(text, ...)                                                                         \
    matches_signature(*state, text, (struct kit_signature){ADVENTD_POSSIBLY, __VA_ARGS__})

static enum adventd_grade grade_text(struct kit_run *run, const char *text,
                                     const struct kit_signature *signatures, size_t count)
{
    test_run_set_text(run, text);
    struct kit_text_stats stats;
    kit_compute_text_stats(&stats, run->text);
    return kit_grade_text(&stats, signatures, count);
}

static bool matches_signature(struct kit_run *run, const char *text, struct kit_signature signature)
{
    return grade_text(run, text, &signature, 1) == ADVENTD_POSSIBLY;
}

static void ignores_extra_whitespace_in_sizes(void **state)
{
    const char *text = "\n \nab \t\n \n\n cde\n\n";
    assert_true(MATCHES(text, .height = {4, 4}, .blank_lines = {2, 2}, .min_width = {2, 2},
                        .max_width = {4, 4}, .alphabet_size = {5, 5}));
    assert_false(MATCHES(text, .height = {5}));
    assert_false(MATCHES(text, .blank_lines = {0, 1}));
    assert_false(MATCHES(text, .min_width = {3}));
    assert_false(MATCHES(text, .max_width = {1, 3}));
    assert_false(MATCHES(text, .alphabet_size = {6}));
    assert_false(MATCHES(" \n\n", .height = {0}));
}

static void checks_layout(void **state)
{
    assert_false(MATCHES("ab\n\nab\n", .layout = KIT_NO_BLANK_LINES));
    assert_true(MATCHES("ab\nabc\n", .layout = KIT_NO_BLANK_LINES));
    assert_false(MATCHES("ab\nabc\n", .layout = KIT_RECTANGLE));
    assert_true(MATCHES("ab \ncd\n\n", .layout = KIT_RECTANGLE));
}

static void checks_character_counts(void **state)
{
    assert_true(MATCHES("a-b\ncz-\n", .char_counts = {{"a-c", {3, 3}}, {"z-", {3, 3}}},
                        .forbidden_chars = "d-y"));
    assert_false(MATCHES("a-b\ncz-\n", .char_counts = {{"a-c", {3, 3}}, {"-", {3}}}));
    assert_false(MATCHES("a-b\ncz-\n", .forbidden_chars = "x-z"));
}

static void tolerates_one_mismatch_in_four_lines(void **state)
{
    assert_true(MATCHES("1\n-2 \nx\n\n4\n", .lines = "%d"));
    assert_false(MATCHES("1\nx\n4\n", .lines = "%d"));
    assert_true(MATCHES("1\nx\n4\n", .lines = "%d\n%w"));
    assert_true(MATCHES("[1,[]]\n", .lines = "%[][,0-9]"));
}

static void matches_prefix_substring_and_last_line(void **state)
{
    const char *text = "\nTile 7: \na -> b\na -> 3 -> c\t\nend\n\n";
    assert_true(MATCHES(text, .prefix = "Tile %d:\n%c ", .contains = " -> %d -> %w\n",
                        .last_line = "x\ne%*"));
    assert_false(MATCHES(text, .prefix = "a -> "));
    assert_false(MATCHES(text, .contains = " -> %w -> "));
    assert_true(MATCHES(text, .contains = "%d -> c"));
    assert_false(MATCHES(text, .contains = "%d -> b"));
    assert_false(MATCHES(text, .last_line = "en"));
}

static void returns_highest_matching_grade(void **state)
{
    static const struct kit_signature signatures[] = {
        {ADVENTD_CERTAINLY, .lines = "%d", .height = {2, 2}},
        {ADVENTD_POSSIBLY, .lines = "%d"},
    };
    assert_int_equal(grade_text(*state, "1\n2\n", signatures, 2), ADVENTD_CERTAINLY);
    assert_int_equal(grade_text(*state, "1\n", signatures, 2), ADVENTD_POSSIBLY);
    assert_int_equal(grade_text(*state, "a\nb\n", signatures, 2), ADVENTD_UNLIKE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        KIT_TEST(ignores_extra_whitespace_in_sizes),
        KIT_TEST(checks_layout),
        KIT_TEST(checks_character_counts),
        KIT_TEST(tolerates_one_mismatch_in_four_lines),
        KIT_TEST(matches_prefix_substring_and_last_line),
        KIT_TEST(returns_highest_matching_grade),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
