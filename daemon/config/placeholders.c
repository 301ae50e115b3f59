#include "config/placeholders.h"

#include "base/buffer.h"
#include "base/strings.h"
#include "base/suggestions.h"
#include "channel/invocation.h"

#include <string.h>

#define NAME_CHARACTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_"

static const struct placeholder placeholders[] = {
    {"{year}", true, 4, "20(?:1[5-9]|[2-9]\\d)"},
    {"{yy}", true, 2, "1[5-9]|[2-9]\\d"},
    {"{day}", false, 1, "1\\d|2[0-5]|0?[1-9]"},
    {"{dd}", false, 2, "1\\d|2[0-5]|0[1-9]"},
};

const struct placeholder *placeholder_match_prefix(const char *text)
{
    for (size_t i = 0; *text == '{' && i < LENGTH(placeholders); i++)
        if (strncmp(text, placeholders[i].text, strlen(placeholders[i].text)) == 0)
            return &placeholders[i];
    return nullptr;
}

/* Returns the length of an escaped name such as "{{day}}" at the start of `text`, or 0. */
static size_t get_escape_length(const char *text)
{
    size_t name_length = strncmp(text, "{{", 2) == 0 ? strspn(text + 2, NAME_CHARACTERS) : 0;
    return name_length > 0 && strncmp(text + 2 + name_length, "}}", 2) == 0 ? name_length + 4 : 0;
}

unsigned placeholders_detect(const char *text)
{
    unsigned placeholder_mask = 0;
    for (; *text; text += MAX(get_escape_length(text), 1)) {
        const struct placeholder *placeholder = placeholder_match_prefix(text);
        if (placeholder)
            placeholder_mask |= placeholder->is_year ? PLACEHOLDER_YEAR : PLACEHOLDER_DAY;
    }
    return placeholder_mask;
}

char *placeholders_expand(const char *text, struct puzzle puzzle)
{
    struct buffer expanded = {0};
    buffer_reserve(&expanded, strlen(text));
    while (*text) {
        const struct placeholder *placeholder = placeholder_match_prefix(text);
        size_t escape_length = get_escape_length(text);
        if (placeholder) {
            unsigned year = puzzle.year - (placeholder->min_digits == 2 ? CENTURY_BASE_YEAR : 0);
            buffer_append_format(&expanded, "%0*u", placeholder->min_digits,
                                 placeholder->is_year ? year : puzzle.day);
            text += strlen(placeholder->text);
        } else if (escape_length) {
            buffer_append(&expanded, text + 1, escape_length - 2);
            text += escape_length;
        } else {
            buffer_append(&expanded, text++, 1);
        }
    }
    return buffer_detach(&expanded);
}

/*
 * Validates the text that starts with the opening brace at `brace`. Returns nullptr if the brace
 * starts a valid placeholder or has another use in a text of this `kind`. Otherwise returns an
 * error message that the caller frees.
 */
static char *validate_brace(const char *brace, enum text_kind kind)
{
    const char *valid_names[LENGTH(placeholders) + 1];
    size_t valid_name_count = 0;
    for (; valid_name_count < LENGTH(placeholders); valid_name_count++)
        valid_names[valid_name_count] = placeholders[valid_name_count].text;
    if (kind != TEXT_PATH)
        valid_names[valid_name_count++] = INPUT_PLACEHOLDER;
    int name_length = (int)strspn(brace + 1, NAME_CHARACTERS);
    bool is_closed = name_length > 0 && brace[name_length + 1] == '}';
    AUTO_FREE char *candidate = string_format("{%.*s}", name_length, brace + 1);
    const char *closest = suggestions_find_closest(candidate, valid_names, valid_name_count);
    bool is_valid_name = closest && strcmp(closest, candidate) == 0;
    char *error_message = nullptr;
    if (is_valid_name && !is_closed) {
        error_message =
            string_format("%s needs its closing brace immediately after the name%s", candidate,
                          strcmp(candidate, "{day}") == 0 ? "; for two digits, write {dd}" : "");
    } else if (!is_valid_name &&
               (kind == TEXT_PATH || (is_closed && (kind == TEXT_ARGUMENT || closest)))) {
        error_message = suggestions_format_hint(candidate, valid_names, valid_name_count);
        string_assign(&error_message,
                      string_format("unknown placeholder %.*s; %s%s",
                                    (int)MIN(strcspn(brace, "}") + 1, 40), brace, error_message,
                                    kind == TEXT_PATH ? "" : " (to keep the braces, double them)"));
    }
    return error_message;
}

char *placeholders_validate(const char *text, enum text_kind kind)
{
    char *error_message = nullptr;
    for (const char *cursor = text; *cursor && !error_message;
         cursor += MAX(get_escape_length(cursor), 1)) {
        bool is_shell_variable = kind != TEXT_PATH && cursor > text && cursor[-1] == '$';
        if (*cursor == '{' && !is_shell_variable && !get_escape_length(cursor))
            error_message = validate_brace(cursor, kind);
    }
    return error_message;
}
