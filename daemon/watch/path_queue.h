/*
 * A deduplicated queue of the inbox paths that must be probed, with their schedule.
 *
 * A path is ready, delayed, in progress (being ingested), or recorded and waiting for its commit.
 * An inotify event supersedes an in-progress path: the read may be torn, so the path is rescheduled
 * as soon as the read ends. A scan only marks the path for a recheck, because a scan compares with
 * the database, which lags behind. The read is then still recorded, and the row is compared with
 * the file after the commit.
 */
#ifndef WATCH_PATH_QUEUE_H
#define WATCH_PATH_QUEUE_H

#include "base/fair_queue.h"
#include "base/string_map.h"
#include "watch/probe.h"

/* The reason why a path is queued. */
enum queue_reason {
    CAUSE_RECHECK, /* the file is unchanged, but its row may be stale */
    CAUSE_FOUND,   /* reported by a scan, or by an event that implies nothing about writers */
    CAUSE_CREATED, /* like CAUSE_FOUND, but a write event is likely to follow immediately */
    CAUSE_WRITING, /* the file has been modified and not yet closed */
    CAUSE_CLOSED,  /* the writer has closed the file */
    CAUSE_MOVED,   /* the file has been renamed or deleted */
};

struct queued_path {
    TAILQ_ENTRY(queued_path) link;       /* in `delayed` or `busy`; unused in PATH_READY */
    struct fair_queue_entry queue_entry; /* used in PATH_READY and PATH_IN_PROGRESS */
    struct fair_queue *fair_queue;       /* the queue that contains `queue_entry` */
    struct debounce_state debounce;
    uint64_t deadline_ms;
    const char *path; /* the key in `entries`, which owns it */
    enum queue_reason cause;
    enum { PATH_READY, PATH_DELAYED, PATH_IN_PROGRESS, PATH_RECORDED } state;
    unsigned uncommitted_count; /* records awaiting commit; the ingest code increments it */
    bool closed_after_write;    /* a writer has closed the file since it was last recorded */
    bool superseded;            /* an event arrived during PATH_IN_PROGRESS */
    bool needs_recheck;         /* the path must be probed again after the commit */
    bool waiting_recorded;      /* the ingest code has recorded STATUS_WAITING for the file */
};

enum { PATH_QUEUE_DELAY_MS = 250, PATH_QUEUE_MAX_BYTES = 20 << 20 };

struct path_queue {
    struct string_map entries; /* maps each path to its `struct queued_path` */
    struct fair_queue new_paths;
    struct fair_queue rechecks;
    TAILQ_HEAD(, queued_path) delayed; /* sorted by `deadline_ms` */
    TAILQ_HEAD(, queued_path) busy;    /* in PATH_IN_PROGRESS or PATH_RECORDED */
    size_t estimated_bytes;            /* the estimated memory use of all entries */
    size_t unread_count;               /* the number of entries not in PATH_RECORDED */
};

void path_queue_init(struct path_queue *queue);
void path_queue_free(struct path_queue *queue);

/*
 * Queues `path`, or updates its entry with `cause`. Returns false if the memory limit does not
 * allow a new entry. Neither rechecks nor a burst in one directory can use the entire limit.
 */
bool path_queue_add(struct path_queue *queue, const char *path, enum queue_reason cause,
                    uint64_t now_ms);

/*
 * Returns the next path that is ready at `now_ms`, or nullptr. Rechecks are returned last, and one
 * at a time. The caller passes the entry to path_queue_delay() or path_queue_finish().
 */
struct queued_path *path_queue_pop(struct path_queue *queue, uint64_t now_ms);
bool path_queue_has_ready(const struct path_queue *queue);

/*
 * Requeues the in-progress `entry` to be probed after PATH_QUEUE_DELAY_MS, or immediately if the
 * file was closed or moved during the probe.
 */
void path_queue_delay(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms);

/*
 * Ends the probe of the in-progress `entry`. The entry is freed once its records are committed,
 * which may be immediately, unless it was superseded or needs a recheck.
 */
void path_queue_finish(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms);

/* Handles the commit of one record of `entry`. This may free `entry`. */
void path_queue_handle_commit(struct path_queue *queue, struct queued_path *entry, uint64_t now_ms);

/* Marks the in-progress and recorded paths in `directory` for a recheck, as its scan starts. */
void path_queue_mark_for_recheck(struct path_queue *queue, const char *directory);

/*
 * Changes each CAUSE_WRITING to CAUSE_FOUND. After inotify events are lost, a writer's close event
 * may never arrive.
 */
void path_queue_reset_writers(struct path_queue *queue);

/* Returns how long the file of `entry` must stay unchanged before it is read. */
int64_t queued_path_get_debounce_ns(const struct queued_path *entry);

/* Returns whether a row with matching metadata proves that the file of `entry` is unchanged. */
bool queued_path_can_trust_row(const struct queued_path *entry);

#endif
