/* Reports the daemon's state to systemd. Without systemd, these functions do nothing. */
#ifndef ADVENTD_NOTIFY_H
#define ADVENTD_NOTIFY_H

#include <stdint.h>

/* Sends `state`, which has the format of sd_notify(3), such as "READY=1". */
void notify_systemd(const char *state);

/* Returns the interval at which to send WATCHDOG=1, or 0 if the watchdog is disabled. */
uint64_t notify_get_watchdog_interval_ms(void);

#endif
