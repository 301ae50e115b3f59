/* Sums a solver's results by day and by year, for `test` and `report`. */
#ifndef ADVENTCTL_SESSION_SCORE_H
#define ADVENTCTL_SESSION_SCORE_H

#include "adventctl/session/test_result.h"

/* The run times of the user's solver and the bundled solver on the same input; -1 if unknown. */
struct timing {
    int64_t user_ns;
    int64_t bundled_ns;
};

/* The results of one solver on the files of one puzzle. */
struct day_score {
    enum test_result result; /* the worst result on any file */
    size_t file_count;
    size_t right_count;
    size_t worst_count;   /* the number of files that have `result` */
    struct timing timing; /* on the largest file that is a valid input */
    int64_t timed_size;   /* the size of that file in bytes */
};

/* Returns the score of no files. */
struct day_score day_score_create(void);

/* Adds the file of `row` to `score`. Returns whether it is the first with the worst result. */
bool day_score_add(struct day_score *score, const struct run_row *row);

/*
 * The totals of one year. `user_ns` sums the days whose result is TEST_RIGHT, and
 * `comparable_timing` sums those of them on which both solvers have a run time.
 */
struct year_totals {
    size_t day_count;
    size_t right_count;
    int64_t user_ns;
    struct timing comparable_timing;
};

void year_totals_add_day(struct year_totals *totals, const struct day_score *day);

#endif
