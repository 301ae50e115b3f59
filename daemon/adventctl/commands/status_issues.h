/* The second half of the `status` output: the issues that need attention, wrong answers first. */
#ifndef ADVENTCTL_COMMANDS_STATUS_ISSUES_H
#define ADVENTCTL_COMMANDS_STATUS_ISSUES_H

#include "adventctl/cli/options.h"
#include "adventctl/output/output.h"
#include "store/query/query.h"

/*
 * Prints the issues in `db` to `out`. Without --all in `options`, prints only as many as fit on the
 * screen below the text that is already buffered in `out`.
 */
void status_issues_print(struct db *db, const struct options *options, struct output *out);

#endif
