/*
 * Detects the paths of the inbox that must be probed. The file system is authoritative and inotify
 * events are only hints, so any ambiguous event triggers a scan.
 */
#ifndef WATCH_WATCH_H
#define WATCH_WATCH_H

#include "store/write/store.h"
#include "watch/path_queue.h"

#include <uv.h>

struct watch;

struct watch_listener {
    void (*on_paths)(void *context); /* paths may have been queued, or a scan has finished */
    void *context;
};

/*
 * Returns a watcher that adds changed paths to `queue`. Nothing is watched until the first call of
 * watch_rescan().
 */
struct watch *watch_open(uv_loop_t *loop, struct config *config, struct store *store,
                         struct path_queue *queue, struct watch_listener listener);

/* Retains `config`, and uses it for subsequent events and scans. */
void watch_set_config(struct watch *watch, struct config *config);

/* Schedules a scan of the entire inbox. */
void watch_rescan(struct watch *watch);

/* Processes all pending inotify events, without calling `on_paths`. */
void watch_drain_events(struct watch *watch);

/*
 * Schedules a rescan if paths were dropped because the path queue was full. The caller calls this
 * function when the queue becomes empty.
 */
void watch_handle_empty_queue(struct watch *watch);

/* Returns a static string that explains why only rescans detect some files, or nullptr. */
const char *watch_get_rescan_cause(const struct watch *watch);

/* Returns whether the first full scan has finished, so that the inbox is being watched. */
bool watch_is_ready(const struct watch *watch);

/* Returns whether `watch` is ready, is not scanning, and has no dropped paths. */
bool watch_is_idle(const struct watch *watch);

/* Cancels any scan and closes the handles of `watch`. Call watch_free() once the loop exits. */
void watch_stop(struct watch *watch);
void watch_free(struct watch *watch);

#endif
