/* Thread-safe logging to stderr. Control characters are escaped and login tokens are redacted. */
#ifndef BASE_LOG_H
#define BASE_LOG_H

#include "base/memory.h"

#include <stdint.h>
#include <syslog.h>

/*
 * Logs one line. `priority` is LOG_ERR, LOG_WARNING or LOG_INFO. The systemd journal receives it as
 * a numeric prefix. On any other stderr, LOG_WARNING adds the prefix "warning: ".
 */
PRINTF_LIKE(2, 3) void log_write(int priority, const char *format, ...);

/*
 * Starts a log thread that writes the lines, so that log_write() no longer blocks on stderr. While
 * 4 MiB are buffered, further lines are counted and dropped.
 */
void log_start_buffering(void);

/* Waits until the log thread has written all buffered lines. Returns false after `timeout_ms`. */
bool log_flush(int64_t timeout_ms);

#endif
