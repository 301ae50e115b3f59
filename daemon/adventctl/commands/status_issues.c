#include "adventctl/commands/status_issues.h"

#include "adventctl/output/display.h"
#include "adventctl/output/issue_groups.h"
#include "adventctl/output/screen.h"
#include "adventctl/output/table.h"
#include "adventctl/shrink/command_hint.h"
#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "judge/verdict.h"
#include "store/query/spoilers.h"

enum {
    MAX_ANSWER_LENGTH = 24,
    HEADING_ROWS = 2,
    FOOTER_ROWS = 3, /* reserved for the --all hint and the shell prompt */
};

struct section {
    const char *title;
    struct output body;

    /* The number of lines in `body` for each item. The first count includes any table header. */
    ARRAY(size_t) item_line_counts;

    size_t visible_count;
    size_t visible_bytes;
};

struct issue_context {
    struct db *db;
    const struct options *options;
    bool show_all;
    struct issue_groups groups;
    string_list hinted_solvers; /* the puzzle and solver pairs that have a `shrink` hint */
};

static void add_answer_cell(struct table *table, const char *answer, bool show_all)
{
    AUTO_FREE char *text =
        show_all ? string_copy(answer) : display_truncate_line(answer, MAX_ANSWER_LENGTH);
    table_add_lines(table, STYLE_BOLD, text);
}

static void add_to_issue_group(struct issue_context *context, const struct run_row *row,
                               struct label label)
{
    issue_groups_add(&context->groups, row->file, label, row->bundled ? "bundled" : row->solver,
                     row->message);
}

static void print_table_to_section(struct section *section, struct table *table)
{
    for (size_t i = 0; i < table->rows.count; i++)
        ARRAY_PUSH(&section->item_line_counts,
                   (i == 0 ? 2U : 1U) + (table->rows.items[i].note != nullptr));
    table_print(table, &section->body);
}

/* Returns the `adventctl shrink` command line for `row`. The caller frees the result. */
static char *format_shrink_hint(const struct issue_context *context, const struct run_row *row)
{
    const char *config_option = context->options->values[OPTION_CONFIG];
    AUTO_FREE char *config_path = query_config(context->db);
    AUTO_FREE char *inbox = query_inbox(context->db);
    AUTO_FREE char *path = utf8_unescape_path(row->file);
    if (config_path)
        string_assign(&config_path, utf8_unescape_path(config_path));
    string_assign(&path, path_join(inbox ? inbox : ".", path));
    return shrink_format_command_hint(context->options,
                                      (struct wrong_run){config_path ? config_path : config_option,
                                                         row->solver, row->puzzle, path});
}

/* Adds a `shrink` hint for `row` to `table`, at most once for each puzzle and solver. */
static void add_shrink_hint(struct issue_context *context, struct table *table,
                            const struct run_row *row)
{
    AUTO_FREE char *key = string_format("%u/%u %s", row->puzzle.year, row->puzzle.day, row->solver);
    AUTO_FREE char *hint =
        shrink_is_applicable(row) && string_list_add_unique(&context->hinted_solvers, key)
            ? format_shrink_hint(context, row)
            : nullptr;
    table_add_note(table, hint);
}

static void list_wrong_answers(struct issue_context *context, struct section *section)
{
    struct table table = {{"FILE", "PUZZLE", "SOLVER", "PART", "RESULT", "ANSWER", "EXPECTED"}};
    struct cursor rows = query_wrong_answers(context->db, context->options->puzzle);
    for (struct run_row row; cursor_read_run(&rows, &row);) {
        struct run_row visible_row = row;
        if (!context->options->values[OPTION_SHOW])
            spoilers_hide_in_run(context->db, &visible_row, "(use --show)");
        for (size_t part = 0; part < MAX_PARTS; part++) {
            enum part_result part_result = part_result_compute(row.parts[part], row.expected[part]);
            if (!part_result_is_wrong(part_result))
                continue;
            table_add_row(&table);
            table_add_text(&table, STYLE_PLAIN, row.file);
            table_add_puzzle(&table, row.puzzle);
            table_add_text(&table, STYLE_PLAIN, row.solver);
            table_add_format(&table, STYLE_PLAIN, "%zu", part + 1);
            table_add_text(&table, STYLE_ERROR, part_result_get_name(part_result));
            add_answer_cell(&table, visible_row.parts[part], context->show_all);
            add_answer_cell(&table, visible_row.expected[part], context->show_all);
        }
        /* A solved row is not listed elsewhere, but its message may explain the wrong answer. */
        bool has_note = row.message && row.status == STATUS_SOLVED && !row.known_answers_error;
        if (has_note && context->show_all)
            table_add_note(&table, row.message);
        else if (has_note)
            add_to_issue_group(context, &row, label_from_verdict(row.verdict));
        add_shrink_hint(context, &table, &row);
    }
    print_table_to_section(section, &table);
}

static void list_problems(struct issue_context *context, struct section *section)
{
    struct cursor rows = query_problems(context->db);
    for (struct problem_row row; cursor_read_problem(&rows, &row);) {
        ARRAY_PUSH(&section->item_line_counts, 1);
        output_print(&section->body, STYLE_ERROR, "%s", row.message);
        output_end_line(&section->body);
    }
}

static void list_disagreements(struct issue_context *context, struct section *section)
{
    struct table table = {{"FILE", "PUZZLE", "PART", "SOLVER", "ANSWER", "SOLVER", "ANSWER"}};
    struct cursor rows = query_unresolved_disagreements(context->db, context->options->puzzle);
    for (struct disagreement_row row; cursor_read_disagreement(&rows, &row);) {
        table_add_row(&table);
        table_add_text(&table, STYLE_PLAIN, row.file);
        table_add_puzzle(&table, row.puzzle);
        table_add_format(&table, STYLE_PLAIN, "%d", row.part);
        for (size_t i = 0; i < LENGTH(row.solvers); i++) {
            table_add_text(&table, STYLE_PLAIN, row.solvers[i].solver);
            add_answer_cell(&table, row.solvers[i].answer, context->show_all);
        }
    }
    print_table_to_section(section, &table);
}

/*
 * Returns the status or verdict under which `row` is listed. A solved row needs attention because
 * its verdict is incomplete, or else because its known answers are unusable.
 */
static struct label get_issue_label(const struct run_row *row)
{
    return row->status == STATUS_SOLVED && row->verdict == VERDICT_INCOMPLETE
               ? label_from_verdict(row->verdict)
               : label_from_status(row->status);
}

static void list_files(struct issue_context *context, struct section *section)
{
    struct table table = {{"FILE", "PUZZLE", "SOLVER", "STATUS"}};
    struct cursor rows = query_answers_needing_attention(context->db, context->options->puzzle);
    for (struct run_row row; cursor_read_run(&rows, &row);) {
        table_add_row(&table);
        table_add_text(&table, STYLE_PLAIN, row.file);
        table_add_puzzle(&table, row.puzzle);
        table_add_text(&table, STYLE_PLAIN, row.solver);
        table_add_label(&table, get_issue_label(&row));
        table_add_note(&table, row.message);
    }
    print_table_to_section(section, &table);
}

static void list_issue_groups(struct issue_context *context, struct section *section)
{
    struct cursor rows = query_answers_needing_attention(context->db, context->options->puzzle);
    for (struct run_row row; cursor_read_run(&rows, &row);)
        add_to_issue_group(context, &row, get_issue_label(&row));
    for (size_t i = 0; i < context->groups.list.count; i++)
        ARRAY_PUSH(&section->item_line_counts, ISSUE_GROUP_LINE_COUNT);
    issue_groups_print(&context->groups, &section->body);
}

/*
 * Makes the next item of `section` visible if it fits on `screen`, and adds its height to
 * `*used_rows`. The first item is always visible. Returns false if no item was added.
 */
static bool try_show_next_item(struct section *section, struct screen screen, size_t *used_rows)
{
    if (section->visible_count == section->item_line_counts.count)
        return false;
    struct span item = screen_get_buffer_text(&section->body);
    item = (struct span){item.start + section->visible_bytes, item.length - section->visible_bytes};
    struct span remaining = item;
    for (size_t line_count = section->item_line_counts.items[section->visible_count];
         line_count > 0; line_count--)
        span_pop_line(&remaining);
    item.length -= remaining.length;

    size_t row_count =
        screen_count_rows(screen, item) + (section->visible_count == 0 ? HEADING_ROWS : 0);
    if (section->visible_count > 0 && *used_rows + row_count > screen.rows)
        return false;
    *used_rows += row_count;
    section->visible_count++;
    section->visible_bytes += item.length;
    return true;
}

/* Distributes the free screen rows among `sections`, one item at a time in round-robin order. */
static void allocate_screen_rows(struct section *sections, size_t count, const struct output *out)
{
    struct screen screen = screen_get_size(out);
    size_t used_rows = screen_count_rows(screen, screen_get_buffer_text(out)) + FOOTER_ROWS;
    for (bool made_progress = true; made_progress;) {
        made_progress = false;
        for (size_t i = 0; i < count; i++)
            made_progress |= try_show_next_item(&sections[i], screen, &used_rows);
    }
}

static void print_section(const struct section *section, bool show_all, struct output *out)
{
    output_end_line(out);
    output_print(out, STYLE_BOLD, "%s", section->title);
    if (!show_all && section->visible_count < section->item_line_counts.count)
        output_print(out, STYLE_PLAIN, " (%zu of %zu)", section->visible_count,
                     section->item_line_counts.count);
    output_end_line(out);
    struct span body = screen_get_buffer_text(&section->body);
    buffer_append(&out->pending, body.start, show_all ? body.length : section->visible_bytes);
}

void status_issues_print(struct db *db, const struct options *options, struct output *out)
{
    bool show_all = options->values[OPTION_ALL];
    struct issue_context context = {db, options, show_all};
    struct section sections[] = {{"Wrong answers", screen_create_buffer(out)},
                                 {"Solvers that do not load", screen_create_buffer(out)},
                                 {"Disagreements", screen_create_buffer(out)},
                                 {"Files that need attention", screen_create_buffer(out)}};
    list_wrong_answers(&context, &sections[0]);
    list_problems(&context, &sections[1]);
    list_disagreements(&context, &sections[2]);
    (show_all ? list_files : list_issue_groups)(&context, &sections[3]);
    if (!show_all)
        allocate_screen_rows(sections, LENGTH(sections), out);

    bool has_issues = false;
    bool is_truncated = issue_groups_have_omitted_files(&context.groups);
    for (struct section *section = sections; section < sections + LENGTH(sections); section++) {
        if (section->item_line_counts.count > 0)
            print_section(section, show_all, out);
        has_issues |= section->item_line_counts.count > 0;
        is_truncated |= !show_all && section->visible_count < section->item_line_counts.count;
        buffer_free(&section->body.pending);
        free(section->item_line_counts.items);
    }
    string_list_free(&context.hinted_solvers);
    issue_groups_free(&context.groups);
    if (!has_issues || is_truncated)
        output_print_lines(out, STYLE_PLAIN, "",
                           has_issues ? "\nTo see the full list, add --all."
                                      : "\nNo file or solver needs attention.");
}
