/* Prints test results as Markdown tables for a README, one table per year. */
#include "adventctl/test/print.h"

#include "adventctl/output/display.h"
#include "base/units.h"

/* Prints `text`, escaped so that it cannot form markup, an autolink or a cell delimiter. */
static void print_escaped_text(struct output *out, const char *text)
{
    [[gnu::cleanup(buffer_free)]] struct buffer escaped = {0};
    buffer_reserve(&escaped, 0);
    for (const char *cursor = text; *cursor; cursor++) {
        if (strchr("<>&", *cursor))
            buffer_append_string(&escaped, *cursor == '<'   ? "&lt;"
                                           : *cursor == '>' ? "&gt;"
                                                            : "&amp;");
        else if (strchr("\\`*_~[]|$@", *cursor) || strncmp(cursor, "://", 3) == 0 ||
                 (*cursor == '.' && cursor - text >= 3 && strncmp(cursor - 3, "www", 3) == 0))
            buffer_append_format(&escaped, "\\%c", *cursor);
        else
            buffer_append(&escaped, cursor, 1);
    }
    output_print(out, STYLE_PLAIN, "%s", escaped.data);
}

static void print_cell(struct output *out, const char *text)
{
    output_print(out, STYLE_PLAIN, "| ");
    print_escaped_text(out, text ? text : "");
    output_print(out, STYLE_PLAIN, " ");
}

static void print_timing_cells(struct output *out, int64_t user_ns, struct timing compared)
{
    print_cell(out, user_ns > 0 ? units_format_elapsed(user_ns).text : "-");
    print_cell(out, display_format_ratio(compared.user_ns, compared.bundled_ns).text);
    output_print_lines(out, STYLE_PLAIN, "", "|");
}

/* Returns the text of the Result cell for `day`. The caller frees the result. */
static char *format_day_result(const struct day_summary *day, enum answer_visibility visibility)
{
    struct buffer result = {0};
    buffer_append_string(&result, day->label.text);
    if (day->score.result == TEST_RIGHT)
        return buffer_detach(&result);
    struct run_row row = test_case_get_row(day->worst);
    AUTO_FREE char *diagnostic = test_result_format_diagnostic(&row, visibility);
    /* A message can reveal answers by quoting the solver, as in "AssertionError: 4000 != 24000". */
    AUTO_FREE char *message =
        visibility > SHOW_NO_ANSWERS ? test_case_format_message(day->worst) : nullptr;
    buffer_append_format(&result, " (%s: %s%s%s)", day->worst->file->name, diagnostic,
                         message ? "; " : "", message ? message : "");
    return buffer_detach(&result);
}

static void print_day_row(struct output *out, const struct day_summary *day,
                          enum answer_visibility visibility)
{
    AUTO_FREE char *result = format_day_result(day, visibility);
    output_print(out, STYLE_PLAIN, "| %u ", day->puzzle.day);
    print_cell(out, test_case_get_row(day->worst).title);
    print_cell(out, day->solver->name);
    print_cell(out, result);
    print_timing_cells(out, day->score.timing.user_ns, day->score.timing);
}

static void print_year_totals(struct output *out, const struct suite_summary *summary,
                              unsigned year)
{
    for (size_t i = 0; i < summary->years.count; i++) {
        const struct year_summary *year_summary = &summary->years.items[i];
        if (year_summary->year != year)
            continue;
        output_print(out, STYLE_PLAIN, "| | **Total** ");
        print_cell(out, year_summary->solver);
        output_print(out, STYLE_PLAIN, "| %zu of %zu days right ", year_summary->totals.right_count,
                     year_summary->totals.day_count);
        print_timing_cells(out, year_summary->totals.user_ns,
                           year_summary->totals.comparable_timing);
    }
}

void print_markdown(const struct suite_summary *summary, enum answer_visibility visibility,
                    struct output *out)
{
    for (size_t i = 0; i < summary->days.count; i++) {
        const struct day_summary *day = &summary->days.items[i];
        unsigned year = day->puzzle.year;
        if (i == 0 || day[-1].puzzle.year != year) {
            if (i > 0)
                output_end_line(out);
            output_print(out, STYLE_PLAIN, "| Day | Puzzle of %u ", year);
            output_print_lines(
                out, STYLE_PLAIN, "",
                "| Solver | Result | Time | vs bundled |\n|--:|---|---|---|--:|--:|");
        }
        print_day_row(out, day, visibility);
        if (i + 1 == summary->days.count || day[1].puzzle.year != year)
            print_year_totals(out, summary, year);
    }
}
