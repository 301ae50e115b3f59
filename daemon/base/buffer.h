/* A growable byte buffer. A zero-initialized `struct buffer` is empty. */
#ifndef BASE_BUFFER_H
#define BASE_BUFFER_H

#include "base/memory.h"

struct buffer {
    char *data; /* nullptr until first use; afterwards always NUL-terminated */
    size_t length;
    size_t capacity;
};

/*
 * Ensures capacity for `extra_length` more bytes, and returns a pointer to the end of the contents.
 * The caller writes there, and then calls buffer_extend().
 */
char *buffer_reserve(struct buffer *buffer, size_t extra_length);

/* Adds `added_length` bytes, already written to the reserved space, to the contents. */
void buffer_extend(struct buffer *buffer, size_t added_length);

void buffer_append(struct buffer *buffer, const void *bytes, size_t length);
void buffer_append_string(struct buffer *buffer, const char *string);
PRINTF_LIKE(2, 3) void buffer_append_format(struct buffer *buffer, const char *format, ...);

/* Appends `separator` unless `buffer` is empty. */
void buffer_append_separator(struct buffer *buffer, const char *separator);

/* Removes the first `length` bytes, which must not exceed `buffer->length`. */
void buffer_remove_prefix(struct buffer *buffer, size_t length);

/*
 * Empties `buffer` and returns its contents, or nullptr if it was never allocated. The caller frees
 * the result.
 */
char *buffer_detach(struct buffer *buffer);

/* Frees the contents and leaves `buffer` empty. */
void buffer_free(struct buffer *buffer);

#endif
