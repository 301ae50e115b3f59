#include "runner/file_monitor.h"

enum { MAX_DELAY_MS = 500 };

static void on_debounce_timer(uv_timer_t *timer)
{
    struct file_monitor *monitor = CONTAINER_OF(timer, struct file_monitor, timer);
    monitor->on_check_due(monitor);
}

void file_monitor_schedule_check(struct file_monitor *monitor)
{
    uv_handle_t *timer = (uv_handle_t *)&monitor->timer;
    if (uv_is_closing(timer))
        return;
    uint64_t now_ms = uv_now(timer->loop);
    if (!uv_is_active(timer))
        monitor->deadline_ms = now_ms + MAX_DELAY_MS;
    if (now_ms + monitor->debounce_ms <= monitor->deadline_ms)
        uv_timer_start(&monitor->timer, on_debounce_timer, monitor->debounce_ms, 0);
}

static void on_inotify_event(struct inotify_source *inotify, const struct inotify_event *)
{
    file_monitor_schedule_check(CONTAINER_OF(inotify, struct file_monitor, inotify));
}

void file_monitor_open(struct file_monitor *monitor, uv_loop_t *loop)
{
    monitor->inotify.on_event = on_inotify_event;
    inotify_source_open(&monitor->inotify, loop);
    if (monitor->inotify.fd >= 0)
        uv_unref((uv_handle_t *)&monitor->inotify.poll);
    uv_timer_init(loop, &monitor->timer);
    uv_unref((uv_handle_t *)&monitor->timer);
}

static int compare_descriptors(const void *a, const void *b)
{
    return *(const int *)a - *(const int *)b;
}

static bool has_watch(const watch_descriptor_list *sorted_watches, int watch_descriptor)
{
    return sorted_watches->count > 0 &&
           bsearch(&watch_descriptor, sorted_watches->items, sorted_watches->count, sizeof(int),
                   compare_descriptors);
}

bool file_monitor_set_directories(struct file_monitor *monitor, const string_list *directories)
{
    watch_descriptor_list watches = {};
    bool has_new_watch = false;
    for (size_t i = 0; i < directories->count; i++) {
        int watch_descriptor =
            inotify_watch_nearest_directory(monitor->inotify.fd, directories->items[i]);
        if (watch_descriptor < 0)
            continue;
        has_new_watch |= !has_watch(&monitor->watches, watch_descriptor);
        ARRAY_PUSH(&watches, watch_descriptor);
    }
    if (watches.count > 0)
        qsort(watches.items, watches.count, sizeof(int), compare_descriptors);
    for (size_t i = 0; i < monitor->watches.count; i++)
        if (!has_watch(&watches, monitor->watches.items[i]))
            inotify_rm_watch(monitor->inotify.fd, monitor->watches.items[i]);
    free(monitor->watches.items);
    monitor->watches = watches;
    return has_new_watch;
}

void file_monitor_stop(struct file_monitor *monitor)
{
    inotify_source_stop(&monitor->inotify);
    uv_close((uv_handle_t *)&monitor->timer, nullptr);
}

void file_monitor_free(struct file_monitor *monitor)
{
    inotify_source_close(&monitor->inotify);
    free(monitor->watches.items);
}
