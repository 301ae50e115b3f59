/* Aggregates a suite's test cases by puzzle and solver, and by year and solver. */
#ifndef ADVENTCTL_TEST_SCORES_H
#define ADVENTCTL_TEST_SCORES_H

#include "adventctl/session/score.h"
#include "adventctl/test/suite.h"

struct day_summary {
    struct puzzle puzzle;
    const struct solver *solver;
    const struct test_case *cases; /* Sorted by ascending file size. */
    struct day_score score;        /* `score.file_count` is the number of `cases`. */
    const struct test_case *worst;
    struct label label; /* The label of `worst`, such as "right", "wrong" or "timeout". */
};

struct year_summary {
    unsigned year;
    const char *solver;
    struct year_totals totals;
};

struct suite_summary {
    ARRAY(struct test_case) cases;    /* In the same order as `days`. */
    ARRAY(struct day_summary) days;   /* Sorted by puzzle and solver name. */
    ARRAY(struct year_summary) years; /* Sorted by year. */
};

/*
 * Returns the summary of the test cases that `suite` has started so far. The result points into
 * `suite`, and the caller frees it with suite_summary_free().
 */
struct suite_summary suite_summary_compute(const struct suite *suite);
void suite_summary_free(struct suite_summary *summary);

#endif
