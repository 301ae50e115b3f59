/*
 * Splits a program's output into the lines that a terminal would display, without color codes or
 * text overwritten after a carriage return. Each decodable drawing becomes a single line.
 */
#ifndef JUDGE_TRANSCRIPT_H
#define JUDGE_TRANSCRIPT_H

#include "judge/drawing.h"

#include <adventd.h>

/* A longer line is truncated to one byte more than this limit, and is not filtered. */
enum { TRANSCRIPT_MAX_LINE_LENGTH = ADVENTD_MAX_ANSWER + 1024 };

/* The caller sets `on_line` and zeroes the other fields. */
struct transcript {
    void (*on_line)(struct transcript *transcript, struct span line);

    struct buffer line;
    struct buffer caption; /* the text before the drawing's first row */
    struct drawing drawing;
};

/* Processes the next `bytes` of output. Rows that may belong to a drawing are buffered. */
void transcript_feed(struct transcript *transcript, struct span bytes);

/* Passes any buffered line or drawing to `transcript->on_line`, and frees the buffers. */
void transcript_finish(struct transcript *transcript);

#endif
