/* The result of reading a file: a normalized input, or the reason why the file is not an input. */
#ifndef READ_READ_RESULT_H
#define READ_READ_RESULT_H

#include "model/status.h"
#include "read/input.h"

#include <stdint.h>

struct read_result {
    struct input *input;
    struct digest sha256; /* of the raw bytes, if they were read */
    enum status status;   /* without `input`: STATUS_WAITING if empty, else STATUS_REJECTED */
    char *message;
};

/* Normalizes and validates `bytes`, which must be NUL-terminated. */
struct read_result read_result_from_bytes(const char *bytes, size_t length);

/*
 * Reads `fd` to end of file, then normalizes and validates the contents. Rejects more than
 * `max_input` bytes; an oversized regular file is rejected without being read.
 */
struct read_result read_result_from_fd(int fd, int64_t max_input);

/* Returns a result that has no input. Takes ownership of `message`. */
struct read_result read_result_from_error(enum status status, char *message);

void read_result_free(struct read_result *result);

#endif
