#include "judge/verdict.h"

#include "base/strings.h"
#include "judge/drawing.h"

#define DIGITS "0123456789"

static const char *skip_sign(const char *text)
{
    return text + (*text == '-' || *text == '+');
}

static bool is_integer(const char *text)
{
    const char *digits = skip_sign(text);
    return *digits && !digits[strspn(digits, DIGITS)];
}

/* Returns whether `text` is an integer rather than a code, which has a significant leading zero. */
static bool is_quantity(const char *text)
{
    return is_integer(text) && !(text[0] == '0' && text[1]);
}

/* Converts "1,234,567" to "1234567" in place. Leaves `text` unchanged unless grouped in threes. */
static void remove_thousands_separators(char *text)
{
    char *digits = text + (skip_sign(text) - text);
    size_t first_group_length = strspn(digits, DIGITS);
    const char *cursor = digits + first_group_length;
    while (*cursor == ',' && strspn(cursor + 1, DIGITS) == 3)
        cursor += 4;
    if (*cursor || first_group_length < 1 || first_group_length > 3)
        return;
    for (cursor = digits; *cursor; cursor++)
        if (*cursor != ',')
            *digits++ = *cursor;
    *digits = '\0';
}

/* Returns `integer` without a plus sign or leading zeros. The caller frees the result. */
static char *canonicalize_integer(const char *integer)
{
    const char *digits = skip_sign(integer);
    digits += strspn(digits, "0");
    return *digits ? string_format("%s%s", *integer == '-' ? "-" : "", digits) : string_copy("0");
}

/* Returns the canonical form of `answer`, even if it is unchanged. The caller frees the result. */
static char *compute_canonical_form(const char *answer)
{
    char *letters = strchr(answer, '\n') ? drawing_decode_text(span_from_string(answer)) : nullptr;
    if (letters)
        return letters;
    char *canonical = span_copy(span_trim(span_from_string(answer)));
    remove_thousands_separators(canonical);
    if (is_integer(canonical))
        string_assign(&canonical, canonicalize_integer(canonical));
    return canonical;
}

char *answer_canonicalize(const char *answer)
{
    char *canonical = answer ? compute_canonical_form(answer) : nullptr;
    if (canonical && strcmp(canonical, answer) == 0)
        string_assign(&canonical, nullptr);
    return canonical;
}

char *answer_normalize_expected(const char *answer)
{
    char *expected = span_copy(span_trim(span_from_string(answer)));
    if (is_quantity(expected))
        string_assign(&expected, canonicalize_integer(expected));
    return expected;
}

/* Returns whether `a` > `b`, which are distinct canonical integers of any length. */
static bool is_greater_integer(const char *a, const char *b)
{
    if ((*a == '-') != (*b == '-'))
        return *b == '-';
    bool has_greater_magnitude = strlen(a) != strlen(b) ? strlen(a) > strlen(b) : strcmp(a, b) > 0;
    return has_greater_magnitude != (*a == '-');
}

enum part_result part_result_compute(const char *answer, const char *expected)
{
    if (!expected || !answer)
        return expected ? PART_MISSING : PART_UNVERIFIED;
    AUTO_FREE char *canonical = compute_canonical_form(answer);
    if (strcmp(answer, expected) == 0 || strcmp(canonical, expected) == 0)
        return PART_RIGHT;
    if (is_integer(canonical) && is_quantity(expected))
        return is_greater_integer(canonical, expected) ? PART_TOO_HIGH : PART_TOO_LOW;
    return PART_WRONG;
}

bool answers_are_conflicting(const char *a, const char *b)
{
    AUTO_FREE char *canonical_a = answer_canonicalize(a);
    AUTO_FREE char *canonical_b = answer_canonicalize(b);
    return a && b && strcmp(canonical_a ? canonical_a : a, canonical_b ? canonical_b : b) != 0;
}

const char *part_result_get_name(enum part_result result)
{
    static const char *const names[] = {
        [PART_UNVERIFIED] = "not judged", [PART_RIGHT] = "right",     [PART_MISSING] = "missing",
        [PART_TOO_HIGH] = "too high",     [PART_TOO_LOW] = "too low", [PART_WRONG] = "wrong"};
    return names[result];
}

enum verdict verdict_compute(const char *const answers[MAX_PARTS],
                             const char *const expected[MAX_PARTS])
{
    enum part_result worst = PART_UNVERIFIED;
    for (size_t part = 0; part < MAX_PARTS; part++) {
        enum part_result result = part_result_compute(answers[part], expected[part]);
        worst = MAX(worst, result);
    }
    if (worst == PART_UNVERIFIED || worst == PART_RIGHT)
        return worst == PART_UNVERIFIED ? VERDICT_NONE : VERDICT_RIGHT;
    return worst == PART_MISSING ? VERDICT_INCOMPLETE : VERDICT_WRONG;
}

const char *verdict_get_name(enum verdict verdict)
{
    static const char *const names[] = {
        [VERDICT_RIGHT] = "right", [VERDICT_INCOMPLETE] = "incomplete", [VERDICT_WRONG] = "wrong"};
    return names[verdict];
}

enum verdict verdict_parse(const char *name)
{
    for (enum verdict verdict = VERDICT_RIGHT; name && verdict <= VERDICT_WRONG; verdict++)
        if (strcmp(name, verdict_get_name(verdict)) == 0)
            return verdict;
    return VERDICT_NONE;
}
