/*
 * Watches the directories of solvers' files, for the daemon and for `test --watch`. An event only
 * prompts the owner to check its files, so a solver may write other files in those directories.
 */
#ifndef RUNNER_FILE_MONITOR_H
#define RUNNER_FILE_MONITOR_H

#include "base/strings.h"
#include "system/inotify.h"

typedef ARRAY(int) watch_descriptor_list;

/* The caller sets the fields through `on_check_due`. The handles do not keep the loop alive. */
struct file_monitor {
    /* Saving a file takes several steps, so a check waits for a pause of this length. */
    uint64_t debounce_ms;
    void (*on_check_due)(struct file_monitor *monitor);

    struct inotify_source inotify;
    uv_timer_t timer;
    uint64_t deadline_ms; /* the latest time for the scheduled check, if events keep arriving */
    watch_descriptor_list watches;
};

void file_monitor_open(struct file_monitor *monitor, uv_loop_t *loop);

/*
 * Watches exactly `directories`. This blocks on disk I/O, and may run on another thread. Returns
 * true if a watch is new, in which case a change may have been missed and a check is needed.
 */
[[nodiscard]] bool file_monitor_set_directories(struct file_monitor *monitor,
                                                const string_list *directories);

/* Schedules `on_check_due`, as an event would. Does nothing after file_monitor_stop(). */
void file_monitor_schedule_check(struct file_monitor *monitor);

/* Closes the handles of `monitor`. Call file_monitor_free() once the loop has run again. */
void file_monitor_stop(struct file_monitor *monitor);
void file_monitor_free(struct file_monitor *monitor);

#endif
