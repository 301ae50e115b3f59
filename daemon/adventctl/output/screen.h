/* Measures text against the terminal size, and displays a progress line. */
#ifndef ADVENTCTL_OUTPUT_SCREEN_H
#define ADVENTCTL_OUTPUT_SCREEN_H

#include "adventctl/output/output.h"
#include "base/span.h"

struct screen {
    size_t rows;
    size_t columns;
};

/*
 * Returns the size of the terminal of `out`. If `out` is not a terminal or its size is unknown, the
 * result has 24 rows and an unlimited width.
 */
struct screen screen_get_size(const struct output *out);

/*
 * Returns an off-screen buffer that is formatted like `out` but never written. The caller frees its
 * `pending` member.
 */
struct output screen_create_buffer(const struct output *out);

/* Returns the unflushed text of `buffer`, which is valid until `buffer` is modified. */
struct span screen_get_buffer_text(const struct output *buffer);

/* Returns the number of rows that `lines` occupy on `screen`, including wrapped rows. */
size_t screen_count_rows(struct screen screen, struct span lines);

/*
 * If stderr is a terminal, replaces its current line with `line`, which must be ASCII. An empty
 * `line` clears the current line.
 */
void screen_show_activity(const char *line);

/* Shows the file counts with screen_show_activity(), or clears the line once all files are done. */
void screen_show_progress(size_t done_count, size_t file_count);

#endif
