/* Character sets, written like "a-z#.". A '-' in the first or last position is a literal. */
#ifndef KIT_ALPHABET_H
#define KIT_ALPHABET_H

#include "kit/bits.h"
#include "kit/scan.h"
#include "kit/simd.h"

/* Like kit_measure_span(), for a `set` of `size` bytes that needs no terminating NUL. */
static inline size_t kit_measure_span_n(const char *cursor, const char *set, size_t size)
{
    for (size_t length = 0;; length += 64) {
        uint64_t match_mask = 0;
        for (size_t i = 0; i < size; i++) {
            char low = set[i];
            if (i + 2 < size && set[i + 1] == '-')
                i += 2;
            match_mask |= kit_match_range64(cursor + length, low, set[i]);
        }
        if (~match_mask)
            return length + kit_find_lowest_bit(~match_mask);
    }
}

/*
 * Returns the number of consecutive characters at `cursor` that belong to `set`, as strspn() does.
 * `cursor` must point into the padded input text, because this reads 64 bytes at a time.
 */
static inline size_t kit_measure_span(const char *cursor, const char *set)
{
    return kit_measure_span_n(cursor, set, strlen(set));
}

/*
 * Parses a line of one or more characters of `set`, and returns the line without its newline.
 * `description` names the allowed characters in the rejection message.
 */
static inline struct kit_span kit_parse_line(struct kit_scanner *scanner, const char *set,
                                             const char *description)
{
    struct kit_span line = {scanner->cursor, kit_measure_span(scanner->cursor, set)};
    if (KIT_UNLIKELY(line.length == 0 || line.start[line.length] != '\n'))
        kit_reject_unexpected(scanner->run, line.start + line.length, description);
    scanner->cursor += line.length + 1;
    return line;
}

/* Like kit_parse_line(), for an input that consists of exactly one line. */
static inline struct kit_span kit_parse_single_line(struct kit_run *run, const char *set,
                                                    const char *description)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    struct kit_span line = kit_parse_line(&scanner, set, description);
    kit_expect_end(&scanner);
    return line;
}

#endif
