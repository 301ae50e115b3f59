/* An inotify descriptor that a libuv loop polls. */
#ifndef SYSTEM_INOTIFY_H
#define SYSTEM_INOTIFY_H

#include <sys/inotify.h>
#include <uv.h>

struct inotify_source {
    int fd; /* -1 if inotify is unavailable, in which case no events are delivered */
    uv_poll_t poll;
    void (*on_event)(struct inotify_source *source, const struct inotify_event *event);
    void (*on_drained)(struct inotify_source *source); /* optional; runs after each batch */
};

/*
 * Creates the descriptor and polls it on `loop`. The caller sets the callbacks of `source` first.
 * On failure, logs a warning and sets `source->fd` to -1.
 */
void inotify_source_open(struct inotify_source *source, uv_loop_t *loop);

/* Passes the queued events to `source->on_event` immediately, without waiting for the loop. */
void inotify_source_drain(struct inotify_source *source);

/* Stops polling. The caller calls inotify_source_close() after the loop has exited. */
void inotify_source_stop(struct inotify_source *source);
void inotify_source_close(struct inotify_source *source);

/*
 * Watches the directory `path` for files that are written, added or removed. If `path` cannot be
 * watched, as when it does not exist yet, watches its nearest ancestor. Returns the watch
 * descriptor, or -1.
 */
int inotify_watch_nearest_directory(int inotify_fd, const char *path);

#endif
