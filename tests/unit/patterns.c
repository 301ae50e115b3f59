/* Tests placeholders in command arguments and in the patterns of the config key `inputs`. */
#include "base/strings.h"
#include "config/command_arguments.h"
#include "config/config.h"
#include "inbox/ignore.h"
#include "support/test.h"

static void test_expands_placeholders(void **)
{
    char *expanded = placeholders_expand("{year} {yy} {day} {dd} {{day}} {input} ${x} {}",
                                         (struct puzzle){2022, 7});
    assert_string_equal(expanded, "2022 22 7 07 {day} {input} ${x} {}");
    free(expanded);
    assert_int_equal(placeholders_detect("{{day}}/{yy}"), PLACEHOLDER_YEAR);
}

static void test_allows_literal_braces_in_code(void **)
{
    assert_null(placeholders_validate("echo ${HOME} {day}; f() { x; }; awk '{print}'", TEXT_CODE));
    assert_null(
        placeholders_validate("{s += $1} END {print s} {{print}} --in={input}", TEXT_ARGUMENT));
}

/*
 * Asserts which arguments of `command` are puzzle paths. Single spaces separate the arguments, and
 * '~' represents a space inside an argument. `expected` has one character per argument: 'P' for a
 * puzzle path, and '-' otherwise.
 */
static void expect_path_arguments(const char *command, const char *expected)
{
    string_list arguments = {0};
    char *copy = string_copy(command);
    for (char *cursor = copy, *argument; (argument = strsep(&cursor, " "));)
        ARRAY_PUSH(&arguments, string_replace_all(argument, "~", " "));
    assert_int_equal(arguments.count, strlen(expected));
    for (size_t i = 0; i < arguments.count; i++)
        if (argument_is_puzzle_path(&arguments, i) != (expected[i] == 'P'))
            FAIL("expected argument '%s' %s a puzzle path", arguments.items[i],
                 expected[i] == 'P' ? "to be" : "not to be");
    string_list_free(&arguments);
    free(copy);
}

static void test_detects_path_arguments_by_syntax(void **)
{
    expect_path_arguments("python3 {year}/{dd}.py lib/x.py", "-P-");
    expect_path_arguments("ruby day{day}.rb Day~{day}/main.rb", "-PP");
    expect_path_arguments("day{dd} {input}", "P-");
    expect_path_arguments("target/release/aoc {year} {day} day{dd} {year}.{day}", "-----");
    expect_path_arguments("java -cp out/{year} y{year}.Day{dd} y{year}.d{dd}.Main", "--P--");
    expect_path_arguments("java -cp lib:out/{year} --log=x/{day}.log A=b/{day}", "-----");
    expect_path_arguments("python3 -m y{year}.day{dd}.main", "---");
    expect_path_arguments("sh -c node~{year}/{day}.js", "---");
}

static struct config *create_config_with_inputs(const char *patterns)
{
    char *error_message = nullptr;
    char *text = string_format("inbox: /club\ninputs: [%s]\n", patterns);
    struct config *config = config_parse("/adventd.yaml", text, strlen(text), &error_message);
    if (!config)
        FAIL("%s", error_message);
    free(text);
    return config;
}

/*
 * Asserts the result of matching `file` against `pattern`. `expected` is "YEAR/DAY", with 0 for a
 * field that is not captured, or "no match".
 */
static void expect_match(const char *pattern, const char *file, const char *expected)
{
    struct config *config = create_config_with_inputs(pattern);
    struct puzzle explicit_puzzle;
    bool matches = input_patterns_match(&config->inputs, file, &explicit_puzzle);
    char *actual = matches ? string_format("%u/%u", explicit_puzzle.year, explicit_puzzle.day)
                           : string_copy("no match");
    if (strcmp(actual, expected) != 0)
        FAIL("pattern %s on file '%s' returned '%s', expected '%s'", pattern, file, actual,
             expected);
    assert_int_equal(is_path_ignored(config, file, false), !matches);
    free(actual);
    config_release(config);
}

static void test_pattern_placeholders_capture_year_and_day(void **)
{
    expect_match("'{year}/testdata/{day}.in'", "2022/testdata/7.in", "2022/7");
    expect_match("'./{year}/testdata/{day}.in'", "2022/testdata/07.in", "2022/7");
    expect_match("'a{yy}{dd}'", "a1925", "2019/25");
    expect_match("'{day}*.txt'", "12b.txt", "0/12");
    expect_match("'*{day}.txt'", "in12.txt", "0/12");
    expect_match("'{year}/{day}/{yy}-{dd}'", "2022/7/22-07", "2022/7");
    expect_match("'x/{day}', 'y{yy}/*'", "y16/input", "2016/0");

    expect_match("'{dd}.txt'", "7.txt", "no match");
    expect_match("'{day}*.txt'", "26.txt", "no match");
    expect_match("'{year}/*'", "2014/a", "no match");
    expect_match("'{day}/{day}.txt'", "7/8.txt", "no match");
}

static void test_wildcards_respect_path_components(void **)
{
    expect_match("'**/input'", "input", "0/0");
    expect_match("'a/**/input'", "a/b/c\n/input", "0/0");
    expect_match("'a/**'", "a/b/c", "0/0");
    expect_match("'in[!0-4]?'", "in5x", "0/0");
    expect_match("'(a)+.txt'", "(a)+.txt", "0/0");

    expect_match("'*/input'", "a/b/input", "no match");
    expect_match("'a.txt'", "abtxt", "no match");
    expect_match("'input'", "input\n", "no match");
    expect_match("'in[!0-4]?'", "in4x", "no match");
}

static void test_only_explicit_names_override_built_in_ignore_list(void **)
{
    struct config *config = create_config_with_inputs("'.data/{day}.log', 'all/**'");
    assert_false(is_path_ignored(config, ".data/7.log", false));
    assert_false(is_path_ignored(config, ".data/7.expected", false));
    assert_true(is_path_ignored(config, "all/7.log", false));
    assert_true(is_path_ignored(config, "all/.git/7", false));
    assert_true(is_path_ignored(config, "all/token", false));
    assert_true(is_entry_ignored(config, "other", true));
    assert_true(is_entry_ignored(config, ".data/deeper", true));
    config_release(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_expands_placeholders),
        cmocka_unit_test(test_allows_literal_braces_in_code),
        cmocka_unit_test(test_detects_path_arguments_by_syntax),
        cmocka_unit_test(test_pattern_placeholders_capture_year_and_day),
        cmocka_unit_test(test_wildcards_respect_path_components),
        cmocka_unit_test(test_only_explicit_names_override_built_in_ignore_list),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
