#include "base/utf8.h"

#include "base/strings.h"

#include <string.h>

size_t utf8_decode(const char *bytes, size_t length, uint32_t *code_point)
{
    static const uint32_t min_code_points[] = {0, 0, 0x80, 0x800, 0x10000};
    uint8_t lead_byte = (uint8_t)bytes[0];
    *code_point = lead_byte;
    if (lead_byte < 0x80)
        return 1;
    size_t sequence_length = lead_byte >= 0xF0 ? 4 : lead_byte >= 0xE0 ? 3 : 2;
    if (lead_byte < 0xC0 || lead_byte > 0xF4 || sequence_length > length)
        return 0;

    uint32_t value = lead_byte & (0x7FU >> sequence_length);
    for (size_t i = 1; i < sequence_length; i++) {
        if ((bytes[i] & 0xC0) != 0x80)
            return 0;
        value = value << 6 | (bytes[i] & 0x3F);
    }
    if (value < min_code_points[sequence_length] || value > 0x10FFFF ||
        (value >= 0xD800 && value <= 0xDFFF))
        return 0;
    *code_point = value;
    return sequence_length;
}

bool utf8_is_valid(const char *bytes, size_t length)
{
    for (size_t offset = 0, sequence_length; offset < length; offset += sequence_length) {
        uint32_t code_point;
        sequence_length = utf8_decode(bytes + offset, length - offset, &code_point);
        if (sequence_length == 0 || code_point == 0)
            return false;
    }
    return true;
}

static bool is_terminal_control(uint32_t code_point)
{
    return code_point < 0x20 || (code_point >= 0x7F && code_point < 0xA0) ||
           (code_point >= 0x2028 && code_point <= 0x202E) ||
           (code_point >= 0x2066 && code_point <= 0x2069);
}

void utf8_escape(struct buffer *out, const char *bytes, size_t length, enum escape_mode mode)
{
    buffer_reserve(out, length);
    for (size_t offset = 0; offset < length;) {
        uint32_t code_point;
        size_t sequence_length = utf8_decode(bytes + offset, length - offset, &code_point);
        if (mode == ESCAPE_TERMINAL && code_point == '\n') {
            buffer_append_string(out, "\\n");
        } else if (sequence_length == 0 || code_point == 0 ||
                   (mode == ESCAPE_TERMINAL && is_terminal_control(code_point))) {
            buffer_append_format(out, "\\x%02x", (uint8_t)bytes[offset]);
            sequence_length = 1;
        } else if (mode == ESCAPE_PATH && code_point == '\\') {
            buffer_append_string(out, "\\\\");
        } else {
            buffer_append(out, bytes + offset, sequence_length);
        }
        offset += sequence_length;
    }
}

char *utf8_escape_string(const char *string, enum escape_mode mode)
{
    struct buffer out = {0};
    utf8_escape(&out, string, strlen(string), mode);
    return buffer_detach(&out);
}

char *utf8_unescape_path(const char *escaped)
{
    char *path = string_copy(escaped);
    char *out = path;
    for (const char *cursor = escaped; *cursor; cursor++) {
        if (cursor[0] == '\\' && cursor[1] == 'x' && cursor[2] && cursor[3]) {
            char digits[] = {cursor[2], cursor[3], '\0'};
            *out++ = (char)strtol(digits, nullptr, 16);
            cursor += 3;
        } else {
            cursor += cursor[0] == '\\' && cursor[1] == '\\';
            *out++ = *cursor;
        }
    }
    *out = '\0';
    return path;
}

size_t utf8_find_character_start(const char *bytes, size_t offset)
{
    for (int i = 0; i < 3 && offset > 0 && (bytes[offset] & 0xC0) == 0x80; i++)
        offset--;
    return offset;
}
