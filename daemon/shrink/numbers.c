/*
 * The passes that decrease numbers. Each tries the value 1 first, and then subtracts descending
 * powers of two. This finds the minimum value that reproduces the failure, provided that all larger
 * values reproduce it too.
 */
#include "shrink/passes.h"

#include <inttypes.h>

enum { MAX_DIGITS = 19 }; /* any 19 digits fit in a uint64_t */

struct number {
    struct span digits;
    uint64_t value;
};

/*
 * Consumes `rest` through the next number, and returns false if there is none. Skips digit strings
 * that are too long or have a leading zero, because those are codes or grid rows.
 */
static bool parse_next_number(struct span *rest, struct number *number)
{
    while (rest->length > 0) {
        size_t length = 0;
        while (length < rest->length && isdigit((unsigned char)rest->start[length]))
            length++;
        number->digits = span_pop_prefix(rest, MAX(length, 1));
        if (length > 0 && length <= MAX_DIGITS && *number->digits.start != '0') {
            number->value = strtoull(number->digits.start, nullptr, 10);
            return true;
        }
    }
    return false;
}

/*
 * Selects the next `*number` and its `*decrement`, or returns false. `cursor->index` is the index
 * of the number, and `cursor->step` is the next decrement, or 0 before the number's first attempt.
 */
static bool find_next_decrement(struct pass_cursor *cursor, struct span text, struct number *number,
                                uint64_t *decrement)
{
    for (size_t i = 0; parse_next_number(&text, number); i++) {
        if (i < cursor->index)
            continue;
        uint64_t max_decrement = number->value - 1;
        uint64_t power_of_two =
            max_decrement > 0 ? UINT64_C(1) << (63 - __builtin_clzll(max_decrement)) : 0;
        *decrement = cursor->step ? MIN(cursor->step, power_of_two) : max_decrement;
        uint64_t step = cursor->step ? *decrement / 2 : power_of_two;
        *cursor = (struct pass_cursor){.index = step ? i : i + 1, .step = step};
        if (*decrement > 0)
            return true;
    }
    return false;
}

static bool reduce_numbers(struct pass_cursor *cursor, struct span text, bool include_larger,
                           struct buffer *out)
{
    struct number selected;
    uint64_t decrement;
    if (!find_next_decrement(cursor, text, &selected, &decrement))
        return false;
    const char *copied_end = text.start;
    for (struct number number; parse_next_number(&text, &number);) {
        if (include_larger ? number.value < selected.value
                           : number.digits.start != selected.digits.start)
            continue;
        buffer_append(out, copied_end, (size_t)(number.digits.start - copied_end));
        buffer_append_format(out, "%" PRIu64, number.value - decrement);
        copied_end = span_get_end(number.digits);
    }
    buffer_append(out, copied_end, (size_t)(text.start - copied_end));
    return true;
}

bool pass_reduce_numbers_together(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return reduce_numbers(cursor, text, true, out);
}

bool pass_reduce_single_numbers(struct pass_cursor *cursor, struct span text, struct buffer *out)
{
    return reduce_numbers(cursor, text, false, out);
}
