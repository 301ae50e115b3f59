/* UTF-8 decoding, and escaping of arbitrary bytes so that they are safe to display. */
#ifndef BASE_UTF8_H
#define BASE_UTF8_H

#include "base/buffer.h"

#include <stdint.h>

/*
 * Decodes the first character of `bytes` into `*code_point`. Returns its length in bytes, or 0 if
 * the sequence is invalid. `length` must be positive.
 */
size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point);

/* Returns whether `bytes` is valid UTF-8 and contains no NUL. */
bool utf8_is_valid(const char *bytes, size_t length);

/*
 * Returns the offset at which the character that contains `bytes[offset]` starts, so that a text
 * can be cut there. The result is at most 3 less than `offset`, even if `bytes` is not UTF-8.
 */
size_t utf8_find_character_start(const char *bytes, size_t offset);

/* Every mode escapes NUL and invalid UTF-8 bytes as \xNN. */
enum escape_mode {
    ESCAPE_INVALID,  /* escapes nothing else */
    ESCAPE_PATH,     /* also doubles backslashes, so that the escaping is reversible */
    ESCAPE_TERMINAL, /* also escapes control characters, newlines and bidirectional controls */
};

/* Appends `bytes` to `out`, escaped according to `mode`. */
void utf8_escape(struct buffer *out, const char *bytes, size_t length, enum escape_mode mode);

/* Returns `string` escaped according to `mode`. The caller frees the result. */
char *utf8_escape_string(const char *string, enum escape_mode mode);

/* Returns the path that ESCAPE_PATH encoded as `escaped`. The caller frees the result. */
char *utf8_unescape_path(const char *escaped);

#endif
