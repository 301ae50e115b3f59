/*
 * Detects files that are commonly mistaken for inputs. Each result is a static message that says
 * what the file is and how to fix the problem.
 */
#ifndef READ_SNIFF_H
#define READ_SNIFF_H

#include <stddef.h>

/* Returns the error message if `bytes`, which is not text, has a known format; or else nullptr. */
const char *sniff_binary_format(const char *bytes, size_t length);

/* Returns the rejection message for the normalized `text`, or nullptr if it may be an input. */
const char *sniff_text_format(const char *text, size_t length);

#endif
