/*
 * 2015 day 12, JSAbacusFramework.io.
 *
 * One descent through the JSON checks it and keeps two sums: of all numbers, and of those outside
 * red objects. An object that turns out to be red puts the second sum back to what it was at the
 * object's start. No tree is built.
 */
#include "kit/int128.h"
#include "kit/kit.h"

/* Each level takes room on the stack. */
enum { MAX_DEPTH = 1000 };

struct sums {
    kit_int128 all;
    kit_int128 without_red;
};

static void skip_space(struct kit_scanner *scan)
{
    while (*scan->cursor == ' ' || *scan->cursor == '\n' || *scan->cursor == '\t')
        scan->cursor++;
}

/* Steps over white space, and then over the mark if it comes next. */
static bool accept_mark(struct kit_scanner *scan, char mark)
{
    skip_space(scan);
    bool found = *scan->cursor == mark;
    scan->cursor += found;
    return found;
}

/* Steps over a character of a string, and returns its code. A short escape counts as 0. */
static unsigned parse_character(struct kit_scanner *scan)
{
    if ((unsigned char)*scan->cursor < ' ')
        kit_reject_unexpected(scan->run, scan->cursor, "a closing quote");
    if (!kit_accept_literal(scan, "\\"))
        return (unsigned char)*scan->cursor++;
    if (!strchr("\"\\/bfnrtu", *scan->cursor))
        kit_reject_unexpected(scan->run, scan->cursor, "one of JSON's escapes after the backslash");
    return *scan->cursor++ == 'u' ? kit_parse_hex(scan, 4) : 0;
}

/* Steps over a string after its opening quote, and says whether it is "red". */
static bool parse_string(struct kit_scanner *scan)
{
    static const unsigned red[] = {'r', 'e', 'd'};
    size_t length = 0;
    bool alike = true;
    for (; !kit_accept_literal(scan, "\""); length++) {
        unsigned code = parse_character(scan);
        alike = alike && length < KIT_LENGTH(red) && code == red[length];
    }
    return alike && length == KIT_LENGTH(red);
}

static int64_t parse_number(struct kit_scanner *scan)
{
    const char *digits = scan->cursor + (*scan->cursor == '-');
    if (digits[0] == '0' && kit_is_digit(digits[1]))
        kit_reject_input(scan->run, digits, "JSON allows no 0 before a number");
    int64_t number = kit_parse_int(scan, -INT64_MAX, INT64_MAX);
    if (*scan->cursor == '.' || *scan->cursor == 'e' || *scan->cursor == 'E')
        kit_reject_input(scan->run, scan->cursor,
                         "this solver takes no number with a fraction or an exponent");
    return number;
}

static void parse_key(struct kit_scanner *scan)
{
    if (!accept_mark(scan, '"'))
        kit_reject_unexpected(scan->run, scan->cursor, "a key in quotes");
    parse_string(scan);
    if (!accept_mark(scan, ':'))
        kit_reject_unexpected(scan->run, scan->cursor, "':'");
}

static bool parse_value(struct kit_scanner *scan, int depth, struct sums *sums);

/* Adds an object or an array to the sums. */
static void parse_container(struct kit_scanner *scan, int depth, struct sums *sums)
{
    if (depth > MAX_DEPTH)
        kit_reject_input(scan->run, scan->cursor,
                         "nested deeper than this solver's limit of %d levels", MAX_DEPTH);
    bool is_object = *scan->cursor++ == '{';
    char closer = is_object ? '}' : ']';
    if (accept_mark(scan, closer))
        return;
    kit_int128 before = sums->without_red;
    bool has_red = false;
    do {
        if (is_object)
            parse_key(scan);
        has_red |= parse_value(scan, depth, sums);
    } while (accept_mark(scan, ','));
    if (!accept_mark(scan, closer))
        kit_reject_unexpected(scan->run, scan->cursor, is_object ? "',' or '}'" : "',' or ']'");
    if (is_object && has_red)
        sums->without_red = before;
}

/* Adds a value to the sums, and says whether it is the string "red". */
static bool parse_value(struct kit_scanner *scan, int depth, struct sums *sums)
{
    if (accept_mark(scan, '"'))
        return parse_string(scan);
    if (*scan->cursor == '{' || *scan->cursor == '[') {
        parse_container(scan, depth + 1, sums);
    } else if (*scan->cursor == '-' || kit_is_digit(*scan->cursor)) {
        int64_t number = parse_number(scan);
        sums->all += number;
        sums->without_red += number;
    } else if (!kit_accept_literal(scan, "true") && !kit_accept_literal(scan, "false") &&
               !kit_accept_literal(scan, "null")) {
        kit_reject_unexpected(scan->run, scan->cursor, "a JSON value");
    }
    return false;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct sums sums = {0};
    parse_value(&scan, 0, &sums);
    skip_space(&scan);
    kit_expect_end(&scan);
    kit_answer_int128(run, 1, sums.all);
    kit_answer_int128(run, 2, sums.without_red);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[[{]", .contains = "\"violet\"", .forbidden_chars = "A-Z.",
     .char_counts = {{"{", {50}}}},
    {ADVENTD_POSSIBLY, .prefix = "%[[{]", .contains = "\"red\"", .forbidden_chars = "A-Z.",
     .height = {1, 1}},
};

KIT_PUZZLE(.year = 2015, .day = 12, .parts = 2, .title = "JSAbacusFramework.io")
