/*
 * The start of the pipeline that the daemon and every adventctl command share:
 *
 *     read -> identify -> solve (solver_run.h) -> verdict (judge/verdict.h)
 *
 * A file run reads one file and identifies its puzzle. Its owner supplies the source of the bytes,
 * and starts a solver run for each solver that it selects for the puzzle.
 */
#ifndef RUNNER_FILE_RUN_H
#define RUNNER_FILE_RUN_H

#include "identify/recognition.h"
#include "read/read_result.h"

struct file_run;

struct file_run_ops {
    /* Sets `*run->read_result`, and may set `run->hints`. It may block, and usually runs on libuv's
     * thread pool. */
    void (*read_file)(struct file_run *run);

    /* Runs next, on the event loop. Returns false to end `run`, which it may then free. */
    bool (*on_read)(struct file_run *run);

    /* Runs last, on the event loop, also for a file without an input. It may free `run`. */
    void (*on_identified)(struct file_run *run);
};

/* The caller sets the fields through `read_result`. Their pointers must outlive the run. */
struct file_run {
    const struct file_run_ops *ops;
    struct pool *pool;
    const struct catalog *catalog;
    const char *inbox_path; /* see `struct job` */
    struct hints hints;
    /* If it has a year or day, it replaces `hints.explicit_puzzle` when those are inconclusive. */
    struct puzzle fallback_puzzle;
    /* Identification sets its `message` to a note, or its `status` to STATUS_UNIDENTIFIED. */
    struct read_result *read_result;

    struct puzzle puzzle; /* all zeros if unknown */
    bool assumed;         /* neither the path nor the content is conclusive */
    char *suggestion;     /* "it looks like" another puzzle, or nullptr; the owner frees it */
    bool depends_on_recognizers; /* these results can change with the catalog's recognizers */
    bool interrupted;            /* some recognizers could not be run */

    uv_work_t work;
    struct recognition recognition;
};

/* Starts `run`, and reads its file on the thread pool. */
void file_run_start(struct file_run *run);

/*
 * Starts `run`, and reads its file on the calling thread, which saves the start of the thread pool.
 * The callbacks may run before this function returns.
 */
void file_run_start_inline(struct file_run *run);

#endif
