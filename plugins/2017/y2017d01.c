/*
 * 2017 day 1, Inverse Captcha.
 *
 * Both parts compare each digit with the one a fixed distance further round the circle.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

static int64_t sum_of_equal(const char *these, const char *those, size_t count)
{
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += (int64_t)(these[i] == those[i]) * (these[i] - '0');
    return sum;
}

/* The last `distance` digits are compared with the first. */
static int64_t captcha(struct kit_span digits, size_t distance)
{
    size_t rest = digits.length - distance;
    return sum_of_equal(digits.start, digits.start + distance, rest) +
           sum_of_equal(digits.start + rest, digits.start, distance);
}

static void solve(struct kit_run *run)
{
    struct kit_span digits = kit_parse_single_line(run, "0-9", "a digit");
    kit_answer_int(run, 1, captcha(digits, 1));
    if (digits.length % 2)
        kit_report_no_answer(run, 2, "the number of digits is odd, so none lies halfway round");
    else
        kit_answer_int(run, 2, captcha(digits, digits.length / 2));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[1-9]", .height = {1, 1}, .max_width = {1500, 3000},
     .alphabet_size = {8}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {1, 1}, .max_width = {4, 3000}},
};

KIT_PUZZLE(.year = 2017, .day = 1, .parts = 2, .title = "Inverse Captcha")
