/*
 * The calendar of one year: a cell for each day, which links to a panel with the day's files and
 * pictures.
 */
#ifndef ADVENTCTL_REPORT_CALENDAR_H
#define ADVENTCTL_REPORT_CALENDAR_H

#include "adventctl/report/pictures.h"
#include "adventctl/report/years.h"

/* Appends to `page` the grid of day cells of `year`, followed by the legend. */
void calendar_add_day_cells(struct buffer *page, const struct year *year);

/*
 * Appends to `page` a panel for each day of `year` that has files. A panel includes the elements of
 * `pictures` that belong to its puzzle.
 */
void calendar_add_day_panels(struct buffer *page, const struct year *year,
                             const picture_list *pictures);

#endif
