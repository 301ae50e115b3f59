/*
 * The host side of the plugin interface. It calls a plugin and converts the plugin's callbacks to
 * frames.
 *
 * If the plugin violates the interface or runs out of memory, control cannot return to the plugin.
 * The sink then receives FRAME_FAILURE, and the process exits.
 */
#ifndef WORKER_HOST_H
#define WORKER_HOST_H

#include "channel/frame.h"
#include "model/parameters.h"
#include "worker/arena.h"
#include "worker/plugin.h"

struct host_call {
    const struct plugin *plugin;
    const char *text; /* padded as adventd.h specifies */
    size_t length;
    const parameter_values *params; /* already range-checked; nullptr for the defaults */
    bool picture_requested;
    struct arena *arena;
    struct frame_sink sink;
    bool quiet; /* whether `sink` receives only failures */
};

/*
 * Calls the solver of `call->plugin`. Returns the elapsed nanoseconds, which include resetting
 * `call->arena` and exclude the time spent in `call->sink`.
 */
int64_t host_solve(const struct host_call *call);

/* Returns the grade of `call->text`, or ADVENTD_UNLIKE if `call->plugin` has no recognizer. */
enum adventd_grade host_recognize(const struct host_call *call);

#endif
