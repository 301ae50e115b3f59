#include "kit/whitespace.h"

static bool is_space(char c)
{
    return c == ' ' || c == '\t';
}

static size_t copy_trimmed(char *copy, const char *text, const char *end)
{
    char *out = copy;
    for (; text < end; text++) {
        if (*text == '\n')
            while (out > copy && is_space(out[-1]))
                out--;
        *out++ = *text;
    }
    return (size_t)(out - copy);
}

void kit_normalize_whitespace(struct kit_run *run, const char *text, size_t length,
                              bool has_trailing_space)
{
    const char *end = text + length;
    const char *content_end = end;
    while (content_end > text && (is_space(content_end[-1]) || content_end[-1] == '\n'))
        content_end--;
    if (content_end == text)
        kit_reject_input(run, nullptr, "the input is blank");

    run->skipped_line_count = 0;
    for (const char *cursor = text; is_space(*cursor) || *cursor == '\n'; cursor++) {
        if (*cursor == '\n') {
            run->skipped_line_count++;
            text = cursor + 1;
        }
    }

    run->raw_text = text;
    length = (size_t)(content_end - text);
    if (has_trailing_space || content_end + 1 != end) {
        char *copy = KIT_NEW(run, char, length + 1 + ADVENTD_TEXT_PADDING);
        if (has_trailing_space)
            length = copy_trimmed(copy, text, content_end);
        else
            memcpy(copy, text, length);
        copy[length] = '\n';
        memset(copy + length + 1, 0, ADVENTD_TEXT_PADDING);
        text = copy;
    }
    run->text = text;
    run->end = text + length + 1;
}
