/* The picture of 2018 day 17. */
#ifndef Y2018D17_PICTURE_H
#define Y2018D17_PICTURE_H

#include "kit/padded_grid.h"

enum { SAND = '.', CLAY = '#', FLOWING = '|', RESTING = '~' };

/* Draws the clay and the water, if a picture is wanted. */
void draw_ground(const struct kit_run *run, const struct kit_padded_grid *ground);

#endif
