/*
 * The path is parsed from left to right, and each explicit year or day replaces the previous value.
 * A false match costs the user an answer, whereas a missed match only defers to content
 * recognition. So the rules are an allowlist, and any other number is at most an unlabeled hint.
 */
#include "identify/hints.h"

#include "base/path.h"
#include "identify/ignored_tokens.h"

#include <ctype.h>
#include <string.h>

/* Larger numbers, especially 2048, are rarely years. */
enum { MAX_EXPLICIT_YEAR = 2047 };

#define DIGITS "0123456789"
#define SEPARATORS "-_. "

/* A sequence of digits from `start` to `end`, preceded by the letters from `prefix_start`. */
struct number_token {
    const char *prefix_start;
    const char *start;
    const char *end;
    unsigned value; /* 0 if the token has more than four digits */
};

struct path_parser {
    const char *path;
    const char *year_end; /* the end of the last explicit year */
    struct hints hints;
};

static bool is_letter(char c)
{
    return isalpha((unsigned char)c);
}

static bool is_alphanumeric(char c)
{
    return isalnum((unsigned char)c);
}

static const char *find_letters_start(const struct path_parser *parser, const char *cursor)
{
    while (cursor > parser->path && is_letter(cursor[-1]))
        cursor--;
    return cursor;
}

/*
 * Returns whether the text from `start` to `end` is in `words`, ignoring case. Each word in `words`
 * is terminated by a space.
 */
static bool is_in_word_list(const char *start, const char *end, const char *words)
{
    for (size_t length; (length = strcspn(words, " ")) > 0; words += length + 1)
        if (length == (size_t)(end - start) && strncasecmp(start, words, length) == 0)
            return true;
    return false;
}

/* Returns whether `number` is followed by no letters, or by one of `suffixes`. */
static bool has_allowed_suffix(const struct number_token *number, const char *suffixes)
{
    const char *end = number->end;
    while (is_letter(*end))
        end++;
    return end == number->end || is_in_word_list(number->end, end, suffixes);
}

static bool is_at_word_start(const struct path_parser *parser, const struct number_token *number)
{
    return number->prefix_start == parser->path || !is_alphanumeric(number->prefix_start[-1]);
}

/* Returns the year that `number` specifies, or 0. */
static unsigned parse_year(const struct path_parser *parser, const struct number_token *number)
{
    static const char year_prefixes[] =
        "y year aoc advent adventofcode code input inputs puzzle puzzles ";
    ptrdiff_t digit_count = number->end - number->start;
    unsigned year = digit_count == 2 ? 2000 + number->value : digit_count == 4 ? number->value : 0;
    if (year < FIRST_YEAR || year > MAX_EXPLICIT_YEAR ||
        !has_allowed_suffix(number, "d day aoc input inputs "))
        return 0;
    if (number->prefix_start == number->start)
        return digit_count == 4 ? year : 0;
    bool has_year_prefix = is_in_word_list(number->prefix_start, number->start,
                                           digit_count == 4 ? year_prefixes : "y year ");
    return has_year_prefix && is_at_word_start(parser, number) ? year : 0;
}

/* Matches "day", "inputDay" and "aocday" between `start` and `end`, but not "today". */
static bool has_day_suffix(const char *start, const char *end)
{
    if (end - start < 3 || strncasecmp(end - 3, "day", 3) != 0)
        return false;
    const char *day = end - 3;
    return day == start || (*day == 'D' && islower((unsigned char)day[-1])) ||
           is_in_word_list(start, day, "aoc advent input test example sample puzzle ");
}

static bool is_explicit_day(const struct path_parser *parser, const struct number_token *number)
{
    if (number->prefix_start != number->start) {
        if (has_day_suffix(number->prefix_start, number->start))
            return true;
        return is_in_word_list(number->prefix_start, number->start, "d ") &&
               (is_at_word_start(parser, number) || number->prefix_start == parser->year_end) &&
               has_allowed_suffix(number, "p part input ");
    }

    /* Without a prefix, the preceding token decides: "day 7", "day/7", "2020/7", "2020_7". */
    const char *previous_end = number->start;
    while (previous_end > parser->path && strchr(SEPARATORS "/", previous_end[-1]))
        previous_end--;
    if (has_day_suffix(find_letters_start(parser, previous_end), previous_end))
        return true;
    return previous_end == parser->year_end && has_allowed_suffix(number, "a b p part input ");
}

/* Excludes digits inside a longer token, part numbers, and the "(1)" of a duplicate download. */
static bool is_unlabeled_number(const struct path_parser *parser, const struct number_token *number)
{
    const char *end = number->end;
    while (is_letter(*end))
        end++;
    return is_at_word_start(parser, number) && !is_alphanumeric(*end) && *number->end != ')' &&
           !is_in_word_list(number->prefix_start, number->start, "p part ");
}

static void add_unlabeled_number(struct hints *hints, unsigned value, bool in_basename)
{
    hints->basename_number_count =
        MIN(hints->basename_number_count + in_basename, LENGTH(hints->numbers));
    hints->number_count = MIN(hints->number_count + 1, LENGTH(hints->numbers));
    memmove(hints->numbers + 1, hints->numbers, (hints->number_count - 1) * sizeof *hints->numbers);
    hints->numbers[0] = value;
}

/* Parses the digits at `start` into `parser->hints`. Returns the position after the last digit. */
static const char *parse_number(struct path_parser *parser, const char *start)
{
    size_t digit_count = strspn(start, DIGITS);
    struct number_token number = {find_letters_start(parser, start), start, start + digit_count,
                                  digit_count <= 4 ? (unsigned)strtoul(start, nullptr, 10) : 0};
    unsigned year = parse_year(parser, &number);
    if (year) {
        parser->hints.explicit_puzzle.year = year;
        parser->year_end = number.end;
    } else if (digit_count <= 2 && number.value >= 1 && number.value <= LAST_DAY) {
        if (is_explicit_day(parser, &number))
            parser->hints.explicit_puzzle.day = number.value;
        else if (is_unlabeled_number(parser, &number))
            add_unlabeled_number(&parser->hints, number.value, !strchr(start, '/'));
    }
    return number.end;
}

struct hints hints_parse_path(const char *path, unsigned default_year)
{
    struct path_parser parser = {.path = path, .hints.explicit_puzzle.year = default_year};
    for (const char *cursor = path; *cursor;) {
        const char *end = ignored_token_find_end(path, cursor);
        if (end)
            cursor = end;
        else
            cursor = isdigit((unsigned char)*cursor) ? parse_number(&parser, cursor) : cursor + 1;
    }
    return parser.hints;
}

void hints_override(struct hints *hints, struct puzzle puzzle)
{
    if (puzzle.year)
        hints->explicit_puzzle.year = puzzle.year;
    if (puzzle.day)
        hints->explicit_puzzle.day = puzzle.day;
}

struct hints hints_parse_inbox_path(const struct config *config, const char *file)
{
    AUTO_FREE char *path = path_join(path_get_basename(config->inbox), file);
    struct hints hints = hints_parse_path(path, config->year);
    struct puzzle pattern_puzzle;
    input_patterns_match(&config->inputs, file, &pattern_puzzle);
    hints_override(&hints, pattern_puzzle);
    return hints;
}
