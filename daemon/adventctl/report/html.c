#include "adventctl/report/html.h"

#include "adventctl/output/display.h"
#include "base/utf8.h"

#include <assert.h>
#include <nettle/base64.h>
#include <string.h>

/*
 * Appends `text` with HTML special characters escaped, and frees `text`. Newlines must be the only
 * control characters in `text`.
 */
static void add_escaped_text(struct buffer *page, char *text)
{
    for (const char *cursor = text; *cursor;) {
        size_t literal_length = strcspn(cursor, "&<>\"'");
        buffer_append(page, cursor, literal_length);
        cursor += literal_length;
        if (*cursor)
            buffer_append_format(page, "&#%d;", *cursor++);
    }
    free(text);
}

void html_add(struct buffer *page, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    for (const char *specifier; (specifier = strchr(format, '%')); format = specifier + 2) {
        buffer_append(page, format, (size_t)(specifier - format));
        assert(specifier[1] && strchr("sdf%", specifier[1]));
        if (specifier[1] == 's')
            add_escaped_text(page,
                             utf8_escape_string(va_arg(arguments, const char *), ESCAPE_TERMINAL));
        else if (specifier[1] == 'd')
            buffer_append_format(page, "%d", va_arg(arguments, int));
        else if (specifier[1] == 'f')
            buffer_append_format(page, "%.1f", va_arg(arguments, double));
        else
            buffer_append_string(page, "%");
    }
    buffer_append_string(page, format);
    va_end(arguments);
}

void html_add_lines(struct buffer *page, const char *text)
{
    html_add(page, "<pre>\n"); /* A browser drops the first newline in a `pre` element. */
    add_escaped_text(page, display_escape_lines(text));
    html_add(page, "</pre>");
}

void html_add_base64(struct buffer *page, const void *bytes, size_t length)
{
    size_t encoded_length = BASE64_ENCODE_RAW_LENGTH(length);
    base64_encode_raw(buffer_reserve(page, encoded_length), length, bytes);
    buffer_extend(page, encoded_length);
}

void html_open_section(struct page_sections *sections, const char *id, const char *title,
                       const char *subtitle)
{
    html_add(&sections->links, "<li><a href='#%s'>%s</a>", id, title);
    html_add(&sections->body, "<section id=%s><h2>%s <small>%s</small></h2>\n", id, title,
             subtitle);
}

void html_add_sections(struct buffer *page, struct page_sections *sections)
{
    if (sections->links.length > 0) {
        html_add(page, "<nav aria-label=Sections><ul>");
        buffer_append(page, sections->links.data, sections->links.length);
        html_add(page, "</ul></nav>\n");
    }
    html_add(page, "<main>\n");
    buffer_append(page, sections->body.data, sections->body.length);
    html_add(page, "</main>\n");
    buffer_free(&sections->links);
    buffer_free(&sections->body);
}

void html_open_details(struct buffer *page, bool is_expanded, unsigned year, const char *subtitle)
{
    html_add(
        page,
        "<details class=collapsible%s><summary><b>%d</b> <span class=aside>%s</span></summary>\n",
        is_expanded ? " open" : "", (int)year, subtitle);
}
