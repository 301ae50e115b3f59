/*
 * Solver runs that several files can wait for. In a cache, each run executes once and stays for as
 * long as each pass of a test requests it.
 */
#ifndef ADVENTCTL_SESSION_RUN_CACHE_H
#define ADVENTCTL_SESSION_RUN_CACHE_H

#include "base/string_map.h"
#include "runner/solver_run.h"

/* Counts the runs that its owner waits for. `on_run_done` is called after each decrement of
 * `pending_count`. */
struct run_waiter {
    void (*on_run_done)(struct run_waiter *waiter);
    size_t pending_count;
};

typedef ARRAY(struct run_waiter *) run_waiter_list;

struct shared_run {
    struct solver solver;
    struct input *input;          /* retained until the run is done */
    struct solver_run solver_run; /* has the outcome once the run is done */
    bool done;
    run_waiter_list waiters;

    const char *key; /* owned by the cache, or nullptr if the run is not cached */
    bool requested;  /* whether the run was requested since the last run_cache_evict() */
};

/* A zero-initialized `struct run_cache` is empty. */
struct run_cache {
    struct string_map runs_by_key;
    ARRAY(struct shared_run *) list;
};

struct run_request {
    struct pool *pool;
    const struct solver *solver;
    struct input *input;
    int64_t repeat_count;
    bool picture_requested;
    struct run_waiter *waiter; /* its `pending_count` is incremented unless the run is done */
};

/* Starts a run that is not cached. Once it is done, the caller frees it with shared_run_free(). */
struct shared_run *shared_run_start(struct run_request request);
void shared_run_free(struct shared_run *run);

/*
 * Returns the run for `request`, and starts it if it is not cached. A solver whose files have been
 * saved again counts as a different solver. `cache` owns the result, and keeps only the tail of a
 * failed run's output.
 */
struct shared_run *run_cache_get(struct run_cache *cache, struct run_request request);

/*
 * Removes the interrupted runs and, if `evict_unrequested` is true, the runs that were not
 * requested since the last call. No run may be in flight.
 */
void run_cache_evict(struct run_cache *cache, bool evict_unrequested);
void run_cache_free(struct run_cache *cache);

#endif
