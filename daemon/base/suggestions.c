#include "base/suggestions.h"

#include "base/buffer.h"
#include "base/strings.h"

#include <ctype.h>
#include <string.h>

enum { MAX_NAME_LENGTH = 40, MAX_EDIT_DISTANCE = 2 };

static bool is_equal_ignoring_case(char a, char b)
{
    return tolower((unsigned char)a) == tolower((unsigned char)b);
}

/*
 * Returns the case-insensitive Levenshtein distance between `a` and `b`, where a transposition of
 * adjacent characters counts as one edit.
 */
static size_t compute_edit_distance(const char *a, const char *b)
{
    size_t a_length = strlen(a);
    size_t b_length = strlen(b);
    if (a_length > MAX_NAME_LENGTH || b_length > MAX_NAME_LENGTH)
        return MAX_NAME_LENGTH;
    size_t distances[MAX_NAME_LENGTH + 1][MAX_NAME_LENGTH + 1] = {0};
    for (size_t i = 0; i <= a_length; i++) {
        for (size_t j = 0; j <= b_length; j++) {
            size_t *cell = &distances[i][j];
            *cell = i + j;
            if (i > 0 && j > 0)
                *cell = MIN(distances[i - 1][j - 1] + !is_equal_ignoring_case(a[i - 1], b[j - 1]),
                            MIN(distances[i - 1][j], distances[i][j - 1]) + 1);
            if (i > 1 && j > 1 && is_equal_ignoring_case(a[i - 1], b[j - 2]) &&
                is_equal_ignoring_case(a[i - 2], b[j - 1]))
                *cell = MIN(*cell, distances[i - 2][j - 2] + 1);
        }
    }
    return distances[a_length][b_length];
}

const char *suggestions_find_closest(const char *name, const char *const *choices,
                                     size_t choice_count)
{
    const char *closest = nullptr;
    size_t min_distance = MAX_EDIT_DISTANCE + 1;
    for (size_t i = 0; i < choice_count; i++) {
        size_t edit_distance = compute_edit_distance(name, choices[i]);
        if (edit_distance < min_distance) {
            min_distance = edit_distance;
            closest = choices[i];
        }
    }
    return closest;
}

char *suggestions_format_hint(const char *name, const char *const *choices, size_t choice_count)
{
    const char *closest = suggestions_find_closest(name, choices, choice_count);
    if (closest)
        return string_format("did you mean '%s'?", closest);

    struct buffer hint = {0};
    buffer_append_string(&hint, choice_count ? "expected one of:" : "there are none");
    for (size_t i = 0; i < choice_count; i++)
        buffer_append_format(&hint, "%s %s", i ? "," : "", choices[i]);
    return buffer_detach(&hint);
}
