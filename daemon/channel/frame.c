#include "channel/frame.h"

#include "base/utf8.h"

#include <string.h>

static const char magic[4] = {'\xAD', 'v', 'n', 't'};

struct frame_header {
    char magic[4];
    uint32_t type;
    int64_t a;
    int64_t b;
    uint64_t length;
};

struct frame frame_create(enum frame_type type, int64_t a, int64_t b, const char *text)
{
    return (struct frame){type, a, b, text ? text : "", text ? strlen(text) : 0};
}

void frame_append_text(struct buffer *out, const struct frame *frame, size_t max_length)
{
    size_t length = frame->length > max_length ? utf8_find_character_start(frame->text, max_length)
                                               : frame->length;
    utf8_escape(out, frame->text, length, ESCAPE_INVALID);
}

char *frame_copy_text(const struct frame *frame)
{
    return check_allocation(strndup(frame->text, frame->length));
}

void frame_encode(struct buffer *out, const struct frame *frame)
{
    struct frame_header header = {
        .type = frame->type, .a = frame->a, .b = frame->b, .length = frame->length};
    memcpy(header.magic, magic, sizeof magic);
    buffer_append(out, &header, sizeof header);
    buffer_append(out, frame->text, frame->length);
}

void frame_encode_fields(struct buffer *out, enum frame_type type, int64_t a, int64_t b,
                         const char *text)
{
    struct frame frame = frame_create(type, a, b, text);
    frame_encode(out, &frame);
}

ptrdiff_t frame_decode(const char *bytes, size_t length, size_t max_text_length,
                       struct frame *frame)
{
    struct frame_header header;
    if (length > 0 && memcmp(bytes, magic, MIN(length, sizeof magic)) != 0)
        return -1;
    if (length < sizeof header)
        return 0;
    memcpy(&header, bytes, sizeof header);
    if (header.type < FRAME_PLUGIN || header.type > FRAME_DONE || header.length > max_text_length)
        return -1;
    if (length - sizeof header < header.length)
        return 0;
    *frame = (struct frame){(enum frame_type)header.type, header.a, header.b, bytes + sizeof header,
                            (size_t)header.length};
    return (ptrdiff_t)(sizeof header + frame->length);
}
