/*
 * The daemon's read queries. These calls block, so they must not run on the event loop's thread.
 * They are thread-safe, and share a separate read-only connection, so they never wait for a commit.
 * Paths are unescaped and relative to the inbox.
 */
#ifndef STORE_QUERY_LOOKUP_H
#define STORE_QUERY_LOOKUP_H

#include "store/query/pending_runs.h"
#include "system/file_metadata.h"

struct lookup;

/*
 * Opens the database at `path`. On failure, returns nullptr and sets `*error` to a message that the
 * caller frees.
 */
[[nodiscard]] struct lookup *lookup_open(const char *path, char **error);
void lookup_close(struct lookup *lookup);

/* Returns whether the database has no row for the text of `input`. Returns false on error. */
bool lookup_is_new_text(struct lookup *lookup, const struct input *input);

/* The row of a present file whose stored metadata matches the file on disk. */
struct unchanged_row {
    int64_t id;   /* 0 if no row matches, or if the file was still being written */
    bool recheck; /* the file must be read again although it is unchanged */
};

/* Returns the row of `path` if it matches `metadata`, and otherwise a row whose `id` is 0. */
struct unchanged_row lookup_find_unchanged_row(struct lookup *lookup, const char *path,
                                               struct file_metadata metadata);

/*
 * Returns the stored text of the file at `path` if that file is marked for a recheck, and otherwise
 * nullptr. The caller releases the result.
 */
struct input *lookup_get_recheck_input(struct lookup *lookup, const char *path);

typedef void row_visitor(void *context, int64_t id, const char *path, bool present);

/*
 * Calls `visit` with `context` for each file in or below `directory` that is present, or that is
 * deleted and marked for a recheck. Returns false on a database error.
 */
[[nodiscard]] bool lookup_visit_files(struct lookup *lookup, const char *directory,
                                      row_visitor *visit, void *context);

/* Reads the next `page`, as pending_runs_read_page() does. Returns false on a database error. */
[[nodiscard]] bool lookup_read_pending_page(struct lookup *lookup, struct pending_page *page);

/* Returns the number of unsolved rows of present files in `answers`, or -1 on error. */
[[nodiscard]] int64_t lookup_count_unsolved(struct lookup *lookup);

#endif
