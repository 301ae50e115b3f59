#include "adventctl/output/output.h"

#include "base/file.h"
#include "base/strings.h"
#include "base/utf8.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

struct output output_open(int fd)
{
    const char *term = getenv("TERM");
    const char *no_color = getenv("NO_COLOR");
    bool is_terminal = isatty(fd) && !(term && strcmp(term, "dumb") == 0);
    return (struct output){fd, is_terminal, .use_color = is_terminal && !(no_color && *no_color)};
}

int output_close(struct output *out)
{
    output_flush(out);
    buffer_free(&out->pending);
    return out->error;
}

static void append_styled_text(struct output *out, enum text_style style, const char *text,
                               size_t length)
{
    static const char *const sgr_codes[] = {[STYLE_BOLD] = "1",
                                            [STYLE_DIM] = "2",
                                            [STYLE_SUCCESS] = "32",
                                            [STYLE_WARNING] = "33",
                                            [STYLE_ERROR] = "31"};
    bool is_styled = out->use_color && style != STYLE_PLAIN && length > 0;
    if (is_styled)
        buffer_append_format(&out->pending, "\033[%sm", sgr_codes[style]);
    utf8_escape(&out->pending, text, length, ESCAPE_TERMINAL);
    if (is_styled)
        buffer_append_string(&out->pending, "\033[m");
}

void output_print(struct output *out, enum text_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = string_vformat(format, arguments);
    va_end(arguments);
    append_styled_text(out, style, text, strlen(text));
}

void output_end_line(struct output *out)
{
    buffer_append_string(&out->pending, "\n");
}

void output_print_lines(struct output *out, enum text_style style, const char *indent,
                        const char *text)
{
    for (;;) {
        size_t length = strcspn(text, "\n");
        append_styled_text(out, style, text, length);
        output_end_line(out);
        if (!text[length] || !text[length + 1])
            return;
        text += length + 1;
        if (*text != '\n')
            buffer_append_string(&out->pending, indent);
    }
}

void output_print_json(struct output *out, json_t *object)
{
    AUTO_FREE char *line = check_allocation(json_dumps(object, JSON_COMPACT));
    buffer_append_string(&out->pending, line);
    output_end_line(out);
    json_decref(object);
}

bool output_flush(struct output *out)
{
    if (out->pending.length > 0) {
        if (!out->error && !file_write_all(out->fd, out->pending.data, out->pending.length))
            out->error = errno;
        buffer_remove_prefix(&out->pending, out->pending.length);
    }
    return !out->error;
}
