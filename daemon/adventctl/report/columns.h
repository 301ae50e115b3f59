/*
 * Assigns solvers to the columns of a year's table. Each solver name has a separate column, except
 * that solvers that each solve one day and whose names differ only in their numbers share a column:
 * day1.so and day2.so share day*.so.
 */
#ifndef ADVENTCTL_REPORT_COLUMNS_H
#define ADVENTCTL_REPORT_COLUMNS_H

#include "adventctl/report/years.h"

/*
 * Fills in `year->columns` with their totals, and sets `column` in each solver summary of `year`.
 */
void columns_arrange(struct year *year);

/* Compares the column names `a` and `b` like strcmp(), except that BUNDLED_SOLVER_NAME sorts first.
 */
int columns_compare(const char *a, const char *b);

#endif
