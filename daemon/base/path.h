/* Operations on path strings. The caller frees every `char *` result. */
#ifndef BASE_PATH_H
#define BASE_PATH_H

#include "base/memory.h"

/* Returns `directory`/`path`, or a copy of `path` if it is absolute or `directory` is empty. */
char *path_join(const char *directory, const char *path);

/* Returns the part of `path` before its last slash: "/" for the root, and "." without a slash. */
char *path_get_directory(const char *path);

/* Returns the first component of the relative `path`, or "" if `path` has no slash. */
char *path_get_top_directory(const char *path);

/*
 * Returns `path` as an absolute path without "." and ".." components. A symlink is resolved only if
 * ".." follows it.
 */
char *path_make_absolute(const char *path);

/* Returns `path` as a single shell argument, quoted if necessary. */
char *path_quote_for_shell(const char *path);

/* Returns a pointer to the last component of `path`. */
const char *path_get_basename(const char *path);

#define PATH_WILDCARDS "*?["
bool path_has_wildcards(const char *pattern);

struct descriptor_path {
    char text[sizeof "/proc/self/fd/" + 12];
};

/* Returns the path under /proc/self/fd that refers to `fd`. */
struct descriptor_path path_format_descriptor(int fd);

/* Returns a string that sorts immediately after every UTF-8 path below `directory`. */
char *path_get_upper_bound(const char *directory);

/* Returns whether `path` equals `directory` or is below it. Every path is below "". */
bool path_is_within(const char *path, const char *directory);

/*
 * Returns the suffix of `path` that is relative to `directory`, or nullptr if `path` is not within
 * `directory`.
 */
const char *path_get_relative(const char *path, const char *directory);

/* Returns whether the command-line argument `path` is "-", which means stdin. */
bool path_is_stdin(const char *path);

#endif
