/* Resolves the file names and glob patterns of a config. These functions block on disk I/O. */
#ifndef CATALOG_PATH_GLOB_H
#define CATALOG_PATH_GLOB_H

#include "base/memory.h"
#include "base/strings.h"

/* Returns `name` resolved against `directory` if it is relative. The caller frees the result. */
char *glob_resolve_path(const char *directory, const char *name);

/*
 * Returns the paths that match `pattern` in `directory`, in glob order. A pattern without wildcards
 * matches itself even if the file is missing, as does a path that the sandbox hides. ** matches any
 * number of directories, except hidden directories, symlinks and __pycache__.
 *
 * Adds to `watched_directories` each directory in which a new entry could produce another match.
 * The caller frees the result.
 */
string_list glob_find_paths(const char *directory, const char *pattern,
                            string_list *watched_directories);

/*
 * Works like glob_find_paths(), but wildcards match only regular files. A `pattern` without
 * wildcards that names a directory matches all files below that directory.
 */
string_list glob_find_files(const char *directory, const char *pattern,
                            string_list *watched_directories);

/*
 * Returns the path of the program `name`, as a shell in `directory` would find it with
 * `search_path` as its PATH. A null `search_path` selects a default. If the search fails, returns
 * `name` resolved against `directory`. The caller frees the result.
 */
char *glob_find_program(const char *directory, const char *name, const char *search_path);

/*
 * Adds the parent directory of `path`, and of its target if `path` is a symlink, to
 * `watched_directories`, without duplicates.
 */
void glob_add_parent_directories(string_list *watched_directories, const char *path);

/* Adds the nearest existing ancestor of `path` to `watched_directories`, without duplicates. */
void glob_add_nearest_directory(string_list *watched_directories, const char *path);

bool path_is_directory(const char *path);
bool path_is_regular_file(const char *path);

#endif
