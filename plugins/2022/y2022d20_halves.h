/* Mixes a list of any length, in n log n steps a round. */
#ifndef Y2022D20_HALVES_H
#define Y2022D20_HALVES_H

#include <stddef.h>
#include <stdint.h>

enum { HALVES_ROOM = 4 };

struct mover {
    uint32_t line;
    uint32_t place;
};

/*
 * Fills `order` with the lines of the mixed list. `steps` says by line how far forward a number
 * moves, less than count - 1. `room` has HALVES_ROOM items for each of the 64 or more numbers.
 */
void mix_by_halves(struct mover *room, const uint32_t *steps, uint32_t *order, size_t count,
                   int rounds);

#endif
