/*
 * Divides the memory for the queued runs of one priority class among the inbox's top-level
 * directories, and tracks each directory's position among its pending files in the database.
 *
 * A directory may reserve more memory while it holds less than the amount that is still free. So
 * one directory gets at most half, two get a third each, and capacity remains for another. Paths
 * are escaped, as in the views.
 */
#ifndef QUEUE_MEMORY_QUOTA_H
#define QUEUE_MEMORY_QUOTA_H

#include "base/string_map.h"
#include "store/query/pending_runs.h"

#include <sys/queue.h>

enum { MEMORY_QUOTA_BYTES = 16 << 20 };

struct memory_quota {
    struct string_map directories; /* maps a directory name to its `struct directory_quota` */
    TAILQ_HEAD(, directory_quota) waiting; /* directories with pending files, in FIFO order */
    size_t run_count;
    size_t reserved_bytes;
    size_t worker_count; /* set by the caller; this many runs are always admitted */
};

void memory_quota_init(struct memory_quota *quota);
void memory_quota_free(struct memory_quota *quota);

/* Returns whether the directory of `file` may reserve memory for another run. */
bool memory_quota_has_capacity(const struct memory_quota *quota, const char *file);

/* Reserves `bytes` for one run of `file`, even if that exceeds the quota. */
void memory_quota_reserve(struct memory_quota *quota, const char *file, size_t bytes);

/* Undoes a call of memory_quota_reserve() with the same `file` and `bytes`. */
void memory_quota_release(struct memory_quota *quota, const char *file, size_t bytes);

/* Records that `file` has pending runs in the database. */
void memory_quota_mark_pending(struct memory_quota *quota, const char *file);

/*
 * Initializes `page` for the next waiting directory that has few runs in memory and has capacity
 * for more. Returns false if there is none. Otherwise the caller must call memory_quota_end_page()
 * after the read, even if the read fails.
 */
bool memory_quota_begin_page(struct memory_quota *quota, struct pending_page *page);

/*
 * Saves `page->start_path` as the directory's position, and clears `page`. A directory that has
 * more pending files moves to the end of `quota->waiting`.
 */
void memory_quota_end_page(struct memory_quota *quota, struct pending_page *page);

#endif
