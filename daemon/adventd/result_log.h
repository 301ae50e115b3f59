/* Formats the log lines about results. */
#ifndef ADVENTD_RESULT_LOG_H
#define ADVENTD_RESULT_LOG_H

#include "store/write/result_events.h"

/*
 * Returns a listener that logs each result event. Unless `show_spoilers` is true, the log omits the
 * answers that store/query/spoilers.h describes.
 */
struct result_listener result_log_create(bool show_spoilers);

#endif
