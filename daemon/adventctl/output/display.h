/* Formats values for display in tables and in the HTML report. */
#ifndef ADVENTCTL_OUTPUT_DISPLAY_H
#define ADVENTCTL_OUTPUT_DISPLAY_H

#include <stddef.h>
#include <stdint.h>

#include "base/span.h"

struct display_text {
    char text[32];
};

/* Formats the ISO 8601 timestamp `iso_time` to the second, as in "2020-12-19 05:00:00". */
struct display_text display_format_time(const char *iso_time);

/* Abbreviates the build hash `digest` to its first eight characters. */
struct display_text display_format_build(const char *digest);

/*
 * Formats `percent`, a run time relative to an earlier run time, as a change: 105 becomes "+5%" and
 * 60 becomes "-40%". Returns an empty text if `percent` is negative.
 */
struct display_text display_format_change(int64_t percent);

/* Formats `ns` / `baseline_ns`, as in "0.52×" or "13×". Returns "-" unless both are positive. */
struct display_text display_format_ratio(int64_t ns, int64_t baseline_ns);

/*
 * Returns the first line of `text`, truncated at a character boundary to at most `max_length`
 * bytes, followed by "…" if anything was omitted. The caller frees the result.
 */
char *display_truncate_line(const char *text, size_t max_length);

/*
 * Returns `name` followed by " KEY=VALUE" for each member of `params_json`, which holds the
 * solver's non-default parameters. The caller frees the result.
 */
char *display_format_solver(const char *name, const char *params_json);

/*
 * Escapes `text` for a terminal, but keeps the newlines between its lines and drops a final
 * newline. The caller frees the result.
 */
char *display_escape_lines(const char *text);

/* Returns the number of terminal columns that `line` occupies. Color codes occupy none. */
size_t display_measure_width(struct span line);

#endif
