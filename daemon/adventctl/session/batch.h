/*
 * Takes a command's files through the pipeline, several at a time: reads and identifies each file,
 * and runs the selected solvers on it. Commands that test the user's solvers also get the reference
 * solver's run.
 */
#ifndef ADVENTCTL_SESSION_BATCH_H
#define ADVENTCTL_SESSION_BATCH_H

#include "adventctl/session/input_files.h"
#include "adventctl/session/session.h"

/* The caller sets the fields through `on_file_done`. */
struct batch {
    struct session *session;
    struct input_files files;
    /* Owns the runs, and is required for reference runs. If nullptr, the caller frees each run. */
    struct run_cache *cache;
    int64_t repeat_count; /* if nonzero, the timed runs per solver; a file's solvers then run in
                             sequence */
    bool load_known_answers;
    bool identify_only;  /* no solver is run, and each file keeps its input */
    bool solve_in_order; /* runs start in the order of `files`, whichever file is read first */
    void (*on_file_done)(struct batch *batch, struct input_file *file);

    size_t start_limit;
    size_t started_count;
    size_t next_solve_index; /* used only with `solve_in_order` */
    size_t finished_count;
};

/*
 * Allows the first `start_limit` files of `batch` to start, and starts as many as the workers can
 * use. `on_file_done` may run before this function returns. Closing the session ends the batch
 * without further callbacks, so `batch` must outlive the session.
 */
void batch_start_files(struct batch *batch, size_t start_limit);

bool batch_is_finished(const struct batch *batch);

#endif
