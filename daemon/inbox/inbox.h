/* Opens directories in the inbox without following symlinks, which any user may have created. */
#ifndef INBOX_INBOX_H
#define INBOX_INBOX_H

#include <stddef.h>

enum { INBOX_MAX_DEPTH = 64 };

/*
 * Opens the directory named by the first `length` bytes of `path`, which is relative to `inbox`.
 * Returns an O_PATH descriptor that the caller closes, or -1 with errno set.
 */
[[nodiscard]] int inbox_open_directory(const char *inbox, const char *path, size_t length);

/* Returns the number of parent directories in the relative `path`. */
size_t inbox_get_depth(const char *path);

#endif
