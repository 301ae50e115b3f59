/* Detects changes that can affect a test: to the config, a solver, an input or a known answer. */
#ifndef ADVENTCTL_TEST_CHANGE_MONITOR_H
#define ADVENTCTL_TEST_CHANGE_MONITOR_H

#include "adventctl/cli/options.h"
#include "catalog/catalog.h"
#include "runner/completion.h"
#include "runner/file_monitor.h"

struct change_monitor {
    const struct options *options;
    struct completion *completion;
    bool has_changed; /* The owner resets this before it reads the files. */

    struct file_monitor files;
    uv_timer_t rescan_timer;
    struct catalog *catalog; /* The catalog of the last check. Its plugins are not described. */
    source_file_list libraries;
    struct digest state;
};

/*
 * Starts `monitor` on the default event loop. At each later change, it sets `monitor->has_changed`
 * and signals `completion`.
 */
void change_monitor_open(struct change_monitor *monitor, const struct options *options,
                         struct completion *completion);

/* Also monitors the private libraries of the plugins in `catalog`, until the next change. */
void change_monitor_add_libraries(struct change_monitor *monitor, const struct catalog *catalog);

/* Stops and frees `monitor`, after the last session is closed. This runs the event loop. */
void change_monitor_close(struct change_monitor *monitor);

#endif
