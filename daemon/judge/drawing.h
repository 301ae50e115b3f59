/* Decodes an answer that is drawn as ASCII art, with spaces and up to two other characters. */
#ifndef JUDGE_DRAWING_H
#define JUDGE_DRAWING_H

#include "base/buffer.h"
#include "base/span.h"

#include <stdint.h>

/* A zero-initialized `struct drawing` is empty. */
struct drawing {
    struct buffer rows; /* each ends with '\n' */
    size_t height;
    size_t width; /* in characters */
    uint32_t pixel_characters[2];
    size_t pixel_character_count;
};

/*
 * Appends `line` as a row. Returns false, and leaves `drawing` unchanged, if it is not a valid row.
 */
bool drawing_add_row(struct drawing *drawing, struct span line);

/*
 * Returns the letters that `drawing` shows in one of the puzzle fonts. Failing that, returns its
 * pixels as '#' and '.' if it is tall enough for letters and its foreground is unambiguous, and
 * otherwise nullptr. The caller frees the result.
 */
char *drawing_decode(const struct drawing *drawing);

void drawing_free(struct drawing *drawing);

/* Returns the letters that all of `text` draws, or nullptr. The caller frees the result. */
char *drawing_decode_text(struct span text);

#endif
