/* The report's bar charts of solve time per puzzle and per build. */
#ifndef ADVENTCTL_REPORT_CHARTS_H
#define ADVENTCTL_REPORT_CHARTS_H

#include "adventctl/report/html.h"
#include "store/query/query.h"

/*
 * Appends to `sections` a section for each chart that has data for the puzzles matching `filter`.
 */
void charts_add(struct page_sections *sections, struct db *db, struct puzzle filter);

#endif
