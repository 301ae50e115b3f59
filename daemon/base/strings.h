/* Heap-allocated strings and string lists. The caller frees every `char *` result. */
#ifndef BASE_STRINGS_H
#define BASE_STRINGS_H

#include "base/memory.h"

/* Returns a copy of `string`, or nullptr if `string` is nullptr. */
char *string_copy(const char *string);

/* Returns a new string that is formatted as by printf(). */
PRINTF_LIKE(1, 2) char *string_format(const char *format, ...);

/* Returns a new string that is formatted as by vprintf(). */
PRINTF_LIKE(1, 0) char *string_vformat(const char *format, va_list arguments);

/*
 * Returns a copy of `string` with `replacement` for each occurrence of the non-empty `substring`.
 */
char *string_replace_all(const char *string, const char *substring, const char *replacement);

/* Frees `*variable` and assigns `string` to it, which transfers ownership of `string`. */
void string_assign(char **variable, char *string);

/*
 * Appends "; " and `clause` to the allocated `*message`, or sets a null `*message` to a copy of
 * `clause`. Does nothing if `clause` is nullptr.
 */
void string_append_clause(char **message, const char *clause);

/* A list that owns its strings. A zero-initialized list is empty. */
typedef ARRAY(char *) string_list;

bool string_list_contains(const string_list *list, const char *string);

/* Appends a copy of `string`. Returns false, and appends nothing, if `list` already contains it. */
bool string_list_add_unique(string_list *list, const char *string);

/* Returns a deep copy of `list`. The caller frees the result with string_list_free(). */
string_list string_list_copy(const string_list *list);

/* Sorts `list` in strcmp() order. */
void string_list_sort(string_list *list);

/* Frees the strings and leaves `list` empty. */
void string_list_free(string_list *list);

#endif
