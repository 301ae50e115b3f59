/* Prints tables whose columns are aligned by display width, for any Unicode text. */
#ifndef ADVENTCTL_OUTPUT_TABLE_H
#define ADVENTCTL_OUTPUT_TABLE_H

#include "adventctl/output/label.h"
#include "model/puzzle.h"

enum { TABLE_MAX_COLUMNS = 10 };

struct table_cell {
    char *text;
    enum text_style style;
};

struct table_row {
    struct table_cell cells[TABLE_MAX_COLUMNS];
    size_t cell_count;
    char *note;
};

/*
 * The caller sets `titles` and zero-initializes the other members. A title that starts with '>'
 * marks a right-aligned column.
 */
struct table {
    const char *titles[TABLE_MAX_COLUMNS];

    ARRAY(struct table_row) rows;
    size_t widths[TABLE_MAX_COLUMNS];
    bool header_printed;
};

/* Appends an empty row to `table`. Cells and notes are always added to the last row. */
void table_add_row(struct table *table);

/* Adds a cell with formatted text. */
PRINTF_LIKE(3, 4)
void table_add_format(struct table *table, enum text_style style, const char *format, ...);

/* Adds a cell with `text`, or with "-" if `text` is nullptr. Newlines are escaped. */
void table_add_text(struct table *table, enum text_style style, const char *text);

/* Like table_add_text(), but the newlines in `text` make a multiline cell. */
void table_add_lines(struct table *table, enum text_style style, const char *text);

/* Adds a cell with `puzzle` as YEAR/DAY, or with "-" if `puzzle` is not valid. */
void table_add_puzzle(struct table *table, struct puzzle puzzle);

/* Adds a cell with `label` in the color of its severity, or with "-" if it has no text. */
void table_add_label(struct table *table, struct label label);

/* Adds a cell with the duration `ns`, or with "-" if `ns` is negative. */
void table_add_elapsed(struct table *table, int64_t ns);

/* Adds a cell with `iso_time` to the second, or with "-" if `iso_time` is nullptr. */
void table_add_time(struct table *table, const char *iso_time);

/* Adds a cell with the abbreviated build hash `digest`. */
void table_add_build(struct table *table, const char *digest);

/* Adds the lines of `note` below the last row, outside the columns. Ignores a null `note`. */
void table_add_note(struct table *table, const char *note);

/*
 * Prints the rows of `table` to `out` and frees them. Rows that are added later continue the same
 * table, whose columns can only widen. Returns false if `table` had no rows.
 */
bool table_print(struct table *table, struct output *out);

#endif
