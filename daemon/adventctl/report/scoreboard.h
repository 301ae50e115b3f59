/* The report's tables of verdicts and times, with a column for each solver. */
#ifndef ADVENTCTL_REPORT_SCOREBOARD_H
#define ADVENTCTL_REPORT_SCOREBOARD_H

#include "adventctl/report/years.h"

/*
 * Appends the table of `year` to `page`: a row for each day that has results, and a row of totals.
 */
void scoreboard_add_year(struct buffer *page, const struct year *year);

/* Appends to `page` a table with a row of totals for each element of `years`. */
void scoreboard_add_overview(struct buffer *page, const year_list *years);

#endif
