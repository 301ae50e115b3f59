/*
 * The daemon's interface to the database. Changes are queued without blocking, and the writer
 * thread applies them.
 *
 * A failed commit is retried indefinitely. No change is dropped meanwhile, so producers must pause
 * while store_is_congested() returns true.
 */
#ifndef STORE_WRITE_STORE_H
#define STORE_WRITE_STORE_H

#include "store/query/lookup.h"
#include "store/write/change.h"
#include "system/database_files.h"

#include <uv.h>

struct store;

struct store_listener {
    /* Both callbacks run on the event loop. `on_commit` also runs when commits start to fail. */
    void (*on_commit)(void *context, const struct post_commit_work *work);
    void (*on_lost)(void *context); /* the database is corrupt or missing; the cause is logged */
    void *context;
    const struct result_listener *results;
};

/*
 * Opens the database at `path`, and starts the writer thread. On failure, returns nullptr and sets
 * `*error` to a message that the caller frees.
 */
[[nodiscard]] struct store *store_open(uv_loop_t *loop, const char *path,
                                       struct store_listener listener, char **error);

/* These two getters are thread-safe. Their results belong to `store`. */
struct lookup *store_get_lookup(struct store *store);
const struct database_files *store_get_files(const struct store *store);

/* Queues `catalog` to be stored, and retains it until then. */
void store_submit_catalog(struct store *store, struct catalog *catalog);

/* Queues the deletion of the file at `path`. `callback` runs once the change is durable. */
void store_submit_deletion(struct store *store, const char *path, struct commit_callback callback);

/*
 * Queues `file`, and takes ownership of its contents. If `file.in_queue` is set, the commit is
 * delayed briefly, so that the file and its first run can share a transaction.
 */
void store_submit_file(struct store *store, struct file_record file,
                       struct commit_callback callback);

/* Queues `run` for an immediate commit, and takes ownership of its contents. */
void store_submit_run(struct store *store, struct run_record run, struct commit_callback callback);

/* Stores `activity` with the next commit, or in a separate commit after a short delay. */
void store_set_activity(struct store *store, struct activity activity);

/*
 * Requests that the writer truncate a large WAL, and check that the database is still at its path.
 * Each commit performs that check too.
 */
void store_maintain(struct store *store);

/*
 * Returns true if the latest catalog is committed, or if commits are failing, so that waiting for
 * the catalog could take indefinitely long.
 */
bool store_is_ready(const struct store *store);

/* Returns whether the uncommitted changes exceed MAX_PENDING_BYTES. */
bool store_is_congested(const struct store *store);

/* Returns whether every submitted change is durable. */
bool store_is_idle(const struct store *store);

/* Stops `store`, after which no change may be submitted. */
void store_stop(struct store *store);

/*
 * Commits the remaining changes if possible, and frees `store`, which may be nullptr. Call this
 * after store_stop(), once the event loop has ended.
 */
void store_close(struct store *store);

#endif
