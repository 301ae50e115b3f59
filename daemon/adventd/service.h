/* The daemon's top level: starts the components, routes events between them, and stops them. */
#ifndef ADVENTD_SERVICE_H
#define ADVENTD_SERVICE_H

#include "config/locate.h"

struct service_options {
    bool once;          /* Exit when every file in the inbox has a result. */
    bool show_spoilers; /* See result_log_create(). */
};

/*
 * Runs the daemon with `config` until it stops, and returns the exit status. `flags` is used to
 * locate the config on a reload.
 */
[[nodiscard]] int service_run(struct config *config, const struct config_flags *flags,
                              struct service_options options);

#endif
