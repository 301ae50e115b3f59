#include "adventctl/output/screen.h"

#include "adventctl/output/display.h"
#include "base/strings.h"

#include <stdint.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum { DEFAULT_ROW_COUNT = 24 };

struct screen screen_get_size(const struct output *out)
{
    struct winsize size = {0};
    if (out->is_terminal)
        ioctl(out->fd, TIOCGWINSZ, &size);
    return (struct screen){size.ws_row ? size.ws_row : DEFAULT_ROW_COUNT,
                           size.ws_col ? size.ws_col : SIZE_MAX};
}

struct output screen_create_buffer(const struct output *out)
{
    return (struct output){.fd = -1, .is_terminal = out->is_terminal, .use_color = out->use_color};
}

struct span screen_get_buffer_text(const struct output *buffer)
{
    return (struct span){buffer->pending.data, buffer->pending.length};
}

size_t screen_count_rows(struct screen screen, struct span lines)
{
    size_t row_count = 0;
    while (lines.length > 0) {
        size_t width = display_measure_width(span_pop_line(&lines));
        row_count += 1 + (width > 0 ? (width - 1) / screen.columns : 0);
    }
    return row_count;
}

void screen_show_activity(const char *line)
{
    struct output stderr_output = output_open(STDERR_FILENO);
    if (stderr_output.is_terminal) {
        buffer_append_string(&stderr_output.pending, "\r\033[K");
        int visible_length = (int)MIN(strlen(line), screen_get_size(&stderr_output).columns - 1);
        output_print(&stderr_output, STYLE_DIM, "%.*s", visible_length, line);
    }
    output_close(&stderr_output);
}

void screen_show_progress(size_t done_count, size_t file_count)
{
    AUTO_FREE char *line = string_format("%zu of %zu files done", done_count, file_count);
    screen_show_activity(done_count < file_count ? line : "");
}
