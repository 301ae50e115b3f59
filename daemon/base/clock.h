/* The monotonic and real-time clocks, in nanoseconds. */
#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

#include <stdint.h>
#include <time.h>

constexpr int64_t NS_PER_MS = 1'000'000;
constexpr int64_t NS_PER_S = 1'000'000'000;

static inline int64_t clock_convert_to_ns(struct timespec time)
{
    return time.tv_sec * NS_PER_S + time.tv_nsec;
}

/* Returns the monotonic time, which is meaningful only for measuring durations. */
static inline int64_t clock_get_monotonic_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return clock_convert_to_ns(now);
}

/* Returns the nanoseconds since the Unix epoch. */
static inline int64_t clock_get_realtime_ns(void)
{
    struct timespec now;
    clock_gettime(CLOCK_REALTIME, &now);
    return clock_convert_to_ns(now);
}

struct clock_text {
    char text[32];
};

/* Formats `realtime_ns` as ISO 8601 in UTC, with milliseconds: 2020-12-19T05:00:00.000Z. */
struct clock_text clock_format_iso(int64_t realtime_ns);

#endif
