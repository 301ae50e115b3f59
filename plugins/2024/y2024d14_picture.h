/* The picture of 2024 day 14. */
#ifndef Y2024D14_PICTURE_H
#define Y2024D14_PICTURE_H

#include "kit/padded_grid.h"

enum { EMPTY = '.', ROBOT = '#' };

/* Draws the room with the robots that form and fill the frame, if a picture is wanted. */
void draw_room(const struct kit_run *run, const struct kit_padded_grid *room, struct kit_box frame);

#endif
