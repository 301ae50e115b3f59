#include "watch/watch.h"

#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "inbox/ignore.h"
#include "system/inotify.h"
#include "watch/scan.h"

#include <string.h>

enum { MAX_SCAN_ROOTS = 256, RETRY_DELAY_MS = 200 };

struct watch {
    uv_loop_t *loop;
    struct config *config;
    struct store *store;
    struct path_queue *queue;
    struct watch_listener listener;
    struct inotify_source events;
    struct directory_watches directory_watches;
    bool stopped;

    /*
     * The watch on the inbox's parent reports the deletion of the inbox. The inbox's own event is
     * delayed until the last process has closed the directory.
     */
    _Atomic int parent_watch_descriptor;
    /* The watch on the database reports its deletion even if the daemon is not writing. */
    _Atomic int database_watch_descriptor;

    string_list roots; /* the directories for the next scan */
    struct scan scan;
    uv_work_t scan_work;
    bool scanning;
    bool scanned;
    bool has_dropped_paths; /* the path queue or a scan's path list was full */
    int inbox_error;
    const char *rescan_cause;
    uv_timer_t retry_timer;
};

static void add_path(struct watch *watch, const char *path, enum queue_reason cause)
{
    watch->has_dropped_paths |= !path_queue_add(watch->queue, path, cause, uv_now(watch->loop));
}

static void add_paths(struct watch *watch, const struct buffer *paths, enum queue_reason cause)
{
    for (size_t offset = 0; offset < paths->length; offset += strlen(paths->data + offset) + 1)
        add_path(watch, paths->data + offset, cause);
}

static void add_scan_root(struct watch *watch, const char *path)
{
    for (size_t i = 0; i < watch->roots.count; i++)
        if (path_is_within(path, watch->roots.items[i]))
            return;
    if (!*path || watch->roots.count == MAX_SCAN_ROOTS) {
        string_list_free(&watch->roots);
        path = "";
    }
    ARRAY_PUSH(&watch->roots, string_copy(path));
}

/* The database's watch is added last, so that the inbox has priority at the watch limit. */
static void run_scan(uv_work_t *work)
{
    struct watch *watch = CONTAINER_OF(work, struct watch, scan_work);
    const struct config *config = watch->scan.config;
    bool is_full_scan = string_list_contains(&watch->scan.roots, "");
    if (is_full_scan) {
        AUTO_FREE char *parent_directory = path_get_directory(config->inbox);
        watch->parent_watch_descriptor =
            inotify_add_watch(watch->events.fd, parent_directory,
                              IN_CREATE | IN_DELETE | IN_MOVE | IN_ONLYDIR | IN_MASK_ADD);
        watch->directory_watches.unwatched_reason = nullptr;
    }
    scan_run(&watch->scan);
    if (is_full_scan)
        watch->database_watch_descriptor = inotify_add_watch(
            watch->events.fd, config->database, IN_ATTRIB | IN_MOVE_SELF | IN_CLOSE_WRITE);
}

static void on_retry_timer(uv_timer_t *timer)
{
    watch_rescan(CONTAINER_OF(timer, struct watch, retry_timer));
}

static void update_inbox_state(struct watch *watch, int error)
{
    if (error && error != watch->inbox_error)
        log_write(LOG_WARNING, "cannot open the inbox %s: %s; waiting for it", watch->config->inbox,
                  strerror(error));
    else if (!error && watch->inbox_error)
        log_write(LOG_INFO, "the inbox is accessible again");
    watch->inbox_error = error;
    watch->scanned = true;
    if (error)
        uv_timer_start(&watch->retry_timer, on_retry_timer, RETRY_DELAY_MS, 0);
}

static void start_scan(struct watch *watch);

static void on_scan_done(uv_work_t *work, int)
{
    struct watch *watch = CONTAINER_OF(work, struct watch, scan_work);
    struct scan *scan = &watch->scan;
    watch->scanning = false;
    if (!watch->stopped) {
        add_paths(watch, &scan->paths, CAUSE_FOUND);
        add_paths(watch, &scan->rechecks, CAUSE_RECHECK);
        watch->rescan_cause = watch->directory_watches.unwatched_reason;
        watch->has_dropped_paths |= scan->incomplete;
        if (string_list_contains(&scan->roots, ""))
            update_inbox_state(watch, scan->inbox_error);
    }
    config_release(scan->config);
    string_list_free(&scan->roots);
    buffer_free(&scan->paths);
    buffer_free(&scan->rechecks);
    if (!watch->stopped) {
        start_scan(watch);
        watch->listener.on_paths(watch->listener.context);
    }
}

static void start_scan(struct watch *watch)
{
    if (watch->scanning || watch->stopped || watch->roots.count == 0)
        return;
    for (size_t i = 0; i < watch->roots.count; i++)
        path_queue_mark_for_recheck(watch->queue, watch->roots.items[i]);
    watch->scan = (struct scan){config_retain(watch->config), store_get_lookup(watch->store),
                                &watch->directory_watches, watch->roots};
    watch->roots = (string_list){0};
    watch->scanning = true;
    uv_queue_work(watch->loop, &watch->scan_work, run_scan, on_scan_done);
}

static enum queue_reason classify_event_mask(uint32_t mask)
{
    if (mask & IN_CLOSE_WRITE)
        return CAUSE_CLOSED;
    if (mask & (IN_MOVE | IN_DELETE))
        return CAUSE_MOVED;
    if (mask & IN_MODIFY)
        return CAUSE_WRITING;
    return mask & IN_CREATE ? CAUSE_CREATED : CAUSE_FOUND;
}

static void handle_directory_event(struct watch *watch, const char *directory,
                                   const struct inotify_event *event)
{
    if (event->len == 0) {
        if (event->mask & IN_IGNORED)
            directory_watches_remove_descriptor(&watch->directory_watches, event->wd);
        if (!*directory && event->mask & IN_MOVE_SELF)
            directory_watches_remove_tree(&watch->directory_watches, "");
        if (!*directory || event->mask & IN_UNMOUNT)
            add_scan_root(watch, directory);
        return;
    }

    AUTO_FREE char *path = path_join(directory, event->name);
    bool is_directory = event->mask & IN_ISDIR;
    if (is_directory && event->mask & IN_MOVED_FROM)
        directory_watches_remove_tree(&watch->directory_watches, path);
    bool is_relevant = !is_path_ignored(watch->config, path, is_directory);
    if (is_relevant && is_directory)
        add_scan_root(watch, path);
    else if (is_relevant)
        add_path(watch, path, classify_event_mask(event->mask));
}

static void on_inotify_event(struct inotify_source *events, const struct inotify_event *event)
{
    struct watch *watch = CONTAINER_OF(events, struct watch, events);
    AUTO_FREE char *directory = directory_watches_get_path(&watch->directory_watches, event->wd);
    if (event->mask & IN_Q_OVERFLOW) {
        log_write(LOG_INFO, "the inotify event queue overflowed; scanning the inbox");
        path_queue_reset_writers(watch->queue);
        add_scan_root(watch, "");
    } else if (directory) {
        handle_directory_event(watch, directory, event);
    } else if (event->wd == watch->database_watch_descriptor) {
        store_maintain(watch->store);
    } else if (event->wd == watch->parent_watch_descriptor && event->len > 0 &&
               strcmp(event->name, path_get_basename(watch->config->inbox)) == 0) {
        add_scan_root(watch, "");
    }
}

static void on_events_drained(struct inotify_source *events)
{
    struct watch *watch = CONTAINER_OF(events, struct watch, events);
    start_scan(watch);
    watch->listener.on_paths(watch->listener.context);
}

struct watch *watch_open(uv_loop_t *loop, struct config *config, struct store *store,
                         struct path_queue *queue, struct watch_listener listener)
{
    struct watch *watch = NEW(struct watch);
    *watch = (struct watch){
        loop,     config_retain(config),
        store,    queue,
        listener, .events = {.on_event = on_inotify_event, .on_drained = on_events_drained}};
    inotify_source_open(&watch->events, loop);
    directory_watches_init(&watch->directory_watches, watch->events.fd);
    uv_timer_init(loop, &watch->retry_timer);
    return watch;
}

void watch_set_config(struct watch *watch, struct config *config)
{
    config_release(watch->config);
    watch->config = config_retain(config);
}

void watch_rescan(struct watch *watch)
{
    watch->has_dropped_paths = false;
    add_scan_root(watch, "");
    start_scan(watch);
}

void watch_drain_events(struct watch *watch)
{
    inotify_source_drain(&watch->events);
    start_scan(watch);
}

void watch_handle_empty_queue(struct watch *watch)
{
    if (watch->has_dropped_paths && !uv_is_active((uv_handle_t *)&watch->retry_timer))
        uv_timer_start(&watch->retry_timer, on_retry_timer, RETRY_DELAY_MS, 0);
}

const char *watch_get_rescan_cause(const struct watch *watch)
{
    return watch->rescan_cause;
}

bool watch_is_ready(const struct watch *watch)
{
    return watch->scanned;
}

bool watch_is_idle(const struct watch *watch)
{
    return watch->scanned && !watch->scanning && !watch->has_dropped_paths;
}

void watch_stop(struct watch *watch)
{
    watch->stopped = true;
    watch->scan.cancelled = true;
    inotify_source_stop(&watch->events);
    uv_close((uv_handle_t *)&watch->retry_timer, nullptr);
}

void watch_free(struct watch *watch)
{
    if (!watch)
        return;
    inotify_source_close(&watch->events);
    directory_watches_free(&watch->directory_watches);
    string_list_free(&watch->roots);
    config_release(watch->config);
    free(watch);
}
