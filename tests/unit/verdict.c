/* Tests the computation of verdicts, and that the `answers` view computes the same verdicts. */
#include "judge/verdict.h"
#include "store/schema.h"
#include "support/drawings.h"
#include "support/test.h"

#include <string.h>

static void test_compares_answers_and_integers_of_any_size(void **)
{
    static const struct {
        const char *answer;
        const char *expected;
        enum part_result result;
    } cases[] = {
        {"42", "42", PART_RIGHT},
        {" +042 ", "42", PART_RIGHT},
        {"1,234,567", "1234567", PART_RIGHT},
        {"-0", "0", PART_RIGHT},
        {"100", "99", PART_TOO_HIGH},
        {"98", "99", PART_TOO_LOW},
        {"-100", "-99", PART_TOO_LOW},
        {"-98", "-99", PART_TOO_HIGH},
        {"0", "-1", PART_TOO_HIGH},
        {"-1", "0", PART_TOO_LOW},
        {"100000000000000000000000000001", "100000000000000000000000000000", PART_TOO_HIGH},
        {"007", "007", PART_RIGHT},
        {"7", "007", PART_WRONG},
        {"33,245", "33,245", PART_RIGHT},
        {"33245", "33,245", PART_WRONG},
        {"4,2", "42", PART_WRONG},
        {"42.0", "42", PART_WRONG},
        {"abc", "ABC", PART_WRONG},
        {ASCII_HLF, "HLF", PART_RIGHT},
        {nullptr, "42", PART_MISSING},
        {"42", nullptr, PART_UNVERIFIED},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        if (part_result_compute(cases[i].answer, cases[i].expected) != cases[i].result)
            FAIL("case %zu has the unexpected result '%s'", i,
                 part_result_get_name(part_result_compute(cases[i].answer, cases[i].expected)));
}

static void test_wrong_takes_precedence_over_incomplete(void **)
{
    typedef const char *const answer_pair[MAX_PARTS];
    assert_int_equal(verdict_compute((answer_pair){nullptr, "3"}, (answer_pair){"1", "2"}),
                     VERDICT_WRONG);
    assert_int_equal(verdict_compute((answer_pair){"1", nullptr}, (answer_pair){"1", "2"}),
                     VERDICT_INCOMPLETE);
    assert_int_equal(verdict_compute((answer_pair){"1", "9"}, (answer_pair){"1", nullptr}),
                     VERDICT_RIGHT);
    assert_int_equal(verdict_compute((answer_pair){"1", "2"}, (answer_pair){nullptr, nullptr}),
                     VERDICT_NONE);
}

/* Inserts one input file, its known-answers file and its current run. */
static const char fixture_sql[] =
    "INSERT INTO inputs VALUES (1, 'x', 'x');"
    "INSERT INTO methods VALUES (1, 2020, 1, 'build', '{}', 1);"
    "INSERT INTO solvers (year, day, name, method, origin, parameters)"
    " VALUES (2020, 1, 'mine', 1, '', '[]');"
    "INSERT INTO files (path, stem, subject, input, status, year, day, present, inode, size,"
    " mtime_ns, ctime_ns, recheck, seen_at)"
    " VALUES ('a.txt', 'a', NULL, 1, NULL, 2020, 1, 1, 0, 0, 0, 0, 0, ''),"
    " ('a.ans', 'a', 'a', NULL, 'known', NULL, NULL, 1, 0, 0, 0, 0, 0, '');"
    "INSERT INTO runs (input, method, stands, file, sha256, solver, status, started_at, "
    "finished_at)"
    " VALUES (1, 1, 1, '', '', '', 'solved', '', '')";

static void expect_view_verdict_matches(struct db *db, const char *const answers[],
                                        const char *const expected[])
{
    const struct db_value *values = DB_VALUES(
        DB_TEXT(answers[0]), DB_TEXT(answers[1]), DB_TEXT(expected[0]), DB_TEXT(expected[1]),
        DB_TEXT(verdict_get_name(verdict_compute(answers, expected))));
    db_execute(db,
               "UPDATE runs SET (part1, part2, plain1, plain2) = (?1, ?2, answer_plain(?1), "
               "answer_plain(?2))",
               values);
    db_execute(db, "UPDATE files SET (known1, known2) = (?3, ?4) WHERE subject NOT NULL", values);
    assert_int_equal(
        db_query_scalar(db, "SELECT count(*) FROM answers WHERE verdict IS ?5", values), 1);
}

static void test_answers_view_matches_computed_verdicts(void **)
{
    static const char *const texts[] = {nullptr, "7",    "007", " 7",     "8",
                                        "1,000", "1000", "HLF", ASCII_HLF};
    const size_t text_count = LENGTH(texts);
    struct db db = {0};
    assert_true(db_open(&db, ":memory:", SQLITE_OPEN_READWRITE));
    schema_migrate(&db, schema_get_current());
    db_execute_script(&db, fixture_sql);
    for (size_t combination = 0; combination < text_count * text_count * text_count * text_count;
         combination++)
        expect_view_verdict_matches(
            &db,
            (const char *[]){texts[combination % text_count],
                             texts[combination / text_count % text_count]},
            (const char *[]){texts[combination / text_count / text_count % text_count],
                             texts[combination / text_count / text_count / text_count]});
    assert_null(db.error);
    db_close(&db);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_compares_answers_and_integers_of_any_size),
        cmocka_unit_test(test_wrong_takes_precedence_over_incomplete),
        cmocka_unit_test(test_answers_view_matches_computed_verdicts),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
