/* Reads and writes entire files. On failure, a function returns false or -1 and sets errno. */
#ifndef BASE_FILE_H
#define BASE_FILE_H

#include "base/buffer.h"

#include <sys/stat.h>

/* Closes `*fd` unless it is negative, and preserves errno. It is the cleanup of AUTO_CLOSE. */
void file_close_variable(const int *fd);

/* Marks a local descriptor that is closed when it goes out of scope. It needs an initializer. */
#define AUTO_CLOSE [[gnu::cleanup(file_close_variable)]]

/* Reads `fd` to end of file and appends to `out`. Fails with EFBIG beyond `max_length` bytes. */
[[nodiscard]] bool file_read_all(int fd, size_t max_length, struct buffer *out);

/* Appends the file at `path` to `out`. Fails with EFBIG beyond `max_length` bytes. */
[[nodiscard]] bool file_read(const char *path, size_t max_length, struct buffer *out);

/* Writes all `length` bytes to `fd`, and retries after short or interrupted writes. */
[[nodiscard]] bool file_write_all(int fd, const void *bytes, size_t length);

/* Creates or truncates the file at `path`, and writes `bytes` to it. */
[[nodiscard]] bool file_write(const char *path, const void *bytes, size_t length);

/*
 * Creates an anonymous file that contains `bytes`. Returns a close-on-exec descriptor at offset 0,
 * which the caller closes.
 */
[[nodiscard]] int file_create_in_memory(const char *debug_name, const void *bytes, size_t length);

/*
 * Opens /dev/null on each of the descriptors 0, 1 and 2 that is closed, so that no other file is
 * assigned that number. These descriptors are read-only, so writes to them fail.
 */
[[nodiscard]] bool file_reserve_standard_descriptors(void);

/* Creates the directory `path` and any missing parents, each with `mode` masked by the umask. */
[[nodiscard]] bool file_create_directories(const char *path, mode_t mode);

#endif
