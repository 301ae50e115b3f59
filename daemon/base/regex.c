#include "base/regex.h"

#include "base/strings.h"

#define PCRE2_CODE_UNIT_WIDTH 8
#include <pcre2.h>

struct regex {
    pcre2_code *code;
};

struct regex *regex_compile(const char *pattern, char **error_message)
{
    int error_code;
    PCRE2_SIZE offset;
    pcre2_code *code = pcre2_compile((PCRE2_SPTR)pattern, PCRE2_ZERO_TERMINATED, PCRE2_MULTILINE,
                                     &error_code, &offset, nullptr);
    if (!code) {
        PCRE2_UCHAR message[256];
        pcre2_get_error_message(error_code, message, sizeof message);
        *error_message = string_format("%s at offset %zu", (const char *)message, offset);
        return nullptr;
    }
    struct regex *regex = NEW(struct regex);
    regex->code = code;
    return regex;
}

struct regex *regex_compile_constant(const char *pattern)
{
    AUTO_FREE char *error_message = nullptr;
    return check_allocation(regex_compile(pattern, &error_message));
}

void regex_free(struct regex *regex)
{
    if (regex)
        pcre2_code_free(regex->code);
    free(regex);
}

size_t regex_get_group_count(const struct regex *regex)
{
    uint32_t count = 0;
    pcre2_pattern_info(regex->code, PCRE2_INFO_CAPTURECOUNT, &count);
    return count;
}

/* Matches `text` and fills `groups`. Returns the result of pcre2_match(). */
static int run_match(const struct regex *regex, struct span text, size_t start_offset,
                     uint32_t options, struct span *groups, size_t group_count)
{
    pcre2_match_data *match_data =
        check_allocation(pcre2_match_data_create_from_pattern(regex->code, nullptr));
    int result = pcre2_match(regex->code, (PCRE2_SPTR)text.start, text.length, start_offset,
                             options, match_data, nullptr);
    const PCRE2_SIZE *offsets = pcre2_get_ovector_pointer(match_data);
    for (size_t i = 0; i < group_count; i++, offsets += 2) {
        bool is_set = (int)i < result && offsets[0] != PCRE2_UNSET && offsets[0] <= offsets[1];
        groups[i] = is_set ? (struct span){text.start + offsets[0], offsets[1] - offsets[0]}
                           : (struct span){0};
    }
    pcre2_match_data_free(match_data);
    return result;
}

bool regex_find(const struct regex *regex, struct span text, size_t start_offset,
                struct span *groups, size_t group_count)
{
    return run_match(regex, text, start_offset, 0, groups, group_count) > 0;
}

bool regex_matches_partially(const struct regex *regex, struct span text)
{
    int result = run_match(regex, text, 0, PCRE2_PARTIAL_HARD, nullptr, 0);
    return result > 0 || result == PCRE2_ERROR_PARTIAL;
}
