/* Finds the pending runs in the database, and loads them as the memory quotas allow. */
#ifndef QUEUE_BACKLOG_H
#define QUEUE_BACKLOG_H

#include "queue/in_flight_keys.h"
#include "queue/memory_quota.h"
#include "store/write/store.h"

struct backlog_listener {
    /* `file` includes its text. `epoch` is the epoch of the in-flight keys before the query. */
    void (*on_pending_file)(void *context, const struct pending_file *file, uint64_t epoch);
    void (*on_page)(void *context); /* runs after the files of each page, even an empty page */
    void *context;
};

struct backlog {
    uv_loop_t *loop;
    struct store *store;
    const struct in_flight_keys *in_flight_keys;
    struct backlog_listener listener;
    struct memory_quota new_run_quota;
    struct memory_quota rerun_quota;

    /*
     * The search scans all files to find the directories that have pending runs. This is its next
     * path, or nullptr if no search is in progress.
     */
    char *search_cursor;
    bool search_requested;

    bool reading; /* a thread of the libuv pool is reading `page` */
    struct pending_page page;
    struct memory_quota *page_quota; /* nullptr if `page` belongs to the search */
    uint64_t page_epoch;
    bool read_succeeded; /* the read of `page` succeeded */
    uv_work_t read_request;
    uv_timer_t retry_timer;
    bool stopped;
};

/* Initializes `backlog`. `store` and `in_flight_keys` must outlive it. */
void backlog_open(struct backlog *backlog, uv_loop_t *loop, struct store *store,
                  const struct in_flight_keys *in_flight_keys, struct backlog_listener listener);

static inline struct memory_quota *backlog_get_quota(struct backlog *backlog, bool rerun)
{
    return rerun ? &backlog->rerun_quota : &backlog->new_run_quota;
}

/* Records the files that a commit has made pending, as listed in `work`. */
void backlog_add_pending(struct backlog *backlog, const struct post_commit_work *work);

/*
 * Starts reading the next page, if one is needed and no read is in progress. Call this whenever
 * quota is released or more runs become pending.
 */
void backlog_refill(struct backlog *backlog);

/* Returns whether no directory has pending files, and no search is requested or in progress. */
bool backlog_is_empty(const struct backlog *backlog);

/* Stops loading pages. Call backlog_free() once the event loop has ended. */
void backlog_stop(struct backlog *backlog);
void backlog_free(struct backlog *backlog);

#endif
