#include "identify/ignored_tokens.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>

/* A hash must be longer than "2020d19", which also consists of hex digits. */
enum { MIN_HASH_LENGTH = 8 };

/* In a pattern, '9' matches a digit, 'f' a hex digit, and '-' any of "-_.". */
static bool is_character_match(char c, char pattern_character)
{
    if (pattern_character == '9')
        return isdigit((unsigned char)c);
    if (pattern_character == 'f')
        return isxdigit((unsigned char)c);
    return pattern_character == '-' ? c == '-' || c == '_' || c == '.' : c == pattern_character;
}

/* Returns the end of `pattern` at `cursor`, or nullptr if it does not match or a digit follows. */
static const char *match_pattern(const char *cursor, const char *pattern)
{
    for (; *pattern; pattern++, cursor++)
        if (!is_character_match(*cursor, *pattern))
            return nullptr;
    return isdigit((unsigned char)*cursor) ? nullptr : cursor;
}

static bool is_valid_month(const char *digits)
{
    int month = (digits[0] - '0') * 10 + (digits[1] - '0');
    return month >= 1 && month <= 12;
}

static const char *match_date(const char *start)
{
    const char *end = match_pattern(start, "9999-99-99");
    if (end && start[4] == start[7] && is_valid_month(start + 5))
        return end;
    end = match_pattern(start, "99-99-2099");
    if (end && start[2] == start[5] && (is_valid_month(start) || is_valid_month(start + 3)))
        return end;
    end = match_pattern(start, "20999999");
    return end && is_valid_month(start + 4) ? end : nullptr;
}

/* Skips a time of day at `start`, so that 20:30 written as "2030" is not parsed as a year. */
static const char *skip_time_of_day(const char *start)
{
    static const char *const patterns[] = {"99-99-99", "99:99:99", "99-99", "99:99", "9999"};
    for (size_t i = 0; *start && strchr("T-_. ", *start) && i < LENGTH(patterns); i++) {
        const char *end = match_pattern(start + 1, patterns[i]);
        if (end)
            return end;
    }
    return start;
}

static const char *match_hash(const char *start)
{
    const char *end = match_pattern(start, "ffffffff-ffff-ffff-ffff-ffffffffffff");
    if (end)
        return end;
    end = start + strspn(start, "0123456789abcdefABCDEF");
    return end - start >= MIN_HASH_LENGTH && !isalpha((unsigned char)*end) ? end : nullptr;
}

const char *ignored_token_find_end(const char *path, const char *start)
{
    unsigned char previous_character = start > path ? (unsigned char)start[-1] : '/';
    const char *hash_end = isalnum(previous_character) ? nullptr : match_hash(start);
    /* In "day05_01_2020", the first number is the puzzle's day and does not start a date. */
    bool follows_day = start - path >= 3 && strncasecmp(start - 3, "day", 3) == 0;
    const char *date_end = isdigit(previous_character) || follows_day ? nullptr : match_date(start);
    return date_end && (!hash_end || hash_end <= date_end) ? skip_time_of_day(date_end) : hash_end;
}
