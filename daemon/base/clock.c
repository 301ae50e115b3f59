#include "base/clock.h"

#include <stdio.h>

struct clock_text clock_format_iso(int64_t realtime_ns)
{
    struct clock_text out;
    struct tm utc;
    time_t seconds = realtime_ns / NS_PER_S;
    size_t length = strftime(out.text, sizeof out.text, "%FT%T", gmtime_r(&seconds, &utc));
    snprintf(out.text + length, sizeof out.text - length, ".%03dZ",
             (int)(realtime_ns % NS_PER_S / NS_PER_MS));
    return out;
}
