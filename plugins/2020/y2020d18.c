/*
 * 2020 day 18, Operation Order.
 *
 * One pass works out both parts. Part 1 needs only the value so far. In part 2 an expression is a
 * product of sums, so it needs the product of the finished sums and the sum in hand. An opening
 * parenthesis sets these aside on a stack.
 */
#include "kit/int128.h"
#include "kit/kit.h"

/* What something comes to in each part. Either may be KIT_INT128_OVERFLOW. */
struct value {
    kit_int128 in_order;
    kit_int128 sums_first;
};

/* An expression as far as it has been read. */
struct partial {
    kit_int128 in_order;
    kit_int128 product;
    kit_int128 sum;
    bool multiplies; /* the last operator */
};

static const struct partial nothing_yet = {.product = 1};

static inline void take(struct partial *partial, struct value operand)
{
    if (partial->multiplies) {
        partial->in_order = kit_int128_multiply(partial->in_order, operand.in_order);
        partial->product = kit_int128_multiply(partial->product, partial->sum);
        partial->sum = operand.sums_first;
    } else {
        partial->in_order = kit_int128_add(partial->in_order, operand.in_order);
        partial->sum = kit_int128_add(partial->sum, operand.sums_first);
    }
}

static inline struct value value_of(struct partial partial)
{
    return (struct value){partial.in_order, kit_int128_multiply(partial.product, partial.sum)};
}

/* The next character that is not a space, which is not stepped over. */
static inline char peek(struct kit_scanner *scan)
{
    while (*scan->cursor == ' ')
        scan->cursor++;
    return *scan->cursor;
}

static struct value evaluate_line(struct kit_scanner *scan, struct partial *stack)
{
    struct partial partial = nothing_yet;
    for (size_t depth = 0;; scan->cursor++) {
        for (; peek(scan) == '('; scan->cursor++) {
            stack[depth++] = partial;
            partial = nothing_yet;
        }
        int64_t number = kit_parse_int(scan, 0, INT64_MAX);
        take(&partial, (struct value){number, number});
        for (; peek(scan) == ')' && depth > 0; scan->cursor++) {
            struct value inner = value_of(partial);
            partial = stack[--depth];
            take(&partial, inner);
        }
        if (depth == 0 && kit_accept_literal(scan, "\n"))
            return value_of(partial);
        if (*scan->cursor != '+' && *scan->cursor != '*')
            kit_reject_unexpected(scan->run, scan->cursor,
                                  depth > 0 ? "'+', '*' or ')'" : "'+' or '*'");
        partial.multiplies = *scan->cursor == '*';
    }
}

static void solve(struct kit_run *run)
{
    struct partial *stack = KIT_NEW(run, struct partial, kit_count_byte(run, '('));
    struct value total = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct value value = evaluate_line(&scan, stack);
        total.in_order = kit_int128_add(total.in_order, value.in_order);
        total.sums_first = kit_int128_add(total.sums_first, value.sums_first);
    }
    kit_answer_int128(run, 1, total.in_order);
    kit_answer_int128(run, 2, total.sums_first);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9(] %[+*] %[0-9+*() ]"},
    {ADVENTD_POSSIBLY, .lines = "%[0-9+*() ]", .prefix = "%[0-9(]", .char_counts = {{"+*(", {1}}}},
};

KIT_PUZZLE(.year = 2020, .day = 18, .parts = 2, .title = "Operation Order")
