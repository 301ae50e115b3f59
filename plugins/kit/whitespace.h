/* Normalizes the whitespace of an input as run.h describes, so that no solver has to handle it. */
#ifndef KIT_WHITESPACE_H
#define KIT_WHITESPACE_H

#include "kit/run.h"
#include "kit/simd.h"

/*
 * Returns whether any line of `text` ends with a space or a tab. The function is inline so that it
 * uses the vector width of the solver's build.
 */
static inline bool kit_has_trailing_space(const char *text, size_t length)
{
    uint64_t match_mask = 0;
#if KIT_VECTOR_BYTES == 64
    for (const char *cursor = text; cursor < text + length; cursor += 64)
        match_mask |= (kit_match_byte64(cursor, ' ') | kit_match_byte64(cursor, '\t')) &
                      kit_match_byte64(cursor + 1, '\n');
#else
    kit_i8v lanes = {0};
    for (const char *cursor = text; cursor < text + length; cursor += KIT_VECTOR_BYTES) {
        kit_i8v bytes = *(const kit_i8v *)cursor;
        lanes |= ((bytes == ' ') | (bytes == '\t')) & (*(const kit_i8v *)(cursor + 1) == '\n');
    }
    match_mask = kit_get_byte_mask(lanes);
#endif
    return match_mask != 0;
}

/*
 * Sets `run->text` to the normalized `text`, and copies it only if necessary. Rejects an input that
 * is all whitespace. `has_trailing_space` is the result of kit_has_trailing_space().
 */
void kit_normalize_whitespace(struct kit_run *run, const char *text, size_t length,
                              bool has_trailing_space);

#endif
