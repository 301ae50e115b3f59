#include "base/buffer.h"

#include "base/strings.h"

#include <string.h>

char *buffer_reserve(struct buffer *buffer, size_t extra_length)
{
    size_t required_capacity = buffer->length + extra_length + 1;
    if (required_capacity > buffer->capacity || !buffer->data) {
        buffer->capacity = MAX(required_capacity, buffer->capacity + buffer->capacity / 2 + 64);
        buffer->data = check_allocation(realloc(buffer->data, buffer->capacity));
        buffer->data[buffer->length] = '\0';
    }
    return buffer->data + buffer->length;
}

void buffer_extend(struct buffer *buffer, size_t added_length)
{
    buffer->length += added_length;
    buffer->data[buffer->length] = '\0';
}

void buffer_append(struct buffer *buffer, const void *bytes, size_t length)
{
    char *end = buffer_reserve(buffer, length);
    if (length > 0)
        memcpy(end, bytes, length);
    buffer_extend(buffer, length);
}

void buffer_append_string(struct buffer *buffer, const char *string)
{
    buffer_append(buffer, string, strlen(string));
}

void buffer_append_format(struct buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *string = string_vformat(format, arguments);
    va_end(arguments);
    buffer_append_string(buffer, string);
}

void buffer_append_separator(struct buffer *buffer, const char *separator)
{
    if (buffer->length > 0)
        buffer_append_string(buffer, separator);
}

void buffer_remove_prefix(struct buffer *buffer, size_t length)
{
    if (length == 0)
        return;
    buffer->length -= length;
    memmove(buffer->data, buffer->data + length, buffer->length + 1);
}

char *buffer_detach(struct buffer *buffer)
{
    char *data = buffer->data;
    *buffer = (struct buffer){0};
    return data;
}

void buffer_free(struct buffer *buffer)
{
    free(buffer_detach(buffer));
}
