/* Plutonian Pebbles, one stone at a time and in decimal digits. Few blinks only. */
#include "support/model.h"

#include <inttypes.h>

enum { MAX_DIGITS = 40 };

/* The digits may have leading zeros. */
static int64_t stones_after(const char *digits, int length, int blinks)
{
    for (; length > 1 && *digits == '0'; length--)
        digits++;
    if (blinks == 0)
        return 1;
    if (*digits == '0')
        return stones_after("1", 1, blinks - 1);
    if (length % 2 == 0)
        return stones_after(digits, length / 2, blinks - 1) +
               stones_after(digits + length / 2, length / 2, blinks - 1);
    char product[MAX_DIGITS];
    int carry = 0;
    for (int i = 1; i <= MAX_DIGITS; i++, carry /= 10) {
        carry += i <= length ? (digits[length - i] - '0') * 2024 : 0;
        product[MAX_DIGITS - i] = (char)('0' + carry % 10);
    }
    return stones_after(product, MAX_DIGITS, blinks - 1);
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int blinks[2] = {random_next_int(random, 0, 14), random_next_int(random, 0, 14)};
    parameter_values_set(&sample->params, "blinks1", blinks[0], 0);
    parameter_values_set(&sample->params, "blinks2", blinks[1], 0);
    int64_t totals[2] = {0};
    for (int stones = random_next_int(random, 1, 6); stones > 0; stones--) {
        buffer_append_separator(&sample->text, " ");
        size_t start = sample->text.length;
        int64_t most = INT64_MAX >> random_next_int(random, 1, 62);
        buffer_append_format(&sample->text, "%" PRId64, random_next_int64(random, 0, most));
        for (int i = 0; i < 2; i++)
            totals[i] += stones_after(sample->text.data + start, (int)(sample->text.length - start),
                                      blinks[i]);
    }
    buffer_append_string(&sample->text, "\n");
    sample_set_answer(sample, 1, totals[0]);
    sample_set_answer(sample, 2, totals[1]);
}

MODEL(.puzzle = {2024, 11}, .rounds = 500, .generate = generate)
