#include "identify/hints.h"
#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "support/random.h"
#include "support/test.h"

#include <string.h>

static void expect_explicit_puzzle(const char *path, unsigned year, unsigned day)
{
    struct puzzle actual = hints_parse_path(path, 0).explicit_puzzle;
    if (actual.year != year || actual.day != day)
        FAIL("path '%s' specifies puzzle %u/%u, expected %u/%u", path, actual.year, actual.day,
             year, day);
}

static void expect_numbers(const char *path, const char *expected)
{
    struct hints hints = hints_parse_path(path, 0);
    struct buffer numbers = {0};
    buffer_append_string(&numbers, "");
    for (size_t i = 0; i < hints.number_count; i++)
        buffer_append_format(&numbers, i ? " %u" : "%u", hints.numbers[i]);
    if (strcmp(numbers.data, expected) != 0)
        FAIL("path '%s' has numbers '%s', expected '%s'", path, numbers.data, expected);
    buffer_free(&numbers);
}

static void test_parses_sample_paths(void **)
{
    char *path = test_get_source_path("tests/samples/names.tsv");
    struct buffer table = {0};
    assert_true(file_read(path, SIZE_MAX, &table));
    char *cursor = table.data;
    assert_string_equal(strsep(&cursor, "\n"), "path\tyear\tday\tabout");
    size_t row_count = 0;
    for (char *row; (row = strsep(&cursor, "\n")) && *row; row_count++) {
        const char *name = strsep(&row, "\t");
        unsigned year = (unsigned)strtoul(strsep(&row, "\t"), nullptr, 10);
        unsigned day = (unsigned)strtoul(strsep(&row, "\t"), nullptr, 10);
        expect_explicit_puzzle(name, year, day);
        char *absolute_path = path_join("/home/ann/inbox", name);
        expect_explicit_puzzle(absolute_path, year, day);
        free(absolute_path);
    }
    assert_true(row_count >= 35);
    buffer_free(&table);
    free(path);
}

static void test_parses_year_and_day_formats(void **)
{
    expect_explicit_puzzle("2020d19", 2020, 19);
    expect_explicit_puzzle("2020-19.txt", 2020, 19);
    expect_explicit_puzzle("2020 19.txt", 2020, 19);
    expect_explicit_puzzle("AOC2020DAY19.TXT", 2020, 19);
    expect_explicit_puzzle("advent-of-code-2020/d19.txt", 2020, 19);
    expect_explicit_puzzle("day19/2020.txt", 2020, 19);
    expect_explicit_puzzle("2020/19b.txt", 2020, 19);
    expect_explicit_puzzle("2020/12/01.txt", 2020, 12);
    expect_explicit_puzzle("2020_19_01.txt", 2020, 19);
    expect_explicit_puzzle("day05_01_2020.txt", 2020, 5);
    expect_explicit_puzzle("inputDay19.txt", 0, 19);
    expect_explicit_puzzle("Day19Part2.txt", 0, 19);
    expect_explicit_puzzle("d19p2.txt", 0, 19);
    expect_explicit_puzzle("y21d06.txt", 2021, 6);
    expect_explicit_puzzle("Year21/Day6.txt", 2021, 6);
}

static void test_last_explicit_year_and_day_take_precedence(void **)
{
    expect_explicit_puzzle("2020/day01/day19.txt", 2020, 19);
    expect_explicit_puzzle("2020/day19/2022/22.txt", 2022, 22);
    expect_explicit_puzzle("2020/day19/22.txt", 2020, 19);
    expect_explicit_puzzle("2020/day19/2022-12-05.txt", 2020, 19);
    expect_explicit_puzzle("backup-2026-12-05/2020/19.txt", 2020, 19);
}

static void test_path_year_overrides_default_year(void **)
{
    assert_int_equal(hints_parse_path("day19.txt", 2022).explicit_puzzle.year, 2022);
    assert_int_equal(hints_parse_path("2020/day19.txt", 2022).explicit_puzzle.year, 2020);
    assert_int_equal(hints_parse_path("19.txt", 2022).explicit_puzzle.day, 0);
}

static void test_ignores_unrelated_digits(void **)
{
    static const char *const paths[] = {
        "",
        "/tmp/tmp.d7Xk2020Qa/input",
        "/tmp/tmp.2020kQd19z/input",
        "/tmp/tmpd19_x2020/input",
        "/tmp/pytest-of-ann/pytest-19/test_solve0/input",
        "/tmp/x2020_19k/input",
        "/run/user/1000/input",
        "/home/user2020/input",
        "/dev/fd/11",
        "2020d4f1/input",
        "2020d19c5be01f3a8c0e7d41b6a9f2035d7e8c14.txt",
        "550e8400-2020-41d4-a716-446655440000/input",
        "2020d7aa-e29b-41d4-a716-446655440000.txt",
        "{550E8400-2019-41D4-A716-446655440000}",
        "19.12.2026.txt",
        "input 12-19-2026.txt",
        "input20261205.txt",
        "backup_20261205_2030/input",
        "2026-12-05T2030.txt",
        "2026-12-05 20.30.15.txt",
        "today19.txt",
        "monday 3.txt",
        "day0.txt",
        "day26.txt",
        "day190.txt",
        "2014/input",
        "2048/input",
        "12020/input",
        "day99999999999999999999999",
        "md5/input",
        "y14/input",
        "y48/input",
        "key21/input",
        "/tmp/tmp.y21Kq/input",
    };
    for (size_t i = 0; i < LENGTH(paths); i++)
        expect_explicit_puzzle(paths[i], 0, 0);
}

/*
 * Each '#' in `templates` is replaced with a random hex digit. `digits` is biased toward the
 * characters of names such as "2020d19".
 */
static void test_ignores_random_hashes_and_uuids(void **)
{
    static const char *const templates[] = {"########/input", "inbox/################.txt",
                                            "########-####-####-####-############"};
    static const char digits[] = "2020202019dda";
    struct random random = {1};
    for (size_t iteration = 0; iteration < 30000; iteration++) {
        char *path = string_copy(templates[iteration % LENGTH(templates)]);
        for (char *cursor = path; (cursor = strchr(cursor, '#'));)
            *cursor = digits[random_next_int(&random, 0, sizeof digits - 2)];
        expect_explicit_puzzle(path, 0, 0);
        expect_numbers(path, "");
        free(path);
    }
}

static void test_lists_unlabeled_numbers_right_to_left(void **)
{
    expect_numbers("input22.txt", "22");
    expect_numbers("data/inputs/07.txt", "7");
    expect_numbers("3/set 4/input22.txt", "22 4 3");
    expect_numbers("1/2/3/4/5/6/7/8/9/10", "10 9 8 7 6 5 4 3");
    expect_numbers("2020/day19.txt", "");
    expect_numbers("input (1).txt", "");
    expect_numbers("part2.txt", "");
    expect_numbers("input26.txt", "");
    expect_numbers("input-2026-12-05 10.15.22.txt", "");
    expect_numbers("d3c1f09a2020b7.txt", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_parses_sample_paths),
        cmocka_unit_test(test_parses_year_and_day_formats),
        cmocka_unit_test(test_last_explicit_year_and_day_take_precedence),
        cmocka_unit_test(test_path_year_overrides_default_year),
        cmocka_unit_test(test_ignores_unrelated_digits),
        cmocka_unit_test(test_ignores_random_hashes_and_uuids),
        cmocka_unit_test(test_lists_unlabeled_numbers_right_to_left)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
