#include "adventctl/output/table.h"

#include "adventctl/output/display.h"
#include "base/strings.h"
#include "base/units.h"
#include "base/utf8.h"

#include <assert.h>
#include <string.h>

enum {
    COLUMN_GAP = 2,
    MAX_COLUMN_WIDTH = 64, /* A wider cell overflows instead of widening every row. */
};

void table_add_row(struct table *table)
{
    ARRAY_PUSH(&table->rows, (struct table_row){0});
}

static struct table_row *get_last_row(struct table *table)
{
    assert(table->rows.count > 0);
    return &table->rows.items[table->rows.count - 1];
}

/* Takes ownership of `text`, which is already escaped so that its display width can be measured. */
static void add_cell(struct table *table, enum text_style style, char *text)
{
    struct table_row *row = get_last_row(table);
    assert(row->cell_count < TABLE_MAX_COLUMNS && table->titles[row->cell_count]);
    row->cells[row->cell_count].text = text;
    row->cells[row->cell_count++].style = style;
}

void table_add_format(struct table *table, enum text_style style, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = string_vformat(format, arguments);
    va_end(arguments);
    table_add_text(table, style, text);
}

void table_add_text(struct table *table, enum text_style style, const char *text)
{
    add_cell(table, text ? style : STYLE_DIM,
             utf8_escape_string(text ? text : "-", ESCAPE_TERMINAL));
}

void table_add_lines(struct table *table, enum text_style style, const char *text)
{
    add_cell(table, text ? style : STYLE_DIM, display_escape_lines(text ? text : "-"));
}

void table_add_puzzle(struct table *table, struct puzzle puzzle)
{
    if (puzzle_is_valid(puzzle))
        table_add_format(table, STYLE_PLAIN, "%u/%02u", puzzle.year, puzzle.day);
    else
        table_add_text(table, STYLE_PLAIN, nullptr);
}

void table_add_label(struct table *table, struct label label)
{
    table_add_text(table, label_get_style(label), label.text);
}

void table_add_elapsed(struct table *table, int64_t ns)
{
    table_add_text(table, STYLE_PLAIN, ns < 0 ? nullptr : units_format_elapsed(ns).text);
}

void table_add_time(struct table *table, const char *iso_time)
{
    table_add_text(table, STYLE_PLAIN, iso_time ? display_format_time(iso_time).text : nullptr);
}

void table_add_build(struct table *table, const char *digest)
{
    table_add_text(table, STYLE_DIM, display_format_build(digest).text);
}

void table_add_note(struct table *table, const char *note)
{
    char **row_note = note ? &get_last_row(table)->note : nullptr;
    if (row_note)
        string_assign(row_note,
                      *row_note ? string_format("%s\n%s", *row_note, note) : string_copy(note));
}

/* Returns the display width of the first line of `text`, in terminal columns. */
static size_t measure_line_width(const char *text)
{
    return display_measure_width((struct span){text, strcspn(text, "\n")});
}

/* Returns the second line of `text`, or nullptr if `text` is nullptr or has only one line. */
static const char *find_next_line(const char *text)
{
    const char *newline = text ? strchr(text, '\n') : nullptr;
    return newline ? newline + 1 : nullptr;
}

static void update_column_widths(struct table *table, const struct table_row *row)
{
    for (size_t i = 0; i < row->cell_count; i++)
        for (const char *line = row->cells[i].text; line; line = find_next_line(line))
            if (measure_line_width(line) <= MAX_COLUMN_WIDTH)
                table->widths[i] = MAX(table->widths[i], measure_line_width(line));
}

/*
 * Prints `lines`, the current line of each cell of `row`, and advances each element to the next
 * line. Returns true if any cell has more lines.
 */
static bool print_line(const struct table *table, const struct table_row *row, const char **lines,
                       struct output *out)
{
    bool has_more_lines = false;
    size_t printed_width = 0;
    for (size_t i = 0, column_start = 0; i < row->cell_count;
         column_start += table->widths[i++] + COLUMN_GAP) {
        size_t width = lines[i] ? measure_line_width(lines[i]) : 0;
        if (width > 0) {
            bool align_right = table->titles[i][0] == '>' && width < table->widths[i];
            size_t text_start = MAX(column_start + (align_right ? table->widths[i] - width : 0),
                                    printed_width > 0 ? printed_width + COLUMN_GAP : 0);
            output_print(out, STYLE_PLAIN, "%*s", (int)(text_start - printed_width), "");
            output_print(out, row->cells[i].style, "%.*s", (int)strcspn(lines[i], "\n"), lines[i]);
            printed_width = text_start + width;
        }
        lines[i] = find_next_line(lines[i]);
        has_more_lines = has_more_lines || lines[i];
    }
    output_end_line(out);
    return has_more_lines;
}

static void print_and_free_row(const struct table *table, struct table_row *row, struct output *out)
{
    const char *lines[TABLE_MAX_COLUMNS];
    for (size_t i = 0; i < row->cell_count; i++)
        lines[i] = row->cells[i].text;
    while (print_line(table, row, lines, out))
        ;
    if (row->note) {
        output_print(out, STYLE_PLAIN, "  ");
        output_print_lines(out, STYLE_DIM, "  ", row->note);
    }
    for (size_t i = 0; i < row->cell_count; i++)
        free(row->cells[i].text);
    free(row->note);
}

static void print_titles(struct table *table, struct output *out)
{
    struct table_row row = {0};
    for (const char *title;
         row.cell_count < TABLE_MAX_COLUMNS && (title = table->titles[row.cell_count]);)
        row.cells[row.cell_count++] =
            (struct table_cell){string_copy(title + (*title == '>')), STYLE_BOLD};
    update_column_widths(table, &row);
    print_and_free_row(table, &row, out);
    table->header_printed = true;
}

bool table_print(struct table *table, struct output *out)
{
    if (table->rows.count == 0)
        return false;
    for (size_t i = 0; i < table->rows.count; i++)
        update_column_widths(table, &table->rows.items[i]);
    if (!table->header_printed)
        print_titles(table, out);
    for (size_t i = 0; i < table->rows.count; i++)
        print_and_free_row(table, &table->rows.items[i], out);
    free(table->rows.items);
    memset(&table->rows, 0, sizeof table->rows);
    return true;
}
