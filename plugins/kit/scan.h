/*
 * A scanner that parses the input from left to right, and rejects it at the first unexpected
 * character. The text ends with '\n' and zero bytes, so lookahead needs no bounds check.
 */
#ifndef KIT_SCAN_H
#define KIT_SCAN_H

#include "kit/run.h"

#include <string.h>

struct kit_scanner {
    struct kit_run *run;
    const char *cursor;
};

/* Rejects the input at `position` with the message "expected EXPECTED, found 'x'". */
[[noreturn, gnu::cold]] void kit_reject_unexpected(struct kit_run *run, const char *position,
                                                   const char *expected);

/*
 * Rejects the input at `position` with a message that lists the expected `characters`. For "abc",
 * it is "expected 'a', 'b' or 'c', found 'x'".
 */
[[noreturn, gnu::cold]] void kit_reject_character(struct kit_run *run, const char *position,
                                                  const char *characters);

/* The slow path of kit_expect_literal(): rejects the input where it differs from `literal`. */
[[noreturn, gnu::cold]] void kit_reject_missing_literal(struct kit_run *run, const char *position,
                                                        const char *literal);

/* The slow path of kit_parse_int(): parses the integer at `position` with overflow checks. */
[[gnu::cold]] int64_t kit_parse_int_slow(struct kit_run *run, const char *position, int64_t min,
                                         int64_t max);

static inline struct kit_scanner kit_create_scanner(struct kit_run *run)
{
    return (struct kit_scanner){run, run->text};
}

static inline bool kit_has_input(const struct kit_scanner *scanner)
{
    return *scanner->cursor != '\0';
}

static inline bool kit_is_digit(char c)
{
    return (unsigned char)(c - '0') < 10;
}

static inline bool kit_is_lower(char c)
{
    return (unsigned char)(c - 'a') < 26;
}

static inline bool kit_is_letter(char c)
{
    return kit_is_lower((char)(c | 0x20));
}

/*
 * Consumes `literal` and returns true if the input continues with it. `literal` has at most
 * ADVENTD_TEXT_PADDING bytes.
 */
[[gnu::always_inline]] static inline bool kit_accept_literal(struct kit_scanner *scanner,
                                                             const char *literal)
{
    size_t length = strlen(literal);
    if (memcmp(scanner->cursor, literal, length) != 0)
        return false;
    scanner->cursor += length;
    return true;
}

/* Consumes `literal`, or rejects the input. */
[[gnu::always_inline]] static inline void kit_expect_literal(struct kit_scanner *scanner,
                                                             const char *literal)
{
    if (KIT_UNLIKELY(!kit_accept_literal(scanner, literal)))
        kit_reject_missing_literal(scanner->run, scanner->cursor, literal);
}

/* Parses a decimal integer from `min` to `max`. A leading '-' is allowed if `min` is negative. */
[[gnu::always_inline]] static inline int64_t kit_parse_int(struct kit_scanner *scanner, int64_t min,
                                                           int64_t max)
{
    const char *start = scanner->cursor;
    bool negative = min < 0 && *start == '-';
    const char *digits = start + negative;
    const char *cursor = digits;
    uint64_t magnitude = 0;
    for (; kit_is_digit(*cursor); cursor++)
        magnitude = magnitude * 10 + (uint64_t)(*cursor - '0');
    scanner->cursor = cursor;

    int64_t value = (int64_t)(negative ? 0 - magnitude : magnitude);
    bool has_1_to_18_digits = (size_t)(cursor - digits - 1) < 18;
    if (KIT_UNLIKELY(!has_1_to_18_digits || value < min || value > max))
        return kit_parse_int_slow(scanner->run, start, min, max);
    return value;
}

/* Parses a decimal integer from 0 to `max`. */
[[gnu::always_inline]] static inline uint32_t kit_parse_uint(struct kit_scanner *scanner,
                                                             uint32_t max)
{
    return (uint32_t)kit_parse_int(scanner, 0, max);
}

/* Parses a decimal integer from `-max_magnitude` to `max_magnitude`, with an optional sign. */
static inline int64_t kit_parse_signed_int(struct kit_scanner *scanner, int64_t max_magnitude)
{
    return kit_parse_int(scanner, kit_accept_literal(scanner, "+") ? 0 : -max_magnitude,
                         max_magnitude);
}

/* Parses exactly `digit_count` hexadecimal digits, at most 8, in uppercase or lowercase. */
static inline uint32_t kit_parse_hex(struct kit_scanner *scanner, int digit_count)
{
    uint32_t value = 0;
    for (; digit_count > 0; digit_count--, scanner->cursor++) {
        uint32_t c = (unsigned char)*scanner->cursor;
        if (!(kit_is_digit((char)c) | ((c | 0x20) - 'a' < 6)))
            kit_reject_unexpected(scanner->run, scanner->cursor, "a hexadecimal digit");
        value = value * 16 + c % 16 + 9U * (c > '9');
    }
    return value;
}

/* Parses one or more ASCII letters. */
static inline struct kit_span kit_parse_word(struct kit_scanner *scanner)
{
    const char *start = scanner->cursor;
    const char *cursor = start;
    while (kit_is_letter(*cursor))
        cursor++;
    if (KIT_UNLIKELY(cursor == start))
        kit_reject_unexpected(scanner->run, cursor, "a letter");
    scanner->cursor = cursor;
    return (struct kit_span){start, (size_t)(cursor - start)};
}

/* Parses one or more ASCII letters and digits. */
static inline struct kit_span kit_parse_label(struct kit_scanner *scanner)
{
    const char *start = scanner->cursor;
    const char *cursor = start;
    while (kit_is_letter(*cursor) || kit_is_digit(*cursor))
        cursor++;
    if (KIT_UNLIKELY(cursor == start))
        kit_reject_unexpected(scanner->run, cursor, "a letter or a digit");
    scanner->cursor = cursor;
    return (struct kit_span){start, (size_t)(cursor - start)};
}

/* Skips spaces and tabs, but not newlines. Returns whether it skipped any character. */
static inline bool kit_skip_whitespace(struct kit_scanner *scanner)
{
    const char *start = scanner->cursor;
    const char *cursor = start;
    while (*cursor == ' ' || *cursor == '\t')
        cursor++;
    scanner->cursor = cursor;
    return cursor > start;
}

/* Consumes the rest of the line and its newline. Returns the text before the newline. */
static inline struct kit_span kit_read_line(struct kit_scanner *scanner)
{
    const char *start = scanner->cursor;
    const char *end = strchr(start, '\n');
    if (KIT_UNLIKELY(!end))
        kit_reject_unexpected(scanner->run, start, "another line");
    scanner->cursor = end + 1;
    return (struct kit_span){start, (size_t)(end - start)};
}

/* Rejects the input unless `scanner` has consumed all of it. */
static inline void kit_expect_end(const struct kit_scanner *scanner)
{
    if (kit_has_input(scanner))
        kit_reject_unexpected(scanner->run, scanner->cursor, "the end of the input");
}

/* Parses an input that is one integer from `min` to `max`, after optional whitespace. */
int64_t kit_parse_single_int(struct kit_run *run, int64_t min, int64_t max);

/* Parses an input that is one label, after optional whitespace. */
struct kit_span kit_parse_single_label(struct kit_run *run);

/* Returns the number of occurrences of `byte` in the text. For '\n', this is the line count. */
size_t kit_count_byte(const struct kit_run *run, char byte);

#endif
