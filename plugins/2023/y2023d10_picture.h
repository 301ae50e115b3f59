/* The picture of 2023 day 10. */
#ifndef Y2023D10_PICTURE_H
#define Y2023D10_PICTURE_H

#include "kit/padded_grid.h"

/* Draws the loop that leaves `start` by steps in these directions, and what it encloses. */
void draw_loop(const struct kit_run *run, const struct kit_padded_grid *maze, size_t start,
               const uint8_t *ways, size_t length);

#endif
