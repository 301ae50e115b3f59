/*
 * Renders the result of one solver on one file as a list item. Also provides the CSS classes and
 * labels that the whole report uses.
 */
#ifndef ADVENTCTL_REPORT_ENTRY_H
#define ADVENTCTL_REPORT_ENTRY_H

#include "adventctl/session/test_result.h"

/* Returns the CSS class for `severity`. */
const char *entry_get_css_class(enum severity severity);

/*
 * Returns the verdict of `row`, or its status if the row has no verdict or its test result is
 * TEST_FAILED.
 */
struct label entry_get_label(const struct run_row *row);

/* The display name of every bundled solver that the config has not renamed. */
#define BUNDLED_SOLVER_NAME "bundled"

/*
 * Returns BUNDLED_SOLVER_NAME if `row` is from a bundled solver with its default name, and
 * otherwise `row->solver`, which is nullptr if the file has no solver.
 */
const char *entry_get_solver_name(const struct run_row *row);

/*
 * Appends `row` to `page` as a list item. The answers and the output are collapsed until clicked.
 */
void entry_add(struct buffer *page, const struct run_row *row);

#endif
