#include "read/normalize.h"

#include "base/strings.h"
#include "base/utf8.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>

enum { BYTE_ORDER_MARK = 0xFEFF };

/* NOLINTNEXTLINE(performance-no-int-to-ptr): the error value of iconv_open(3) */
#define NO_CONVERTER ((iconv_t) - 1)

bool text_is_normalized(const char *bytes, size_t length)
{
    uint8_t needs_normalization = 0; /* no early exit, so that the loop is vectorized */
    for (size_t i = 0; i < length; i++)
        needs_normalization |=
            (uint8_t)(((uint8_t)(bytes[i] - ' ') > '~' - ' ') & (bytes[i] != '\n'));
    return !needs_normalization && length > 0 && bytes[length - 1] == '\n';
}

/* Returns the encoding that the byte order mark of `bytes` names, or UTF-8 if there is none. */
static const char *get_encoding(const char *bytes, size_t length)
{
    if (length >= 4 &&
        (memcmp(bytes, "\xFF\xFE\0\0", 4) == 0 || memcmp(bytes, "\0\0\xFE\xFF", 4) == 0))
        return "UTF-32";
    if (length >= 2 && (memcmp(bytes, "\xFF\xFE", 2) == 0 || memcmp(bytes, "\xFE\xFF", 2) == 0))
        return "UTF-16";
    return "UTF-8";
}

/* Converts `bytes` to UTF-8 in `out`. Returns nullptr, or an error message that the caller frees.
 */
static char *decode_text(const char *bytes, size_t length, struct buffer *out)
{
    const char *encoding = get_encoding(bytes, length);
    iconv_t converter = iconv_open("UTF-8", encoding);
    if (converter == NO_CONVERTER)
        return string_format("cannot load the C library's iconv module for %s: %s", encoding,
                             strerror(errno));
    char *cursor = (char *)bytes;
    size_t unread_length = length;
    size_t available_bytes = length + length / 2; /* 2 bytes of UTF-16 become at most 3 */
    char *start = buffer_reserve(out, available_bytes);
    char *end = start;
    iconv(converter, &cursor, &unread_length, &end, &available_bytes);
    iconv_close(converter);
    buffer_extend(out, (size_t)(end - start));
    return unread_length == 0 ? nullptr
                              : string_format("invalid %s at byte offset %zu; unless this is a "
                                              "binary file, save it as UTF-8",
                                              encoding, length - unread_length);
}

/* The only control characters allowed in text are whitespace (tab to CR) and ESC. */
static bool is_text_character(uint32_t character)
{
    return character >= ' ' || (character >= '\t' && character <= '\r') || character == 0x1B;
}

static bool is_no_break_space(uint32_t character)
{
    return character == 0xA0 || character == 0x2007 || character == 0x202F;
}

/*
 * Removes the byte order marks from `text` and replaces its no-break spaces. Returns false if
 * `text` has a character that is not allowed in text.
 */
static bool normalize_characters(struct buffer *text)
{
    size_t length = 0;
    for (size_t offset = 0, size; offset < text->length; offset += size) {
        uint32_t character;
        size = utf8_decode(text->data + offset, text->length - offset, &character);
        if (size == 0 || !is_text_character(character))
            return false;
        if (is_no_break_space(character))
            text->data[length++] = ' ';
        else
            for (size_t i = 0; i < size && character != BYTE_ORDER_MARK; i++)
                text->data[length++] = text->data[offset + i];
    }
    text->length = 0;
    buffer_extend(text, length);
    return true;
}

static bool has_lone_carriage_return(const char *text)
{
    while ((text = strchr(text, '\r'))) {
        text += strspn(text, "\r");
        if (*text != '\n' && *text != '\0')
            return true;
    }
    return false;
}

/*
 * Converts every line terminator in `text` to LF, and adds a missing final newline. CR CR LF
 * results from converting to CRLF twice, so it counts as one newline, unless `text` also uses a
 * lone CR as a terminator, in which case it counts as two.
 */
static void normalize_newlines(struct buffer *text)
{
    bool has_lone_cr = has_lone_carriage_return(text->data);
    size_t length = 0;
    for (const char *cursor = text->data; *cursor;) {
        size_t cr_count = *cursor == '\r' ? strspn(cursor, "\r") : 0;
        cursor += cr_count;
        if (cr_count > 0 && *cursor == '\n')
            cr_count = has_lone_cr ? cr_count - 1 : 0;
        memset(text->data + length, '\n', cr_count);
        length += cr_count;
        if (*cursor)
            text->data[length++] = *cursor++;
    }
    text->length = 0;
    buffer_extend(text, length);
    if (length > 0 && text->data[length - 1] != '\n')
        buffer_append(text, "\n", 1);
}

char *text_normalize(const char *bytes, size_t length, struct buffer *out)
{
    char *error_message = decode_text(bytes, length, out);
    /* Only the bytes before a decoding error are checked, but they expose most binary files. */
    if (!normalize_characters(out))
        string_assign(
            &error_message,
            string_copy("this is a binary file, not text; save it as plain text in UTF-8"));
    if (!error_message)
        normalize_newlines(out);
    return error_message;
}
