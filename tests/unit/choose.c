#include "identify/choose.h"
#include "support/test.h"

#define CERTAINLY(year, day) ((struct puzzle_candidate){{year, day}, ADVENTD_CERTAINLY})
#define POSSIBLY(year, day) ((struct puzzle_candidate){{year, day}, ADVENTD_POSSIBLY})
#define UNLIKE(year, day) ((struct puzzle_candidate){{year, day}, ADVENTD_UNLIKE})
#define CANDIDATES(...)                                                                            \
    create_candidate_list((const struct puzzle_candidate[]){__VA_ARGS__, UNLIKE(0, 0)})

/* Builds a list from the array at `candidate`, which ends with an element whose year is 0. */
static puzzle_candidate_list create_candidate_list(const struct puzzle_candidate *candidate)
{
    puzzle_candidate_list candidates = {0};
    for (; candidate->puzzle.year; candidate++)
        puzzle_candidates_add(&candidates, *candidate);
    return candidates;
}

static void expect_message(char *message, const char *expected)
{
    assert_string_equal(message ? message : "", expected);
    free(message);
}

static void expect_choice(const char *path, puzzle_candidate_list candidates,
                          unsigned expected_year, unsigned expected_day,
                          const char *expected_message)
{
    struct hints hints = hints_parse_path(path, 0);
    struct identity identity = choose_puzzle(&hints, &candidates);
    assert_int_equal(identity.puzzle.year, expected_year);
    assert_int_equal(identity.puzzle.day, expected_day);
    expect_message(identity.message, expected_message);
    free(candidates.items);
}

static void expect_suggestion(puzzle_candidate_list candidates, const char *expected)
{
    expect_message(format_puzzle_suggestion((struct puzzle){2020, 23}, &candidates), expected);
    free(candidates.items);
}

static void test_chooses_highest_grade(void **)
{
    expect_choice("input", CANDIDATES(POSSIBLY(2020, 1), CERTAINLY(2020, 9), POSSIBLY(2022, 1)),
                  2020, 9, "");
    expect_choice("input1", CANDIDATES(POSSIBLY(2020, 1), CERTAINLY(2020, 9)), 2020, 9, "");
}

static void test_duplicate_candidates_keep_highest_grade(void **)
{
    expect_choice("input", CANDIDATES(POSSIBLY(2020, 9), CERTAINLY(2020, 9), POSSIBLY(2020, 9)),
                  2020, 9, "");
}

static void test_possible_match_is_reported_as_assumed(void **)
{
    expect_choice("input", CANDIDATES(POSSIBLY(2020, 9), UNLIKE(2020, 1)), 2020, 9,
                  "assumed to be 2020 day 9");
}

static void test_explicit_year_or_day_restricts_candidates(void **)
{
    expect_choice("2022/input", CANDIDATES(CERTAINLY(2020, 1), POSSIBLY(2022, 20)), 2022, 20,
                  "assumed to be 2022 day 20");
    expect_choice("day9", CANDIDATES(CERTAINLY(2020, 1), CERTAINLY(2020, 9)), 2020, 9, "");
    expect_choice("day23", CANDIDATES(CERTAINLY(2020, 19)), 0, 0,
                  "it resembles no known puzzle for day 23; it looks like 2020 day 19, so check "
                  "its name");
}

static void test_rightmost_matching_number_breaks_tie(void **)
{
    expect_choice("1/9/input7", CANDIDATES(CERTAINLY(2020, 1), CERTAINLY(2020, 9)), 2020, 9, "");
    expect_choice("input1", CANDIDATES(POSSIBLY(2020, 1), POSSIBLY(2020, 9)), 2020, 1,
                  "assumed to be 2020 day 1");
}

static void test_basename_number_selects_day_of_explicit_year(void **)
{
    expect_choice("2047/testdata/03.in", CANDIDATES(UNLIKE(2020, 1)), 2047, 3,
                  "assumed to be 2047 day 3");
    expect_choice("2047/data/09.in", CANDIDATES(POSSIBLY(2022, 8)), 2047, 9,
                  "assumed to be 2047 day 9");
    expect_choice("2022/data/09.in", CANDIDATES(POSSIBLY(2022, 8)), 2022, 9,
                  "assumed to be 2022 day 9");
    expect_choice("2022/data/09_2.in", CANDIDATES(UNLIKE(2022, 8)), 2022, 9,
                  "assumed to be 2022 day 9");
    expect_choice("2022/data/set 2 08", CANDIDATES(POSSIBLY(2022, 8)), 2022, 8,
                  "assumed to be 2022 day 8");
    expect_choice("2022/data/09/input", CANDIDATES(POSSIBLY(2022, 8)), 2022, 8,
                  "assumed to be 2022 day 8");
}

static void test_certain_match_overrides_basename_number(void **)
{
    expect_choice("2022/data/08.in", CANDIDATES(CERTAINLY(2022, 8)), 2022, 8, "");
    expect_choice("2022/data/09.in", CANDIDATES(CERTAINLY(2022, 8), POSSIBLY(2022, 9)), 2022, 8,
                  "");
    expect_choice(
        "2047/data/03.in", CANDIDATES(CERTAINLY(2020, 19)), 0, 0,
        "it resembles no known puzzle of 2047; it looks like 2020 day 19, so check its name");
}

static void test_conflicting_basename_number_rejects_possible_match(void **)
{
    expect_choice("data/09.txt", CANDIDATES(POSSIBLY(2022, 8)), 0, 0,
                  "it could be 2022 day 8, but its name suggests day 9; to specify the puzzle, "
                  "use a name such as YEAR/day09.txt");
    expect_choice("data/08.txt", CANDIDATES(POSSIBLY(2022, 8)), 2022, 8,
                  "assumed to be 2022 day 8");
    expect_choice("set 9/input", CANDIDATES(POSSIBLY(2022, 8)), 2022, 8,
                  "assumed to be 2022 day 8");
    expect_choice("day8/test2", CANDIDATES(POSSIBLY(2022, 8)), 2022, 8, "assumed to be 2022 day 8");
}

static void test_possible_match_does_not_override_explicit_day(void **)
{
    expect_choice("2047/day01.txt", CANDIDATES(POSSIBLY(2020, 12)), 2047, 1, "");
    expect_choice("day01.txt", CANDIDATES(POSSIBLY(2020, 12)), 0, 0,
                  "it resembles no known puzzle for day 1; if it is an input, give it a name such "
                  "as 2020/day01.txt");
}

static void test_years_from_2025_have_twelve_days(void **)
{
    expect_choice("2024/day13", CANDIDATES(UNLIKE(2020, 1)), 2024, 13, "");
    expect_choice("2025/day12", CANDIDATES(UNLIKE(2020, 1)), 2025, 12, "");
    expect_choice("2025/day13", CANDIDATES(UNLIKE(2020, 1)), 0, 0,
                  "2025 has only 12 days, so there is no day 13");
    expect_choice("2025/data/13", CANDIDATES(UNLIKE(2020, 1)), 0, 0,
                  "it resembles no known puzzle of 2025; if it is an input, give it a name such "
                  "as 2025/day09.txt");
    assert_int_equal(puzzle_get_part_count((struct puzzle){2024, 12}), 2);
    assert_int_equal(puzzle_get_part_count((struct puzzle){2025, 12}), 1);
}

static void test_tie_message_lists_candidates_and_suggests_file_name(void **)
{
    expect_choice("input1", CANDIDATES(POSSIBLY(2022, 1), POSSIBLY(2020, 9), POSSIBLY(2020, 1)), 0,
                  0,
                  "it could be 2020 day 1 or 2022 day 1; to specify the puzzle, use a name such as "
                  "2020/day01.txt");

    puzzle_candidate_list candidates = {0};
    for (unsigned day = 15; day > 0; day--)
        puzzle_candidates_add(&candidates, POSSIBLY(2020, day));
    expect_choice("input", candidates, 0, 0,
                  "it could be 2020 day 1, 2020 day 2, 2020 day 3, 2020 day 4, 2020 day 5, 2020 "
                  "day 6, 2020 day 7, 2020 day 8, 2020 day 9, 2020 day 10, 2020 day 11, 2020 day "
                  "12 or 3 more; to specify the puzzle, use a name such as 2020/day01.txt");
}

static void test_no_match_message_suggests_file_name(void **)
{
    expect_choice("2047/input", CANDIDATES(UNLIKE(2047, 1)), 0, 0,
                  "it resembles no known puzzle of 2047; if it is an input, give it a name such "
                  "as 2047/day09.txt");
}

static void test_suggests_other_puzzle_only_for_certain_match(void **)
{
    expect_suggestion(CANDIDATES(CERTAINLY(2020, 19), POSSIBLY(2020, 23)),
                      "it looks like 2020 day 19");
    expect_suggestion(CANDIDATES(POSSIBLY(2020, 19)), "");
    expect_suggestion(CANDIDATES(CERTAINLY(2020, 1), CERTAINLY(2020, 9)),
                      "it looks like 2020 day 1 or 2020 day 9");
    expect_suggestion(CANDIDATES(POSSIBLY(2020, 1), POSSIBLY(2020, 9)), "");
    expect_suggestion(CANDIDATES(CERTAINLY(2020, 19), CERTAINLY(2020, 23)), "");
    expect_suggestion(CANDIDATES(UNLIKE(2020, 19)), "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_chooses_highest_grade),
        cmocka_unit_test(test_duplicate_candidates_keep_highest_grade),
        cmocka_unit_test(test_possible_match_is_reported_as_assumed),
        cmocka_unit_test(test_explicit_year_or_day_restricts_candidates),
        cmocka_unit_test(test_rightmost_matching_number_breaks_tie),
        cmocka_unit_test(test_basename_number_selects_day_of_explicit_year),
        cmocka_unit_test(test_certain_match_overrides_basename_number),
        cmocka_unit_test(test_conflicting_basename_number_rejects_possible_match),
        cmocka_unit_test(test_possible_match_does_not_override_explicit_day),
        cmocka_unit_test(test_years_from_2025_have_twelve_days),
        cmocka_unit_test(test_tie_message_lists_candidates_and_suggests_file_name),
        cmocka_unit_test(test_no_match_message_suggests_file_name),
        cmocka_unit_test(test_suggests_other_puzzle_only_for_certain_match)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
