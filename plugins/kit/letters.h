/* Answers and pictures for the puzzles whose result is a bitmap of uppercase letters. */
#ifndef KIT_LETTERS_H
#define KIT_LETTERS_H

#include "kit/padded_grid.h"

/*
 * Answers `part` with the letters that the '#' pixels of `screen` form. If they are not known
 * letters, answers with the bitmap itself and adds a note.
 */
void kit_answer_letters(const struct kit_run *run, int part, const struct kit_grid *screen);

/* Renders `screen` as the run's picture, if a picture was requested. */
void kit_draw_screen(const struct kit_run *run, const char *title, const struct kit_grid *screen);

enum { KIT_MAX_SCREEN_CELLS = 1 << 20 };

/*
 * Returns the bounding box of `dots` as a grid with a '#' at each dot. `count` must be at least 1.
 * The result's `cells` is nullptr if the box has more than KIT_MAX_SCREEN_CELLS cells.
 */
struct kit_padded_grid kit_rasterize_dots(const struct kit_run *run, const struct kit_point *dots,
                                          size_t count);

/* Answers `part` with the letters that `dots` form, and renders `dots` as the run's picture. */
void kit_answer_dots(const struct kit_run *run, int part, const char *title,
                     const struct kit_point *dots, size_t count);

#endif
