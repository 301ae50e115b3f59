/* The picture of 2020 day 20. */
#ifndef Y2020D20_PICTURE_H
#define Y2020D20_PICTURE_H

#include "kit/run.h"

/* The assembled image, as one bit per cell. Each row starts a word. */
struct sea {
    size_t side;
    size_t stride; /* words */
    uint64_t *rough;
    uint64_t *monsters; /* the cells that they cover */
    uint32_t turn;      /* in which the monsters swim upright */
};

/* `piece` is the side of a tile without its border. */
void draw_sea(const struct kit_run *run, const struct sea *sea, size_t piece);

#endif
