#ifndef BENCH_MEDIAN_H
#define BENCH_MEDIAN_H

#include "base/memory.h"

static inline int compare_doubles(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

/* Sorts `values` in place and returns the median. `count` must be positive. */
static inline double sort_and_get_median(double *values, size_t count)
{
    qsort(values, count, sizeof *values, compare_doubles);
    return values[count / 2];
}

#endif
