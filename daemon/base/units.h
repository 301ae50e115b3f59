/* Parses and formats integers, durations and sizes in human-readable form. */
#ifndef BASE_UNITS_H
#define BASE_UNITS_H

#include <stdint.h>

/* Parses all of `text` as a decimal integer. Returns false if it is invalid or out of range. */
[[nodiscard]] bool units_parse_int(const char *text, int64_t *value);

/* Parses all of `text` as a positive integer followed by ms, s, m or h. Returns false on error. */
[[nodiscard]] bool units_parse_ms(const char *text, int64_t *ms);

/*
 * Parses all of `text` as a positive integer followed by KiB, MiB or GiB. Returns false on error.
 */
[[nodiscard]] bool units_parse_bytes(const char *text, int64_t *bytes);

struct units_text {
    char text[32];
};

/* Formats `ms` in config syntax, in the largest unit that divides it exactly: 30s. */
struct units_text units_format_ms(int64_t ms);

/* Formats `bytes` in config syntax, in the largest unit that divides it exactly: 16MiB. */
struct units_text units_format_bytes(int64_t bytes);

/* Formats the measured duration `ns` with three significant digits: 12.3 µs. */
struct units_text units_format_elapsed(int64_t ns);

#endif
