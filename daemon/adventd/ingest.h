/*
 * Reads and identifies each path that the inbox watch reports, and passes the result to the store
 * and the queue.
 */
#ifndef ADVENTD_INGEST_H
#define ADVENTD_INGEST_H

#include "queue/queue.h"

struct ingest;

struct ingest_listener {
    void (*on_progress)(void *context); /* Called when the ingest may have become ready or idle. */
    void *context;
};

/* Starts watching the inbox of `catalog->config`, beginning with a full scan. */
struct ingest *ingest_open(uv_loop_t *loop, struct catalog *catalog, struct pool *pool,
                           struct store *store, struct queue *queue,
                           struct ingest_listener listener);

/* Retains `catalog`, and uses it for the paths that are read after this call. */
void ingest_set_catalog(struct ingest *ingest, struct catalog *catalog);

/* Requests a full scan of the inbox. */
void ingest_rescan(struct ingest *ingest);

/* Call this after each commit, because ingestion pauses while the store is congested. */
void ingest_handle_commit(struct ingest *ingest);

/* Returns true once the inbox is being watched. */
bool ingest_is_ready(const struct ingest *ingest);

/* Returns true if no path is pending and the inbox watch is idle. */
bool ingest_is_idle(const struct ingest *ingest);

/* Stops `ingest`. Call this before pool_stop(). */
void ingest_stop(struct ingest *ingest);

/* Frees `ingest`, which may be nullptr. Call this after the event loop has ended. */
void ingest_free(struct ingest *ingest);

#endif
