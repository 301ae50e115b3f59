/*
 * Perl-compatible regular expressions, implemented by PCRE2. Patterns match bytes, and ^ and $
 * match at each line. Threads may share a compiled regex.
 */
#ifndef BASE_REGEX_H
#define BASE_REGEX_H

#include "base/span.h"

struct regex;

/*
 * Compiles `pattern`. On failure, returns nullptr and sets `*error_message`, which the caller
 * frees.
 */
[[nodiscard]] struct regex *regex_compile(const char *pattern, char **error_message);

/* Compiles a `pattern` that is known to be valid. Aborts if it is invalid. */
struct regex *regex_compile_constant(const char *pattern);

/* Frees `regex`, which may be nullptr. */
void regex_free(struct regex *regex);

/* Returns the number of capture groups in `regex`. */
size_t regex_get_group_count(const struct regex *regex);

/*
 * Finds the first match in `text` at or after `start_offset`, and returns false if there is none.
 * Sets `group_count` elements of `groups`, where `groups[0]` is the entire match. A group that did
 * not participate in the match has a null `start`.
 */
bool regex_find(const struct regex *regex, struct span text, size_t start_offset,
                struct span *groups, size_t group_count);

/* Returns whether `text` matches `regex`, or could match if more bytes were appended. */
bool regex_matches_partially(const struct regex *regex, struct span text);

#endif
