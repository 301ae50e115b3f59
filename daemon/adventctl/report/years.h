/*
 * Aggregates the answers by year, day and solver. A deleted file affects the summaries only if its
 * result is successful.
 */
#ifndef ADVENTCTL_REPORT_YEARS_H
#define ADVENTCTL_REPORT_YEARS_H

#include "adventctl/session/score.h"
#include "store/query/query.h"

/* The results of one solver on all files of a day. */
struct solver_summary {
    char *solver;
    size_t column;
    struct day_score score;
    struct label label; /* The label of the first file with the worst result. */
};

struct day {
    char *title;
    int file_count;
    /* The severity of the worst file. Each file has the severity of its best solver. */
    enum severity severity;
    bool has_disagreement;
    ARRAY(struct solver_summary) solvers;
    struct buffer entries;
};

struct column {
    char *name;
    struct year_totals totals;
};

struct year {
    unsigned number;
    unsigned last_day;
    unsigned days_with_files;
    struct day days[LAST_DAY + 1];
    /* The bundled solvers come first, and the rest are sorted by name. */
    ARRAY(struct column) columns;
};

typedef ARRAY(struct year *) year_list;

/*
 * Returns the years that have a file matching `filter`, newest first. The caller frees the result
 * with years_free().
 */
year_list years_query(struct db *db, struct puzzle filter);
void years_free(year_list *years);

#endif
