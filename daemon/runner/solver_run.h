/* The solve stage: runs one solver on one input, and finalizes the outcome. */
#ifndef RUNNER_SOLVER_RUN_H
#define RUNNER_SOLVER_RUN_H

#include "catalog/solver.h"
#include "pool/pool.h"
#include "runner/completion.h"

/* The caller sets the fields through `on_done`. Their pointers must stay valid until it runs. */
struct solver_run {
    struct pool *pool;
    const struct solver *solver;
    const struct input *input;
    enum job_priority priority;
    const char *inbox_path; /* see `struct job` */
    int64_t repeat_count;   /* 0 means 1; each repetition appends to `outcome.times_ns` */
    bool picture_requested;
    void (*on_slow)(struct solver_run *run); /* optional; `job.outcome` has the start time */
    void (*on_done)(struct solver_run *run);

    struct outcome outcome; /* finalized; the caller frees it */

    struct job job;
    struct completion completion;
};

/* Submits `run` to `run->pool`. `run->on_done` is called when the outcome is complete. */
void solver_run_start(struct solver_run *run);

/* Starts `run`, which needs no `on_done`, and waits for its outcome with completion_wait(). */
void solver_run_execute(struct solver_run *run);

/* Interrupts the unfinished `run` with `reason`, and calls `run->on_done`. */
void solver_run_cancel(struct solver_run *run, const char *reason);

#endif
