/* The cave, reduced to the valves that are worth opening. */
#ifndef Y2022D16_CAVE_H
#define Y2022D16_CAVE_H

#include "kit/run.h"

enum { CAVE_MINUTES = 30 };

struct way {
    uint32_t to;
    int cost; /* minutes to walk to a valve and open it */
};

/* The places are the valves with a flow that are in reach, and after them the start. */
struct cave {
    size_t count;
    int64_t *flows;
    struct way **ways; /* to the other valves, by rising cost, up to one of CAVE_MINUTES */
};

struct cave cave_parse(struct kit_run *run);

#endif
