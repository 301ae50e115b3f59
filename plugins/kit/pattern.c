#include "kit/pattern.h"

#include "kit/alphabet.h"
#include "kit/scan.h"

/* Returns how many bytes at `cursor` match the field at `*pattern`. Advances `*pattern`. */
static size_t match_field(const char *cursor, const char **pattern)
{
    const char *field = (*pattern)++;
    size_t length = 0;
    switch (*field) {
    case 'd':
        length = *cursor == '-' && kit_is_digit(cursor[1]);
        while (kit_is_digit(cursor[length]))
            length++;
        return length;
    case 'w':
        while (kit_is_letter(cursor[length]))
            length++;
        return length;
    case 'c':
        return *cursor != '\n' && *cursor != '\0';
    case '[':
        length = 1 + strcspn(field + 2, "]");
        *pattern = field + length + 2;
        return kit_measure_span_n(cursor, field + 1, length);
    default:
        return strcspn(cursor, "\n");
    }
}

static const char *skip_whitespace(const char *cursor)
{
    while (*cursor == ' ' || *cursor == '\t')
        cursor++;
    return cursor;
}

/*
 * Returns the end of the match that starts at `cursor`, or nullptr if the pattern does not match.
 */
static const char *match_pattern(const char *cursor, const char *pattern, const char *pattern_end)
{
    while (pattern < pattern_end) {
        char symbol = *pattern++;
        if (symbol == '\n')
            cursor = skip_whitespace(cursor);
        bool may_be_empty = symbol == '%' && *pattern == '*';
        size_t length = symbol == '%' ? match_field(cursor, &pattern) : *cursor == symbol;
        if (length == 0 && !may_be_empty)
            return nullptr;
        cursor += length;
    }
    return cursor;
}

bool kit_match_prefix(const char *cursor, const char *pattern)
{
    return match_pattern(cursor, pattern, pattern + strlen(pattern)) != nullptr;
}

bool kit_match_line(const char *line, const char *patterns)
{
    for (;;) {
        const char *pattern_end = strchrnul(patterns, '\n');
        const char *end = match_pattern(line, patterns, pattern_end);
        if (end && *skip_whitespace(end) == '\n')
            return true;
        if (*pattern_end == '\0')
            return false;
        patterns = pattern_end + 1;
    }
}

bool kit_contains_match(const char *text, const char *pattern)
{
    const char *end = text + strlen(text);
    size_t literal_length = strcspn(pattern, "%\n");
    for (const char *cursor = text;
         cursor < end && (cursor = memmem(cursor, (size_t)(end - cursor), pattern, literal_length));
         cursor++)
        if (kit_match_prefix(cursor, pattern))
            return true;
    return false;
}
