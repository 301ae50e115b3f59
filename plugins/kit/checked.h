/*
 * Overflow-checked 64-bit arithmetic. KIT_OVERFLOW represents a result that is out of range. It
 * propagates through later operations like a NaN, so only the final result needs a check.
 */
#ifndef KIT_CHECKED_H
#define KIT_CHECKED_H

#include "kit/run.h"

#include <stdckdint.h>

constexpr int64_t KIT_OVERFLOW = INT64_MIN;

static inline int64_t kit_checked_add(int64_t a, int64_t b)
{
    int64_t sum;
    bool overflowed = a == KIT_OVERFLOW || b == KIT_OVERFLOW || ckd_add(&sum, a, b);
    return overflowed ? KIT_OVERFLOW : sum;
}

static inline int64_t kit_checked_subtract(int64_t a, int64_t b)
{
    return b == KIT_OVERFLOW ? KIT_OVERFLOW : kit_checked_add(a, -b);
}

/* Returns `a * b` or KIT_OVERFLOW. The product of 0 and KIT_OVERFLOW is 0. */
static inline int64_t kit_checked_multiply(int64_t a, int64_t b)
{
    int64_t product;
    if (a == 0 || b == 0)
        return 0;
    bool overflowed = a == KIT_OVERFLOW || b == KIT_OVERFLOW || ckd_mul(&product, a, b);
    return overflowed ? KIT_OVERFLOW : product;
}

/* Answers `part` with `value`, or reports that it has no answer if `value` is KIT_OVERFLOW. */
static inline void kit_answer_checked_int(const struct kit_run *run, int part, int64_t value)
{
    if (value == KIT_OVERFLOW)
        kit_report_no_answer(run, part, "the number is beyond this solver's limit of 64 bits");
    else
        kit_answer_int(run, part, value);
}

#endif
