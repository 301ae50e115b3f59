/* Tests the parsing of known-answers files, and their association with inputs. */
#include "judge/known_answers.h"
#include "base/strings.h"
#include "support/drawings.h"
#include "support/test.h"

/* `expected` is "PART1|PART2", with "-" for a missing part, or "error" if parsing must fail. */
static void expect_file_answers(const char *path, struct span bytes, const char *expected)
{
    struct known_answers known = known_answers_parse(path, bytes);
    char *actual = known.error_message
                       ? string_copy("error")
                       : string_format("%s|%s", known.parts[0] ? known.parts[0] : "-",
                                       known.parts[1] ? known.parts[1] : "-");
    if (strcmp(actual, expected) != 0)
        FAIL("text '%s' parses as '%s', expected '%s'", bytes.start, actual, expected);
    if (known.error_message)
        assert_contains(known.error_message, path);
    free(actual);
    known_answers_free(&known);
}

static void expect_text_answers(const char *text, const char *expected)
{
    expect_file_answers("7.expected", span_from_string(text), expected);
}

static void test_assigns_lines_to_parts_in_order(void **)
{
    expect_text_answers("42\nabc\n", "42|abc");
    expect_text_answers("\n 42 \n\n+43", "42|43");
    expect_text_answers("007\n33,245\n", "007|33,245");
    expect_text_answers("42\n", "42|-");
    expect_text_answers("42\n" ASCII_HLF, "42|HLF");
    expect_text_answers(DRAWN_HLF("█", " ", "\n"), "HLF|-");
    expect_text_answers("", "-|-");
    expect_text_answers(" \n\n", "-|-");
}

static void test_assigns_labeled_answers_to_parts(void **)
{
    expect_text_answers("Day 7\nPart 2: 43\nPart one: 42 (3ms)\n", "42|43");
    expect_text_answers("Part 2: 43\n", "-|43");
    expect_text_answers("Part 1: 42\nPart 2:\n", "42|-");
    expect_text_answers("Part 2:\n" ASCII_HLF, "-|HLF");
}

static void test_normalizes_encoding_and_whitespace(void **)
{
    expect_text_answers("\xEF\xBB\xBF"
                        "42\r\n43\r\n",
                        "42|43");
    expect_text_answers("Part\xC2\xA0"
                        "1:\xC2\xA0"
                        "42",
                        "42|-");
    static const char utf16_text[] = "\xFF\xFE"
                                     "4\0"
                                     "2\0\r\0\n\0"
                                     "7\0";
    expect_file_answers("7.ans", (struct span){utf16_text, sizeof utf16_text - 1}, "42|7");
}

static void test_rejects_malformed_file(void **)
{
    expect_text_answers("1\n2\n3\n", "error");
    expect_text_answers("42 43\n", "error");
    expect_text_answers("not solved yet\n", "error");
    static const char binary[] = "\x7F"
                                 "ELF\2\1\1\0\0\0\0\0\0\0\0\0\3\0>";
    expect_file_answers("a.out", (struct span){binary, sizeof binary - 1}, "error");
}

static void test_aocd_file_contains_one_part(void **)
{
    expect_file_answers("2022_07a_answer.txt", span_from_string("42"), "42|-");
    expect_file_answers("2022_07b_answer.txt", span_from_string("43"), "-|43");
    expect_file_answers("2022_07b_answer.txt", span_from_string("42\n43\n"), "error");
}

/*
 * Checks both lookup directions: the daemon maps `answers_path` to its inputs, and adventctl maps
 * `input_path` to its known-answers files.
 */
static void expect_association(const char *input_path, const char *answers_path, bool expected)
{
    string_list paths = known_answers_list_paths(input_path);
    char *subject = known_answers_get_subject(answers_path);
    char *stem = known_answers_get_stem(input_path);
    bool matches_subject =
        subject && (strcmp(subject, input_path) == 0 || strcmp(subject, stem) == 0);
    if (matches_subject != expected || string_list_contains(&paths, answers_path) != expected)
        FAIL("expected '%s' %s to input '%s'", answers_path, expected ? "to apply" : "not to apply",
             input_path);
    free(stem);
    free(subject);
    string_list_free(&paths);
}

static void test_associates_file_with_inputs_by_name(void **)
{
    expect_association("a/07.txt", "a/07.expected", true);
    expect_association("a/07.txt", "a/07.txt.ref", true);
    expect_association("a.b/input", "a.b/input.ans", true);
    expect_association("07.in", "07.out", true);
    expect_association("x/2022_07_input.txt", "x/2022_07b_answer.txt", true);

    expect_association("07.txt", "07.out", false);
    expect_association("07", "07.out", false);
    expect_association("a.b/input", "a.ans", false);
    expect_association("07.small.txt", "07.expected", false);
    expect_association("b/07.txt", "a/07.expected", false);
    expect_association("extr_input.txt", "extra_answer.txt", false);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_assigns_lines_to_parts_in_order),
        cmocka_unit_test(test_assigns_labeled_answers_to_parts),
        cmocka_unit_test(test_normalizes_encoding_and_whitespace),
        cmocka_unit_test(test_rejects_malformed_file),
        cmocka_unit_test(test_aocd_file_contains_one_part),
        cmocka_unit_test(test_associates_file_with_inputs_by_name),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
