/* A non-owning view of a range of text, which need not be NUL-terminated. */
#ifndef BASE_SPAN_H
#define BASE_SPAN_H

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

struct span {
    const char *start; /* nullptr for an absent value */
    size_t length;
};

static inline struct span span_from_string(const char *string)
{
    return (struct span){string, strlen(string)};
}

static inline struct span span_from_range(const char *start, const char *end)
{
    return (struct span){start, (size_t)(end - start)};
}

static inline const char *span_get_end(struct span span)
{
    return span.start + span.length;
}

/* Returns `span` without leading and trailing whitespace. */
static inline struct span span_trim(struct span span)
{
    while (span.length > 0 && isspace((unsigned char)span.start[span.length - 1]))
        span.length--;
    while (span.length > 0 && isspace((unsigned char)*span.start))
        span = (struct span){span.start + 1, span.length - 1};
    return span;
}

/* Removes the first `length` bytes from `rest` and returns them. */
static inline struct span span_pop_prefix(struct span *rest, size_t length)
{
    struct span prefix = {rest->start, length};
    *rest = (struct span){rest->start + length, rest->length - length};
    return prefix;
}

/* Removes the first line from `rest` and returns that line without its newline. */
static inline struct span span_pop_line(struct span *rest)
{
    const char *newline = memchr(rest->start, '\n', rest->length);
    struct span line =
        span_pop_prefix(rest, newline ? (size_t)(newline - rest->start) : rest->length);
    span_pop_prefix(rest, newline != nullptr);
    return line;
}

/* Returns a NUL-terminated copy of `span`. The caller frees the result. */
static inline char *span_copy(struct span span)
{
    return check_allocation(strndup(span.start, span.length));
}

#endif
