/* Buffered output to stdout or stderr. Text is escaped, so it cannot inject terminal controls. */
#ifndef ADVENTCTL_OUTPUT_OUTPUT_H
#define ADVENTCTL_OUTPUT_OUTPUT_H

#include "base/buffer.h"

#include <jansson.h>

enum text_style { STYLE_PLAIN, STYLE_BOLD, STYLE_SUCCESS, STYLE_DIM, STYLE_WARNING, STYLE_ERROR };

struct output {
    int fd;
    bool is_terminal;
    bool use_color;
    struct buffer pending;
    int error; /* the errno of the first failed write, after which nothing is written */
};

/*
 * Returns an output for `fd`. Color is enabled on a terminal, unless TERM is "dumb" or NO_COLOR is
 * nonempty.
 */
struct output output_open(int fd);

/* Flushes `out` and frees its buffer, but leaves the descriptor open. Returns `out->error`. */
int output_close(struct output *out);

/* Appends formatted text to the current line, with control characters and invalid UTF-8 escaped. */
PRINTF_LIKE(3, 4)
void output_print(struct output *out, enum text_style style, const char *format, ...);
void output_end_line(struct output *out);

/* Appends each line of `text` with a newline. Nonempty lines after the first get `indent`. */
void output_print_lines(struct output *out, enum text_style style, const char *indent,
                        const char *text);

/* Appends `object` as one line of JSON. Takes ownership of the reference to `object`. */
void output_print_json(struct output *out, json_t *object);

/*
 * Writes `out->pending` to the descriptor; output is buffered until this call. Returns false if
 * this write or an earlier write failed.
 */
bool output_flush(struct output *out);

#endif
