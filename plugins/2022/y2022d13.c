/*
 * 2022 day 13, Distress Signal.
 *
 * Packets are compared as text, so neither their depth nor the size of their numbers has a limit.
 * Nothing is sorted: a divider's index follows from the number of packets that come before it.
 */
#include "kit/kit.h"

enum { OPEN = 1, CLOSE = 2, COMMA = 4, DIGIT = 8 };

struct divider {
    const char *packet;
    int64_t index;
    const char *tie; /* the first packet that is neither before nor after it */
};

/* By character: its kind, the kinds that may follow it, and what it adds to the depth. */
static const struct symbol {
    uint8_t kind;
    uint8_t followers;
    int8_t depth;
} symbols[UINT8_MAX + 1] = {
    ['['] = {OPEN, OPEN | CLOSE | DIGIT, 1},
    [']'] = {CLOSE, CLOSE | COMMA, -1},
    [','] = {COMMA, OPEN | DIGIT, 0},
    ['0' ... '9'] = {DIGIT, CLOSE | COMMA | DIGIT, 0},
};

static const char *expected_after(char c)
{
    if (c == '[')
        return "a number, '[' or ']'";
    return c == ',' ? "a number or '['" : "',' or ']'";
}

static const char *parse_packet(struct kit_scanner *scan)
{
    const char *packet = scan->cursor;
    kit_expect_literal(scan, "[");
    const char *at = scan->cursor;
    for (int64_t depth = 1; depth > 0; depth += symbols[(uint8_t)*at++].depth)
        if (!(symbols[(uint8_t)at[-1]].followers & symbols[(uint8_t)*at].kind))
            kit_reject_unexpected(scan->run, at, expected_after(at[-1]));
    scan->cursor = at;
    kit_expect_literal(scan, "\n");
    return packet;
}

/* Steps over a run of one character, of at most `most`, and returns its length. */
static size_t skip(const char **at, char c, size_t most)
{
    size_t count = 0;
    while (count < most && (*at)[count] == c)
        count++;
    *at += count;
    return count;
}

/* Steps over a number, and returns its digits without leading zeros. */
static struct kit_span take_number(const char **at)
{
    skip(at, '0', SIZE_MAX);
    const char *start = *at;
    while (kit_is_digit(**at))
        ++*at;
    return (struct kit_span){start, (size_t)(*at - start)};
}

/*
 * Compares a number with a value that may be a list, and steps over both if they tie. That takes
 * an equal number with nothing but brackets around it.
 */
static int compare_with_number(const char **number, const char **value)
{
    size_t depth = skip(value, '[', SIZE_MAX);
    if (**value == ']')
        return 1;
    struct kit_span a = take_number(number);
    struct kit_span b = take_number(value);
    if (a.length != b.length)
        return a.length < b.length ? -1 : 1;
    for (size_t i = 0; i < a.length; i++)
        if (a.start[i] != b.start[i])
            return a.start[i] - b.start[i];
    return skip(value, ']', depth) < depth ? -1 : 0;
}

/* Negative if the left packet comes first, positive if the right one does, and 0 for a tie. */
static int compare(const char *left, const char *right)
{
    int order = 0;
    while (order == 0 && *left != '\n') {
        if (kit_is_digit(*left)) {
            order = compare_with_number(&left, &right);
        } else if (kit_is_digit(*right)) {
            order = -compare_with_number(&right, &left);
        } else {
            order = (*right == ']') - (*left == ']');
            left++;
            right++;
        }
    }
    return order;
}

static void place(struct divider *divider, const char *packet)
{
    int order = compare(packet, divider->packet);
    divider->index += order < 0;
    if (order == 0 && !divider->tie)
        divider->tie = packet;
}

static void answer_key(const struct kit_run *run, const struct divider dividers[2])
{
    const char *tie = dividers[0].tie ? dividers[0].tie : dividers[1].tie;
    if (tie)
        kit_report_no_answer(run, 2,
                             "the packet on line %zu ties with a divider, so either may come first",
                             kit_get_line_number(run, tie));
    else
        kit_answer_checked_int(run, 2, kit_checked_multiply(dividers[0].index, dividers[1].index));
}

static void solve(struct kit_run *run)
{
    struct divider dividers[] = {{"[[2]]\n", 1}, {"[[6]]\n", 2}};
    const char *tie = nullptr;
    int64_t sum = 0;
    struct kit_scanner scan = kit_create_scanner(run);
    for (int64_t pair = 1; kit_has_input(&scan); pair++) {
        if (pair > 1)
            kit_expect_literal(&scan, "\n");
        const char *left = parse_packet(&scan);
        const char *right = parse_packet(&scan);
        int order = compare(left, right);
        sum += order < 0 ? pair : 0;
        if (order == 0 && !tie)
            tie = left;
        for (size_t i = 0; i < KIT_LENGTH(dividers); i++) {
            place(&dividers[i], left);
            place(&dividers[i], right);
        }
    }

    if (tie)
        kit_report_no_answer(run, 1,
                             "the pair at line %zu ties, so its order is neither right nor wrong",
                             kit_get_line_number(run, tie));
    else
        kit_answer_int(run, 1, sum);
    answer_key(run, dividers);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[][,0-9]", .prefix = "[%*\n[%*\n\n["},
    {ADVENTD_POSSIBLY, .lines = "%[][,0-9]", .prefix = "["},
};

KIT_PUZZLE(.year = 2022, .day = 13, .parts = 2, .title = "Distress Signal")
