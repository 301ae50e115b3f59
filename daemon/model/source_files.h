/* The files that make up a solver's build, each with its fingerprint at the time of the build. */
#ifndef MODEL_SOURCE_FILES_H
#define MODEL_SOURCE_FILES_H

#include "base/memory.h"

#include <stdint.h>

#define SOURCE_CHANGED_FORMAT "%s changed on disk" /* the message for an invalidated run */

struct source_file {
    char *path;
    int64_t fingerprint; /* from file_get_fingerprint() */
};

typedef ARRAY(struct source_file) source_file_list;

/* Appends `path` with the file's current fingerprint. Takes ownership of `path`. */
void source_files_add(source_file_list *sources, char *path);

/* Returns the path of the first file in `sources` whose fingerprint has changed, or nullptr. */
const char *source_files_find_changed(const source_file_list *sources);

/*
 * Returns the path of the first element in which `a` and `b` differ, or nullptr if they are equal.
 */
const char *source_files_find_difference(const source_file_list *a, const source_file_list *b);

void source_files_free(source_file_list *sources);

#endif
