/*
 * Runs tests/cases on the bundled solvers: all cases, or those of the puzzles in the arguments, as
 * in `cases 2020/16`. Each case runs once unmodified and once with extra whitespace, which must
 * change only the line numbers.
 */
#include "support/cases.h"
#include "support/solver.h"
#include "support/test.h"

#include <stdio.h>
#include <string.h>

enum { ADDED_LINE_COUNT = 2 };

static char *add_extra_whitespace(const char *text)
{
    struct buffer out = {0};
    buffer_append_string(&out, "\n \t\n");
    for (size_t line = 0; *text; text++) {
        if (*text == '\n')
            buffer_append_string(&out, line++ % 2 ? "\t " : " ");
        buffer_append(&out, text, 1);
    }
    buffer_append_string(&out, "\n  \n");
    return buffer_detach(&out);
}

static void check_rejection(const struct test_case *test, const struct outcome *outcome,
                            long added_line_count)
{
    if (outcome->status != STATUS_REJECTED)
        FAIL("%s: %s, not rejected", test->name, status_get_name(outcome->status));
    bool has_line_number = strncmp(outcome->message, "line ", 5) == 0;
    long line = has_line_number ? strtol(outcome->message + 5, nullptr, 10) - added_line_count : 0;
    if (line != strtol(test->rejected_line, nullptr, 10))
        FAIL("%s: expected line %s, got: %s", test->name, test->rejected_line, outcome->message);
}

static void check_parts(const struct test_case *test, const struct outcome *outcome)
{
    for (int part = 0; part < 2; part++) {
        const char *actual = outcome->parts[part] ? outcome->parts[part] : "-";
        if (test->parts[part] &&
            (strcmp(actual, test->parts[part]) != 0 || outcome->status == STATUS_REJECTED))
            FAIL("%s: part %d is %s, not %s (%s)", test->name, part + 1, actual, test->parts[part],
                 outcome->message ? outcome->message : "no message");
    }
}

static void check_case(const struct test_case *test, const char *text, long added_line_count)
{
    static const char *const grade_names[] = {"unlike", "possibly", "certainly"};
    const char *grade = grade_names[solver_grade_text(test->puzzle, text)];
    if (test->expected_grade && strcmp(grade, test->expected_grade) != 0)
        FAIL("%s: graded %s, not %s", test->name, grade, test->expected_grade);
    if (!test->rejected_line && !test->parts[0] && !test->parts[1])
        return;

    struct outcome outcome = solver_run(test->puzzle, text, &test->params);
    if (test->rejected_line)
        check_rejection(test, &outcome, added_line_count);
    check_parts(test, &outcome);
    if (test->expected_message)
        assert_contains(outcome.message, test->expected_message);
    outcome_free(&outcome);
}

static void run_case(void **state)
{
    const struct test_case *test = *state;
    if (!test->text.data || !(test->rejected_line || test->parts[0] || test->parts[1] ||
                              (test->expected_grade && !test->expected_message)))
        FAIL("%s: has no input, or expects nothing", test->name);
    check_case(test, test->text.data, 0);

    char *text = add_extra_whitespace(test->text.data);
    check_case(test, text,
               test->rejected_line && strcmp(test->rejected_line, "-") != 0 ? ADDED_LINE_COUNT : 0);
    free(text);
}

int main(int argc, char **argv)
{
    case_list cases = {0};
    if (argc == 1)
        cases_read(&cases, "*");
    for (int i = 1; i < argc; i++)
        cases_read(&cases, argv[i]);

    ARRAY(struct CMUnitTest) tests = {0};
    for (size_t i = 0; i < cases.count; i++)
        ARRAY_PUSH(&tests, (struct CMUnitTest){.name = cases.items[i].name,
                                               .test_func = run_case,
                                               .initial_state = &cases.items[i]});
    int failure_count =
        _cmocka_run_group_tests("cases", tests.items, tests.count, nullptr, nullptr);
    if (argc == 1)
        solver_report_skipped_isas();
    free(tests.items);
    cases_free(&cases);
    return failure_count != 0;
}
