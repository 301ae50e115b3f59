/* The writer thread, which applies changes in order and commits all queued changes together. */
#ifndef STORE_WRITE_WRITER_H
#define STORE_WRITE_WRITER_H

#include "store/write/change.h"
#include "system/database_files.h"

#include <uv.h>

enum { MAX_PENDING_BYTES = 8 << 20 };

struct writer;

/*
 * Opens the database at `path` exclusively, and starts the thread. The thread signals `progress`
 * when writer_collect() has something to return. On failure, returns nullptr and sets `*error` to a
 * message that the caller frees.
 */
[[nodiscard]] struct writer *writer_open(const char *path, const struct result_listener *listener,
                                         uv_async_t *progress, char **error);
const struct database_files *writer_get_files(const struct writer *writer);

/* Queues `change`, and takes ownership of it. */
void writer_submit(struct writer *writer, struct change *change);

/* Sets the `activity` that the next commit stores. */
void writer_set_activity(struct writer *writer, struct activity activity);

/*
 * Wakes the thread to check the database files and maintain the WAL, even with nothing to commit.
 */
void writer_request_maintenance(struct writer *writer);

/*
 * Appends the committed changes to `durable`, and moves their post-commit work to `*work`. The
 * caller frees both. Returns false once the database is unusable; the cause is already logged.
 */
[[nodiscard]] bool writer_collect(struct writer *writer, struct change_list *durable,
                                  struct post_commit_work *work);

/*
 * Returns whether a commit has failed and is being retried. `progress` is signaled when this
 * becomes true.
 */
bool writer_is_failing(struct writer *writer);

/* Requests that the thread exit. `progress` is not signaled after this call. */
void writer_stop(struct writer *writer);

/*
 * Waits for the thread's last commit attempt, and frees `writer`. Call writer_stop() and close the
 * process's other connections first.
 */
void writer_close(struct writer *writer);

#endif
