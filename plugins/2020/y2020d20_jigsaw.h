/* Finds every way to fit the tiles of 2020 day 20 into a square. */
#ifndef Y2020D20_JIGSAW_H
#define Y2020D20_JIGSAW_H

#include "kit/run.h"

/*
 * The eight ways to turn a square. The cell that is seen at (x, y) is found by counting x from the
 * right if MIRRORED, y from the bottom if FLIPPED, and then swapping the two if TRANSPOSED.
 * A pose is a tile's index times TURNS, plus its turn.
 */
enum { MIRRORED = 1, FLIPPED = 2, TRANSPOSED = 4, TURNS = 8 };

/* The pose that looks like this one with x and y swapped. */
static inline uint32_t transposed(uint32_t pose)
{
    return ((pose & ~3U) ^ TRANSPOSED) | (pose & MIRRORED) << 1 | (pose & FLIPPED) >> 1;
}

struct tile {
    int64_t id;
    const char *cells; /* in the text */
};

struct tiles {
    struct tile *items;
    uint64_t *tops; /* by pose: a number that only equal top borders share */
    uint32_t count;
    uint32_t across; /* the square root of the count */
    size_t side;     /* of one tile */
};

struct jigsaw;

struct jigsaw *jigsaw_start(struct kit_run *run, const struct tiles *tiles);

/*
 * The poses of the next square, row by row, or nullptr after the last. Of squares that are one
 * another turned, at least one comes. Rejects the input if there is none at all or the search is
 * too long.
 */
const uint32_t *jigsaw_next(struct jigsaw *jigsaw);

#endif
