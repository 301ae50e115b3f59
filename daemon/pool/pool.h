/*
 * The pool of worker processes and its job queues. Within a priority class, the top-level
 * directories of the inbox are scheduled round-robin.
 *
 * A worker that has run only stateless plugins is reused, with those plugins still loaded.
 */
#ifndef POOL_POOL_H
#define POOL_POOL_H

#include "pool/job.h"

#include <uv.h>

struct pool;

/*
 * Creates a pool that runs at most `max_running_jobs` solver jobs at a time. If the first worker
 * cannot start, returns nullptr and sets `*error_message`, which the caller frees.
 */
[[nodiscard]] struct pool *pool_open(uv_loop_t *loop, unsigned max_running_jobs,
                                     char **error_message);
uv_loop_t *pool_get_loop(const struct pool *pool);

/* Sets the limit on concurrent solver jobs. Jobs that are already running continue. */
void pool_resize(struct pool *pool, unsigned max_running_jobs);

/* Makes `pool` keep one unused worker ready for the next job that needs a dedicated process. */
void pool_enable_spare_worker(struct pool *pool);

/*
 * Queues `job`. `job->on_done` is called exactly once, and before this function returns only if
 * `pool` is stopped.
 */
void pool_submit(struct pool *pool, struct job *job);

/* Ends the queued or running `job` as interrupted with `reason`, and calls `job->on_done`. */
void pool_cancel(struct pool *pool, struct job *job, const char *reason);

/* Returns the number of running jobs, excluding metadata requests. */
size_t pool_count_running_jobs(const struct pool *pool);

/* Cancels all jobs and terminates all workers. Call pool_free() after the loop has ended. */
void pool_stop(struct pool *pool);
void pool_free(struct pool *pool);

#endif
