/*
 * The report's Problems section: a line for each puzzle and solver, which expands to list the
 * affected files.
 */
#ifndef ADVENTCTL_REPORT_PROBLEMS_H
#define ADVENTCTL_REPORT_PROBLEMS_H

#include "adventctl/report/html.h"
#include "store/query/query.h"

/*
 * Appends the section to `sections`, unless all solvers load and no file matching `filter` has a
 * problem.
 */
void problems_add(struct page_sections *sections, struct db *db, struct puzzle filter);

#endif
