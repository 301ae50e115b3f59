/* Writes HTML. Markup can come only from format strings, because all arguments are escaped. */
#ifndef ADVENTCTL_REPORT_HTML_H
#define ADVENTCTL_REPORT_HTML_H

#include "base/buffer.h"

/*
 * Appends to `page` like printf(), but `format` supports only %s, %d, %f and %%. Each %s argument
 * is escaped, so it is safe both between tags and in a quoted attribute. Each %f argument is
 * printed with one decimal.
 */
PRINTF_LIKE(2, 3) void html_add(struct buffer *page, const char *format, ...);

/* Appends `text`, escaped, as a `pre` element that preserves its newlines. */
void html_add_lines(struct buffer *page, const char *text);

/* Appends the base64 encoding of the `length` bytes at `bytes`. */
void html_add_base64(struct buffer *page, const void *bytes, size_t length);

/* The page's navigation links and main content. A zero-initialized `struct page_sections` is empty.
 */
struct page_sections {
    struct buffer links;
    struct buffer body;
};

/*
 * Opens the section `id`, with `title` and `subtitle` as its heading, and adds a navigation link to
 * the section. The caller appends the content and the closing tag to `sections->body`.
 */
void html_open_section(struct page_sections *sections, const char *id, const char *title,
                       const char *subtitle);

/* Appends the navigation links and the content of `sections` to `page`, and frees `sections`. */
void html_add_sections(struct buffer *page, struct page_sections *sections);

/*
 * Opens a `details` element for the part of a section that covers `year`. The element is collapsed
 * unless `is_expanded` is true. The caller appends the closing tag.
 */
void html_open_details(struct buffer *page, bool is_expanded, unsigned year, const char *subtitle);

#endif
