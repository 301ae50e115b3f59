#ifndef Y2020D16_PRODUCT_H
#define Y2020D16_PRODUCT_H

#include "kit/matching.h"

/*
 * Answers part 2, or says why it has no answer. The rows of `match` are the places on a ticket and
 * its columns are the fields; `values` is your ticket and `departures` a set of fields.
 */
void answer_product(struct kit_matching *match, const int64_t *values, const uint64_t *departures);

#endif
