/* Writes an output file named on the command line, without overwriting a file of another kind. */
#ifndef ADVENTCTL_OUTPUT_OUTPUT_FILE_H
#define ADVENTCTL_OUTPUT_OUTPUT_FILE_H

#include "base/span.h"

struct output_kind {
    const char *description; /* for messages, as in "an SVG picture" */
    const char *signature;   /* a regular expression that matches the first 4 KiB of such a file */
};

/*
 * Returns true if `path` is missing, empty, a file of the given `kind`, a FIFO or a character
 * device, and so may be written. Otherwise logs an error and returns false.
 */
[[nodiscard]] bool output_file_check(const char *path, const struct output_kind *kind);

/*
 * Checks `path` with output_file_check(), and replaces it atomically with `contents`, so that a
 * failure leaves the file unchanged. Follows symlinks and preserves the mode of an existing file. A
 * FIFO or a character device is written directly. Logs an error and returns false on failure.
 */
[[nodiscard]] bool output_file_write(const char *path, const struct output_kind *kind,
                                     struct span contents);

#endif
