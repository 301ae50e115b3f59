/* Recognizes the uppercase letters that some puzzles draw, in the 6-row or the 10-row font. */
#ifndef KIT_FONT_H
#define KIT_FONT_H

#include "kit/grid.h"

/*
 * Writes the letters that the '#' pixels of `screen` form to `letters`, without a terminating NUL.
 * Blank columns on either side are ignored. A buffer of `screen->width` bytes is sufficient.
 * Returns the number of letters, or 0 if `screen` contains anything else.
 */
size_t kit_read_letters(const struct kit_grid *screen, char *letters);

#endif
