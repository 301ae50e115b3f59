/* The knot hash of 2017 days 10 and 14. */
#ifndef KNOT_H
#define KNOT_H

#include "kit/run.h"

enum { KNOT_BYTES = 16 };

struct knot_hash {
    uint8_t bytes[KNOT_BYTES];
};

struct knot_hash knot_hash(struct kit_span text);

#endif
