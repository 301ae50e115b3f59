/*
 * Runs one job at a time in a worker process, and enforces the job's limits.
 *
 * A worker is terminated if it fails or has run code that may keep state. Its job completes only
 * after the process has exited, so that no result is visible while a process of the run is alive.
 */
#ifndef POOL_WORKER_H
#define POOL_WORKER_H

#include "pool/job.h"
#include "pool/process.h"

struct worker;

struct worker_listener {
    void (*on_job_done)(void *context, struct job *job);
    /* Called instead of `on_job_done` if the process died before reading the request for `job`. */
    void (*on_job_not_started)(void *context, struct job *job);
    void (*on_exit)(void *context, struct worker *worker); /* `worker` frees itself afterwards */
    void *context;
};

/* Starts `program` and stores the worker in `*out`. Returns 0 or a libuv error code. */
[[nodiscard]] int worker_start(uv_loop_t *loop, const char *program,
                               struct worker_listener listener, struct worker **out);

bool worker_is_idle(const struct worker *worker);

/* Returns the plugins that have been sent to `worker`, or nullptr if it has never had a job. */
const slot_list *worker_get_slots(const struct worker *worker);

/* Sends `job` to `worker`, which must be idle, and starts enforcing `job->limits`. */
void worker_run_job(struct worker *worker, struct job *job);

/*
 * Terminates the process of `worker`. Returns its current job, for which no callback is then made,
 * or nullptr.
 */
struct job *worker_terminate(struct worker *worker);

#endif
