/*
 * Reverses the changes that editors and shells make to a text: its encoding, byte order marks,
 * newline style, no-break spaces and a missing final newline. All other content and the line
 * numbers are preserved.
 */
#ifndef READ_NORMALIZE_H
#define READ_NORMALIZE_H

#include "base/buffer.h"

/*
 * Returns whether `bytes` is newline-terminated printable ASCII, as the puzzle site serves it, and
 * so needs no normalization.
 */
bool text_is_normalized(const char *bytes, size_t length);

/*
 * Writes the normalized form of `bytes` to the empty buffer `out`, as UTF-8 without NUL. A byte
 * order mark names the encoding of `bytes`, which is otherwise UTF-8. Returns nullptr, or if
 * `bytes` is not text, an error message that the caller frees.
 */
[[nodiscard]] char *text_normalize(const char *bytes, size_t length, struct buffer *out);

#endif
