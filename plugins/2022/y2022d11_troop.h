/* The monkeys of 2022 day 11. */
#ifndef Y2022D11_TROOP_H
#define Y2022D11_TROOP_H

#include "kit/array.h"

/* Every operation is old * factor + addend. */
struct monkey {
    bool squares; /* then the factor is the old level itself */
    uint64_t factor;
    uint64_t addend;
    uint64_t divisor;
    size_t modulus;    /* the index of one that is a multiple of the divisor */
    size_t targets[2]; /* by whether the test is true */
};

struct item {
    uint64_t worry;
    size_t holder;
};

struct troop {
    struct monkey *monkeys;
    size_t count;
    KIT_ARRAY(struct item) items;
    KIT_ARRAY(uint64_t) moduli;
};

/* What one part has counted. It stops once no steps are left. */
struct tally {
    int64_t *inspections; /* by monkey */
    int64_t steps_left;
};

void play_with_relief(const struct kit_run *run, const struct troop *troop, struct tally *tally);

#endif
