/* Prints test results as a table for a terminal. */
#include "adventctl/test/print.h"
#include "base/strings.h"

#include "adventctl/output/display.h"
#include "adventctl/output/table.h"
#include "adventctl/shrink/command_hint.h"
#include "base/utf8.h"
#include "judge/verdict.h"

static void add_timing_cells(struct table *table, int64_t user_ns, struct timing compared)
{
    table_add_elapsed(table, user_ns);
    table_add_text(table, STYLE_DIM,
                   display_format_ratio(compared.user_ns, compared.bundled_ns).text);
}

static void append_last_lines(struct buffer *note, const char *text, size_t max_line_count)
{
    struct span rest = span_trim(span_from_string(text));
    size_t line_count = 0;
    for (struct span uncounted = rest; uncounted.length > 0; line_count++)
        span_pop_line(&uncounted);
    for (; rest.length > 0; line_count--) {
        struct span line = span_pop_line(&rest);
        if (line_count <= max_line_count)
            buffer_append_format(note, "  | %.*s\n", (int)line.length, line.start);
    }
}

/*
 * Appends `line` to `note`, and frees `line`. A newline in a file name or message is escaped, so
 * that it cannot start a new line of `note`.
 */
static void append_escaped_line(struct buffer *note, char *line)
{
    utf8_escape(note, line, strlen(line), ESCAPE_TERMINAL);
    buffer_append_string(note, "\n");
    free(line);
}

/* Returns whether `row` is right, and has no further answer that could not be verified. */
static bool has_only_right_answers(const struct run_row *row)
{
    for (size_t part = 0; part < MAX_PARTS; part++)
        if (row->parts[part] && !row->expected[part])
            return false;
    return row->verdict == VERDICT_RIGHT;
}

static void append_test_case_note(struct buffer *note, const struct test_case *test_case,
                                  struct text_format format)
{
    if (!test_case_is_done(test_case)) {
        append_escaped_line(note, string_format("%s: running", test_case->file->name));
        return;
    }
    struct run_row row = test_case_get_row(test_case);
    AUTO_FREE char *diagnostic = test_result_format_diagnostic(&row, format.visibility);
    AUTO_FREE char *message = test_case_format_message(test_case);
    if (format.show_all_files || message || !has_only_right_answers(&row))
        append_escaped_line(note, string_format("%s: %s", test_case->file->name, diagnostic));
    if (message)
        append_escaped_line(note, string_format("  %s", message));
    if (test_case->run->solver_run.outcome.stderr_tail)
        append_last_lines(note, test_case->run->solver_run.outcome.stderr_tail,
                          format.stderr_line_count);
}

/*
 * `shrink` compares with the reference solver only, so a mismatch with the known answers is not
 * sufficient.
 */
static bool can_shrink(const struct test_case *test_case)
{
    if (test_case_get_result(test_case) != TEST_WRONG || !test_case->reference)
        return false;
    const struct outcome *reference = &test_case->reference->solver_run.outcome;
    struct run_row row = run_row_from_outcome(test_case->file->name, test_case->solver,
                                              &test_case->run->solver_run.outcome);
    return verdict_compute(row.parts, (const char *const *)reference->parts) == VERDICT_WRONG &&
           shrink_is_applicable(&row);
}

/* Appends one `shrink` command line for `day`, for the smallest file that can be shrunk. */
static void append_shrink_hint(struct buffer *note, const struct day_summary *day,
                               const struct options *options)
{
    const struct test_case *test_case = day->cases;
    while (test_case < day->cases + day->score.file_count && !can_shrink(test_case))
        test_case++;
    if (test_case < day->cases + day->score.file_count)
        append_escaped_line(
            note, shrink_format_command_hint(
                      options, (struct wrong_run){options->values[OPTION_CONFIG], day->solver->name,
                                                  day->puzzle, test_case->file->path}));
}

static void add_day_row(struct table *table, const struct day_summary *day,
                        struct text_format format)
{
    table_add_row(table);
    table_add_puzzle(table, day->puzzle);
    table_add_text(table, STYLE_PLAIN, day->solver->name);
    table_add_label(table, day->label);
    table_add_format(table, STYLE_DIM, "%zu of %zu", day->score.right_count, day->score.file_count);
    add_timing_cells(table, day->score.timing.user_ns, day->score.timing);
    [[gnu::cleanup(buffer_free)]] struct buffer note = {0};
    for (size_t i = 0; i < day->score.file_count; i++)
        append_test_case_note(&note, &day->cases[i], format);
    append_shrink_hint(&note, day, format.options);
    table_add_note(table, note.data);
}

static void add_year_row(struct table *table, const struct year_summary *year)
{
    table_add_row(table);
    table_add_format(table, STYLE_BOLD, "%u", year->year);
    table_add_text(table, STYLE_BOLD, year->solver);
    table_add_format(table, STYLE_BOLD, "%zu of %zu days right", year->totals.right_count,
                     year->totals.day_count);
    table_add_text(table, STYLE_PLAIN, "");
    add_timing_cells(table, year->totals.user_ns > 0 ? year->totals.user_ns : -1,
                     year->totals.comparable_timing);
}

void print_text(const struct suite_summary *summary, struct text_format format, struct output *out)
{
    struct table table = {{"PUZZLE", "SOLVER", "RESULT", ">FILES", ">TIME", ">VS BUNDLED"}};
    for (size_t i = 0; i < summary->days.count; i++) {
        const struct day_summary *day = &summary->days.items[i];
        if (format.show_right_days || day->score.right_count < day->score.file_count)
            add_day_row(&table, day, format);
    }
    for (size_t i = 0; i < summary->years.count; i++)
        add_year_row(&table, &summary->years.items[i]);
    table_print(&table, out);
}
