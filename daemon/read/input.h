/* An immutable, reference-counted, normalized input text. */
#ifndef READ_INPUT_H
#define READ_INPUT_H

#include "base/digest.h"

struct input {
    _Atomic unsigned reference_count;
    struct digest digest;
    size_t length;
    char text[]; /* followed by ADVENTD_TEXT_PADDING zero bytes */
};

/*
 * Returns a copy of `text` with a reference count of 1. `digest` is the digest of `text`, or
 * nullptr to compute it.
 */
struct input *input_new(const char *text, size_t length, const struct digest *digest);

/* Increments the reference count of `input`, which may be nullptr. Returns `input`. */
struct input *input_retain(struct input *input);

/* Decrements the reference count of `input`, which may be nullptr, and frees it at 0. */
void input_release(struct input *input);

#endif
