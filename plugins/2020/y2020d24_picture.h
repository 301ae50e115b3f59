/* The picture of 2020 day 24. */
#ifndef Y2020D24_PICTURE_H
#define Y2020D24_PICTURE_H

#include "kit/point.h"

/* Viewers give up on many more shapes than this. */
enum { MAX_DRAWN = 200'000 };

/* x grows to the east and y to the south-east, so north-east is (1, -1) and south-west (-1, 1). */
struct hexagons {
    struct kit_point *items;
    size_t count;
};

/* Draws the floor with the `last` tiles black, and a dot on those that were black at `first`. */
void draw_floor(const struct kit_run *run, struct hexagons first, struct hexagons last);

#endif
