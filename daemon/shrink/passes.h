/*
 * The reduction passes, which generate smaller variants of a text. No pass is specific to a puzzle,
 * so most candidates are invalid inputs, but rejecting those is the cheap part of an attempt.
 */
#ifndef SHRINK_PASSES_H
#define SHRINK_PASSES_H

#include "base/buffer.h"
#include "base/span.h"

#include <stdint.h>

/*
 * The progress of a pass, which defines the meaning of the fields. A cursor starts
 * zero-initialized, and remains valid when the text is replaced by the pass's latest candidate.
 */
struct pass_cursor {
    size_t offset;
    size_t index;
    uint64_t step;
};

/*
 * Appends the next candidate for `text` to `out` and advances `cursor`. Returns false if there are
 * no more candidates. Both texts end with a newline. A call takes time linear in `text.length`.
 */
typedef bool reduction_pass(struct pass_cursor *cursor, struct span text, struct buffer *out);

/* These passes remove halves, then quarters, and so on down to single elements. */
reduction_pass pass_remove_blocks, pass_remove_lines, pass_remove_columns, pass_remove_items,
    pass_remove_characters;

/*
 * These passes remove rows and columns together along a diagonal, in the same chunk sizes, so that
 * a square grid remains square.
 */
reduction_pass pass_remove_diagonal, pass_remove_antidiagonal;

/*
 * These passes remove a few adjacent elements at every offset, because some elements can only be
 * removed together.
 */
reduction_pass pass_remove_adjacent_lines, pass_remove_adjacent_columns, pass_remove_adjacent_items,
    pass_remove_adjacent_characters;

/* Empties a bracketed group, removes its brackets, or replaces the group with one of its terms. */
reduction_pass pass_simplify_brackets;

/*
 * These passes decrease a number, to a minimum of 1. The first also decreases every number that is
 * at least as large by the same amount.
 */
reduction_pass pass_reduce_numbers_together, pass_reduce_single_numbers;

/* Appends `text` to `out`, with `replacement` substituted for `range`, a subspan of `text`. */
static inline void pass_replace_span(struct span text, struct span range, struct span replacement,
                                     struct buffer *out)
{
    buffer_append(out, text.start, (size_t)(range.start - text.start));
    buffer_append(out, replacement.start, replacement.length);
    buffer_append(out, span_get_end(range), (size_t)(span_get_end(text) - span_get_end(range)));
}

#endif
