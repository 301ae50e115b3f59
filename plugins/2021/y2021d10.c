/*
 * 2021 day 10, Syntax Scoring.
 *
 * A stack holds the open chunks. What is left on it is the line's score in base 5, with the lowest
 * digit at the bottom. Scores are sorted in that form, so only the middle one has to fit a number.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

#include <stdlib.h>

enum { BASE = 5 };

/* By character, its digit in a score: negative if it closes a chunk. */
static const int8_t kinds[256] = {['('] = 1,  ['['] = 2,  ['{'] = 3,  ['<'] = 4,
                                  [')'] = -1, [']'] = -2, ['}'] = -3, ['>'] = -4};
static const int64_t penalties[BASE] = {0, 3, 57, 1197, 25137};

struct stack {
    int8_t *digits; /* a 0 lies below them, which nothing closes */
    size_t count;
};

/* Returns the kind of the first illegal character, or 0. */
static int check(struct kit_span line, struct stack *stack)
{
    int8_t *top = stack->digits - 1;
    *top = 0;
    for (size_t i = 0; i < line.length; i++) {
        int8_t kind = kinds[(unsigned char)line.start[i]];
        if (kind > 0)
            *++top = kind;
        else if (*top-- != -kind)
            return -kind;
    }
    stack->count = (size_t)(top + 1 - stack->digits);
    return 0;
}

static int compare_scores(const void *first, const void *second)
{
    const struct stack *a = first;
    const struct stack *b = second;
    if (a->count != b->count)
        return a->count < b->count ? -1 : 1;
    for (size_t i = a->count; i-- > 0;)
        if (a->digits[i] != b->digits[i])
            return a->digits[i] - b->digits[i];
    return 0;
}

static void part2(const struct kit_run *run, struct stack *stacks, size_t count)
{
    if (count == 0) {
        kit_report_no_answer(run, 2, "no line is incomplete");
        return;
    }
    qsort(stacks, count, sizeof *stacks, compare_scores);
    const struct stack *middle = &stacks[count / 2];
    if (compare_scores(&stacks[(count - 1) / 2], middle) != 0) {
        kit_report_no_answer(run, 2,
                             "an even number of lines is incomplete, so no score is in the middle");
        return;
    }
    kit_int128 score = 0;
    for (size_t i = middle->count; i-- > 0;)
        score = kit_int128_add(kit_int128_multiply(score, BASE), middle->digits[i]);
    kit_answer_int128(run, 2, score);
}

static void solve(struct kit_run *run)
{
    int8_t *room = KIT_NEW(run, int8_t, kit_get_text_length(run) + 1);
    struct stack *incomplete = KIT_NEW(run, struct stack, kit_count_byte(run, '\n'));
    size_t count = 0;
    int64_t penalty = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct stack stack = {room + 1, 0};
        penalty += penalties[check(kit_parse_line(&scan, "()[]{}<>", "a bracket"), &stack)];
        if (stack.count > 0) {
            incomplete[count++] = stack;
            room += stack.count + 1;
        }
    }
    kit_answer_int(run, 1, penalty);
    part2(run, incomplete, count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[]()[{}<>]", .height = {2}, .alphabet_size = {8}},
    {ADVENTD_POSSIBLY, .lines = "%[]()[{}<>]", .alphabet_size = {5}},
};

KIT_PUZZLE(.year = 2021, .day = 10, .parts = 2, .title = "Syntax Scoring")
