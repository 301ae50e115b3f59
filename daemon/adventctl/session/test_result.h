/* Classifies a solver's result on a file, for `test` and `report`. */
#ifndef ADVENTCTL_SESSION_TEST_RESULT_H
#define ADVENTCTL_SESSION_TEST_RESULT_H

#include "adventctl/output/label.h"
#include "store/rows.h"

/*
 * The results are in order of increasing severity. TEST_UNVERIFIED is first so that it never
 * overrides TEST_RIGHT when results are combined.
 */
enum test_result {
    TEST_UNVERIFIED,
    TEST_RIGHT,
    TEST_PENDING,
    TEST_INCOMPLETE,
    TEST_FAILED,
    TEST_WRONG,
};

/* Classifies `row` by its status and verdict. */
enum test_result test_result_compute(const struct run_row *row);

/* Returns the label of `result`, such as "right" or "wrong". TEST_FAILED shows `status`. */
struct label test_result_get_label(enum test_result result, enum status status);

/* Selects the answers that a diagnostic reveals. Only SHOW_ALL reveals the bundled solver's. */
enum answer_visibility { SHOW_NO_ANSWERS, SHOW_USER_AND_KNOWN, SHOW_ALL };

/*
 * Describes the parts of `row` that are not right, as in "part 1 is too high: 9 (expected 8); part
 * 2 is missing". `visibility` selects the answers to include. The caller frees the result.
 */
char *test_result_format_diagnostic(const struct run_row *row, enum answer_visibility visibility);

#endif
