/* The picture of 2024 day 16. */
#ifndef Y2024D16_PICTURE_H
#define Y2024D16_PICTURE_H

#include "kit/padded_grid.h"

/* A seat is a tile on a best path. */
enum { WALL = '#', SEAT = 'O' };

struct maze {
    struct kit_padded_grid board;
    size_t start;
    size_t end;
};

/* Draws the walls, the seats, the start and the end, if a picture is wanted. */
void draw_maze(const struct kit_run *run, const struct maze *maze);

#endif
