#include "config.h"

#include "adventd/notify.h"

#ifdef HAVE_SYSTEMD
#include <systemd/sd-daemon.h>

void notify_systemd(const char *state)
{
    sd_notify(0, state);
}

uint64_t notify_get_watchdog_interval_ms(void)
{
    uint64_t microseconds;
    return sd_watchdog_enabled(0, &microseconds) > 0 ? microseconds / 3000 + 1 : 0;
}

#else

void notify_systemd(const char *)
{
}

uint64_t notify_get_watchdog_interval_ms(void)
{
    return 0;
}

#endif
