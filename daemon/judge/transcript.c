#include "judge/transcript.h"

enum { MIN_LETTER_WIDTH = 4 };

/*
 * Returns the length of the color or erase-line escape sequence that starts the NUL-terminated
 * `text`, or 0.
 */
static size_t get_escape_length(const char *text)
{
    static const char charset_reset[] = "\033(B"; /* tput emits this before a color change */
    if (strncmp(text, charset_reset, strlen(charset_reset)) == 0)
        return strlen(charset_reset);
    if (text[1] != '[')
        return 0;
    size_t length = 2 + strspn(text + 2, "0123456789;:");
    return text[length] == 'm' || text[length] == 'K' ? length + 1 : 0;
}

/*
 * Removes escape sequences and overwritten text from `line` in place. Returns the remaining text.
 */
static struct span strip_invisible_text(struct buffer *line)
{
    size_t visible_length = 0;
    bool after_carriage_return = false;
    for (size_t offset = 0; offset < line->length; offset++) {
        size_t escape_length =
            line->data[offset] == '\033' ? get_escape_length(line->data + offset) : 0;
        if (escape_length > 0) {
            offset += escape_length - 1;
        } else if (line->data[offset] == '\r') {
            after_carriage_return = true;
        } else {
            visible_length = after_carriage_return ? 0 : visible_length;
            after_carriage_return = false;
            line->data[visible_length++] = line->data[offset];
        }
    }
    return (struct span){line->data, visible_length};
}

static void flush_drawing(struct transcript *transcript)
{
    struct drawing *drawing = &transcript->drawing;
    struct buffer *text = &transcript->caption;
    if (drawing->height == 0)
        return;
    AUTO_FREE char *decoded = drawing_decode(drawing);
    buffer_append_string(text, decoded ? decoded : drawing->rows.data);
    struct span rest = {text->data, text->length};
    if (decoded)
        transcript->on_line(transcript, rest);
    while (!decoded && rest.length > 0)
        transcript->on_line(transcript, span_pop_line(&rest));
    buffer_free(text);
    drawing_free(drawing);
}

/*
 * Returns whether `line` starts a drawing. The first row may follow a label, as in the output of
 * print("Part 2:", picture).
 */
static bool try_start_drawing(struct transcript *transcript, struct span line)
{
    if (drawing_add_row(&transcript->drawing, line))
        return true;
    const char *colon = memrchr(line.start, ':', line.length);
    size_t caption_length = colon ? (size_t)(colon + 1 - line.start) : line.length;
    caption_length += caption_length < line.length && line.start[caption_length] == ' ';
    struct span row = {line.start + caption_length, line.length - caption_length};
    if (row.length < MIN_LETTER_WIDTH || !drawing_add_row(&transcript->drawing, row))
        return false;
    buffer_append(&transcript->caption, line.start, caption_length);
    return true;
}

static void flush_line(struct transcript *transcript)
{
    struct buffer *raw_line = &transcript->line;
    buffer_reserve(raw_line, 0);
    struct span line = raw_line->length > TRANSCRIPT_MAX_LINE_LENGTH
                           ? (struct span){raw_line->data, raw_line->length}
                           : strip_invisible_text(raw_line);
    if (transcript->drawing.height == 0 || !drawing_add_row(&transcript->drawing, line)) {
        flush_drawing(transcript);
        if (!try_start_drawing(transcript, line))
            transcript->on_line(transcript, line);
    }
    buffer_remove_prefix(raw_line, raw_line->length);
}

void transcript_feed(struct transcript *transcript, struct span bytes)
{
    while (bytes.length > 0) {
        size_t available_length = bytes.length;
        struct span fragment = span_pop_line(&bytes);
        buffer_append(
            &transcript->line, fragment.start,
            MIN(fragment.length, TRANSCRIPT_MAX_LINE_LENGTH + 1 - transcript->line.length));
        if (fragment.length < available_length)
            flush_line(transcript);
    }
}

void transcript_finish(struct transcript *transcript)
{
    if (transcript->line.length > 0)
        flush_line(transcript);
    flush_drawing(transcript);
    buffer_free(&transcript->line);
}
