/* Spelling suggestions for a name that matches none of the valid choices. */
#ifndef BASE_SUGGESTIONS_H
#define BASE_SUGGESTIONS_H

#include <stddef.h>

/* Returns the element of `choices` closest to `name`, or nullptr if none is within two edits. */
const char *suggestions_find_closest(const char *name, const char *const *choices,
                                     size_t choice_count);

/*
 * Returns "did you mean 'x'?" if an element of `choices` is close to `name`, and otherwise
 * "expected one of: x, y". The caller frees the result.
 */
char *suggestions_format_hint(const char *name, const char *const *choices, size_t choice_count);

#endif
