#include "kit/scan.h"

#include "kit/simd.h"

#include <inttypes.h>
#include <stdckdint.h>
#include <stdio.h>

void kit_reject_unexpected(struct kit_run *run, const char *position, const char *expected)
{
    if (position >= run->end)
        kit_reject_input(run, position, "expected %s, but the input ends", expected);
    if (*position == '\n' && (position == run->text || position[-1] == '\n'))
        kit_reject_input(run, position, "expected %s, found a blank line", expected);
    if (*position == '\n')
        kit_reject_input(run, position, "expected %s, but the line ends", expected);
    if (*position == '\t')
        kit_reject_input(run, position, "expected %s, found a tab", expected);
    if (*position >= ' ' && *position <= '~')
        kit_reject_input(run, position, "expected %s, found '%c'", expected, *position);
    kit_reject_input(run, position, "expected %s, found a character that is not printable ASCII",
                     expected);
}

void kit_reject_character(struct kit_run *run, const char *position, const char *characters)
{
    size_t count = strlen(characters);
    char *expected = KIT_NEW(run, char, count * sizeof " or 'x'");
    char *end = expected;
    for (size_t i = 0; i < count; i++)
        end += sprintf(end, "%s'%c'", i == 0 ? "" : i + 1 < count ? ", " : " or ", characters[i]);
    kit_reject_unexpected(run, position, expected);
}

void kit_reject_missing_literal(struct kit_run *run, const char *position, const char *literal)
{
    /* Quote only the line of `literal` that contains the first mismatch. */
    const char *line = literal;
    for (; *literal == *position; literal++, position++)
        if (*literal == '\n')
            line = literal + 1;
    if (*literal == '\n') {
        bool is_line_start = position == run->text || position[-1] == '\n';
        kit_reject_unexpected(run, position,
                              is_line_start ? "a blank line" : "the end of the line");
    }
    char expected[ADVENTD_TEXT_PADDING + sizeof "''"];
    snprintf(expected, sizeof expected, "'%.*s'", (int)strcspn(line, "\n"), line);
    kit_reject_unexpected(run, position, expected);
}

int64_t kit_parse_int_slow(struct kit_run *run, const char *position, int64_t min, int64_t max)
{
    bool negative = *position == '-';
    const char *digit = position + negative;
    if (!kit_is_digit(*digit))
        kit_reject_unexpected(run, position, "an integer");

    int64_t value = 0;
    bool fits = !negative || min < 0;
    for (; fits && kit_is_digit(*digit); digit++)
        fits = !ckd_mul(&value, value, 10) &&
               !ckd_add(&value, value, negative ? '0' - *digit : *digit - '0');
    if (!fits || value < min || value > max)
        kit_reject_input(run, position, "expected an integer from %" PRId64 " to %" PRId64, min,
                         max);
    return value;
}

size_t kit_count_byte(const struct kit_run *run, char byte)
{
    enum { BLOCK_SIZE = 255 * KIT_VECTOR_BYTES }; /* so that the 8-bit counters cannot overflow */
    size_t count = 0;
    for (const char *cursor = run->text; cursor < run->end;) {
        const char *block_end = cursor + KIT_MIN(run->end - cursor, BLOCK_SIZE);
        kit_u8v lane_counts = {0};
        for (; cursor < block_end; cursor += KIT_VECTOR_BYTES)
            lane_counts -= (kit_u8v)(*(const kit_u8v *)cursor == (uint8_t)byte);
        for (unsigned i = 0; i < KIT_VECTOR_BYTES; i++)
            count += lane_counts[i];
    }
    return count;
}

int64_t kit_parse_single_int(struct kit_run *run, int64_t min, int64_t max)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    kit_skip_whitespace(&scanner);
    int64_t value = kit_parse_int(&scanner, min, max);
    kit_expect_literal(&scanner, "\n");
    kit_expect_end(&scanner);
    return value;
}

struct kit_span kit_parse_single_label(struct kit_run *run)
{
    struct kit_scanner scanner = kit_create_scanner(run);
    kit_skip_whitespace(&scanner);
    struct kit_span label = kit_parse_label(&scanner);
    kit_expect_literal(&scanner, "\n");
    kit_expect_end(&scanner);
    return label;
}
