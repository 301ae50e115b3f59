/*
 * Finds the runs that are pending.
 *
 * A run's key is a text and a solver variant (puzzle, build and parameters; a row of the table
 * `methods`). A key is pending while some file, present or deleted, has that text and puzzle, some
 * configured solver has that variant, and the key has no current run. A run is current
 *
 *   - while it is in progress,
 *   - permanently once it has a result: solved, partial or rejected, and
 *   - after a failure, until a file with its text is written or the solver's limits change.
 *
 * An interrupted run is never current. The column `runs.stands` marks the current run, and the
 * functions of apply.h maintain it by these rules. The view `answers` shows a pending key as
 * queued, and this module finds pending keys for the queue. For a text that is new to the database,
 * the queue treats all keys as pending without a query.
 */
#ifndef STORE_QUERY_PENDING_RUNS_H
#define STORE_QUERY_PENDING_RUNS_H

#include "base/strings.h"
#include "read/input.h"
#include "store/db.h"

/* A file that has at least one pending key. */
struct pending_file {
    char *file; /* escaped, as in the views */
    bool rerun; /* the text has been run as this puzzle before */

    /* These fields are set only if `directory` and `reruns` of the page select this file. */
    struct digest sha256;
    struct input *input;
    string_list solver_keys; /* the key of each solver with a pending run */
};

typedef ARRAY(struct pending_file) pending_file_list;

/* Appends `file` to `files`, without its text, if it has a pending key. */
void pending_runs_check_file(struct db *db, const char *file, pending_file_list *files);

/*
 * One page of a scan for pending files. The caller sets every field except `files`. Paths are
 * escaped as in the views, and are scanned in the sort order of that form.
 */
struct pending_page {
    char *start_path; /* owned; advanced to the next page, or nullptr after the last page */
    /*
     * A top-level directory, or "" for the files directly in the inbox. nullptr scans all files and
     * loads no texts.
     */
    const char *directory;
    bool reruns; /* texts are loaded for the files whose `rerun` equals this */
    /*
     * The budget for loaded texts, as measured by pending_runs_estimate_bytes(). The last text may
     * exceed the budget, so a text of any size can be loaded.
     */
    size_t available_bytes;

    pending_file_list files;
};

/* Estimates the memory that `run_count` queued runs on `input` occupy. */
static inline size_t pending_runs_estimate_bytes(const struct input *input, size_t run_count)
{
    return input->length + run_count * 8192;
}

/*
 * Appends the next pending files, possibly none, to `page->files`, and advances `page->start_path`.
 * After an error, `page->files` is empty and `page->start_path` is unchanged.
 */
void pending_runs_read_page(struct db *db, struct pending_page *page);

void pending_file_list_free(pending_file_list *files);

#endif
