/*
 * Runs each pending key exactly once. store/query/pending_runs.h defines when a key is pending.
 *
 * The runs of a new text go directly to the pool. All other runs are loaded from the database by
 * the backlog: runs that did not fit in memory, runs that an earlier daemon left, retries of
 * failures, and the runs of a rebuilt solver on every input.
 */
#ifndef QUEUE_QUEUE_H
#define QUEUE_QUEUE_H

#include "pool/pool.h"
#include "store/write/store.h"

struct queue;

struct queue_listener {
    void (*on_stale_build)(void *context); /* the catalog is out of date */
    void (*on_progress)(void *context);    /* the queue may have become idle */
    void *context;
};

struct queue_counts {
    size_t running;
    size_t waiting;
    bool has_backlog; /* the database may have more pending runs */
    uint64_t solved;
    uint64_t unsolved;
};

/* Creates a queue that runs solvers in `pool` and submits their results to `store`. */
struct queue *queue_open(uv_loop_t *loop, struct pool *pool, struct store *store,
                         struct queue_listener listener);

/* Retains `catalog` for new runs, and cancels the runs that it makes obsolete. */
void queue_set_catalog(struct queue *queue, struct catalog *catalog);

/*
 * Returns the current epoch. Read it before a database lookup, so that the queue can determine
 * which keys were committed after that lookup.
 */
uint64_t queue_get_epoch(const struct queue *queue);

/*
 * Starts the runs of `file`, whose text was not in the database at `epoch`. Call this just before
 * `file` is submitted to the store. Returns whether all of its runs have started; otherwise the
 * backlog loads the rest.
 */
bool queue_add_new_text(struct queue *queue, const struct file_record *file, uint64_t epoch);

/* Records the runs in progress on the file at `path`. Call this before submitting its deletion. */
void queue_handle_deletion(struct queue *queue, const char *path);

/* Adds the pending runs in `work` to the backlog, and loads them as capacity allows. */
void queue_handle_commit(struct queue *queue, const struct post_commit_work *work);

struct queue_counts queue_get_counts(const struct queue *queue);

/* Returns whether no run is active and the backlog is empty. Commits may still be in flight. */
bool queue_is_idle(const struct queue *queue);

/*
 * Stops loading runs. Call this before pool_stop(), which ends the active runs, and call
 * queue_free() once the event loop has ended.
 */
void queue_stop(struct queue *queue);
void queue_free(struct queue *queue);

#endif
