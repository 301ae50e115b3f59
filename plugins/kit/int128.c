#include "kit/int128.h"

void kit_answer_int128(const struct kit_run *run, int part, kit_int128 value)
{
    if (value == KIT_INT128_OVERFLOW) {
        kit_report_no_answer(run, part, "the number is beyond this solver's limit of 128 bits");
        return;
    }
    char text[sizeof "-170141183460469231731687303715884105727"];
    char *end = text + sizeof text;
    char *start = end;
    for (kit_int128 remaining = value < 0 ? -value : value; remaining > 0 || start == end;
         remaining /= 10)
        *--start = (char)('0' + remaining % 10);
    if (value < 0)
        *--start = '-';
    kit_answer_text(run, part, start, (size_t)(end - start));
}

void kit_answer_digit_groups(const struct kit_run *run, int part, const uint64_t *groups,
                             size_t count, size_t digits_per_group)
{
    size_t length = count * digits_per_group + 1; /* a leading 0 covers the case `count == 0` */
    char *start = KIT_NEW(run, char, length) + length;
    for (size_t i = 0; i < count; i++)
        for (uint64_t remaining = groups[i], digits_left = digits_per_group; digits_left > 0;
             remaining /= 10, digits_left--)
            *--start = (char)('0' + remaining % 10);
    *--start = '0';
    for (; length > 1 && *start == '0'; length--)
        start++;
    kit_answer_text(run, part, start, length);
}
