/* The output formats of `adventctl test`. */
#ifndef ADVENTCTL_TEST_PRINT_H
#define ADVENTCTL_TEST_PRINT_H

#include "adventctl/test/scores.h"

struct text_format {
    const struct options *options;
    enum answer_visibility visibility;
    bool show_all_files;      /* Also print a line for each file that is right. */
    bool show_right_days;     /* Also print a row for each day that is right. */
    size_t stderr_line_count; /* The maximum number of stderr lines to print for a failed run. */
};

/* Prints `summary` as a table for a terminal, with the level of detail that `format` selects. */
void print_text(const struct suite_summary *summary, struct text_format format, struct output *out);

/* Prints `summary` as one Markdown table per year, with the answers that `visibility` allows. */
void print_markdown(const struct suite_summary *summary, enum answer_visibility visibility,
                    struct output *out);

/*
 * Prints a JSON line for each test case in `summary`, and for each explicitly named file of `suite`
 * that reached no solver. `visibility` determines which expected answers are included.
 */
void print_json(const struct suite *suite, const struct suite_summary *summary,
                enum answer_visibility visibility, struct output *out);

/*
 * Prints what `suite` did not test, and why: solvers that fail to load, files that reached no
 * solver, and days without an input.
 */
void print_untested(const struct suite *suite, const struct suite_summary *summary,
                    struct output *out);

#endif
