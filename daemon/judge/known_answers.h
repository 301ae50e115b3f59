/*
 * Locates and parses known-answers files, and associates them with inputs.
 *
 * The subject of such a file is a path derived from its name. The file applies to each input whose
 * path or stem equals that subject. If several files give the same part, the first in path order
 * takes precedence.
 */
#ifndef JUDGE_KNOWN_ANSWERS_H
#define JUDGE_KNOWN_ANSWERS_H

#include "base/span.h"
#include "base/strings.h"
#include "model/puzzle.h"

struct known_answers {
    char *parts[MAX_PARTS]; /* nullptr for a part that is not given */
    char *error_message;    /* names the unusable file and the reason; or nullptr */
};

/* Returns whether `path` has the name of a known-answers file. */
bool known_answers_is_file(const char *path);

/*
 * Returns the subject of `path`, or nullptr if `path` is not a known-answers file. The caller frees
 * the result.
 */
char *known_answers_get_subject(const char *path);

/* Returns `input_path` without its extension. The caller frees the result. */
char *known_answers_get_stem(const char *input_path);

/*
 * Returns, in sorted order, every path at which a known-answers file of `input_path` may exist. The
 * caller frees the result with string_list_free().
 */
string_list known_answers_list_paths(const char *input_path);

/*
 * Parses `bytes`, the contents of the file at `path`. An empty file gives no answers and no error.
 */
struct known_answers known_answers_parse(const char *path, struct span bytes);

/* Reads and parses the file at `path`, which is open as `fd`. */
struct known_answers known_answers_read_fd(const char *path, int fd);

/* Returns a result whose error message says that the file at `path` is unusable for `reason`. */
struct known_answers known_answers_from_error(const char *path, const char *reason);

/* Reads and merges all known-answers files of `input_path`. This performs blocking I/O. */
struct known_answers known_answers_load_for_input(const char *input_path);

void known_answers_free(struct known_answers *known);

#endif
