/* The resource limits of one run. A value of 0 means unlimited. */
#ifndef MODEL_LIMITS_H
#define MODEL_LIMITS_H

#include <stdint.h>

struct limits {
    int64_t timeout_ms;
    int64_t memory_bytes; /* resident set size */
};

#endif
