#include "adventctl/cli/command.h"
#include "adventctl/output/display.h"
#include "adventctl/output/json.h"
#include "adventctl/output/table.h"
#include "adventctl/session/database_reader.h"

#include <inttypes.h>

enum { TABLE_PAGE_ROWS = 2048 };

static void add_run_row(struct table *table, const struct run_row *row)
{
    table_add_row(table);
    table_add_format(table, STYLE_PLAIN, "%" PRId64, row->run);
    table_add_time(table, row->finished_at);
    table_add_text(table, STYLE_PLAIN, row->file);
    table_add_puzzle(table, row->puzzle);
    table_add_text(table, STYLE_PLAIN, row->solver);
    table_add_build(table, row->build);
    table_add_label(table, label_from_status(row->status));
    table_add_elapsed(table, row->solve_ns);
    table_add_lines(table, STYLE_BOLD, row->parts[0]);
    table_add_lines(table, STYLE_BOLD, row->parts[1]);
    table_add_note(table, row->message);
}

/*
 * Prints the runs, of which there can be millions, one page at a time. `out` is flushed only
 * between read transactions. Returns true if any run was printed.
 */
static bool print_runs(struct db *db, const struct options *options, struct output *out)
{
    struct table table = {{">RUN", "FINISHED (UTC)", "FILE", "PUZZLE", "SOLVER", "BUILD", "STATUS",
                           ">TIME", "PART 1", "PART 2"}};
    int64_t last_run_id = 0;
    for (int64_t previous_run_id = -1; last_run_id != previous_run_id && output_flush(out);) {
        previous_run_id = last_run_id;
        struct cursor rows = query_history(db, options->puzzle, last_run_id);
        for (struct run_row row; cursor_read_run(&rows, &row); last_run_id = row.run) {
            if (options->values[OPTION_JSON])
                output_print_json(out, encode_json_history(&row));
            else
                add_run_row(&table, &row);
        }
        if (table.rows.count >= TABLE_PAGE_ROWS)
            table_print(&table, out);
    }
    table_print(&table, out);
    return last_run_id > 0;
}

static void print_builds(struct cursor rows, struct output *out)
{
    struct table table = {
        {"PUZZLE", "SOLVER", "BUILD", "FIRST RUN (UTC)", ">SOLVED", ">MEDIAN", ">CHANGE", ""}};
    for (struct build_row row; cursor_read_build(&rows, &row);) {
        AUTO_FREE char *solver_label = display_format_solver(row.solver, row.params);
        table_add_row(&table);
        table_add_puzzle(&table, row.puzzle);
        table_add_text(&table, STYLE_PLAIN, solver_label);
        table_add_build(&table, row.build);
        table_add_time(&table, row.first_run_at);
        table_add_format(&table, row.solved_count == row.run_count ? STYLE_PLAIN : STYLE_WARNING,
                         "%" PRId64 " of %" PRId64, row.solved_count, row.run_count);
        table_add_elapsed(&table, row.median_ns);
        table_add_text(&table, row.percent_of_previous < 100 ? STYLE_SUCCESS : STYLE_PLAIN,
                       row.percent_of_previous < 0
                           ? nullptr
                           : display_format_change(row.percent_of_previous).text);
        table_add_text(&table, STYLE_PLAIN, row.current ? "current" : "");
    }
    output_print_lines(out, STYLE_BOLD, "", "\nTime per build");
    table_print(&table, out);
}

static int run_history(const struct options *options, struct output *out)
{
    struct database_reader reader;
    int status = database_reader_open(&reader, options);
    if (status != EXIT_SUCCESS)
        return status;
    bool has_runs = print_runs(&reader.db, options, out);
    bool can_print_summary = !options->values[OPTION_JSON] && !reader.db.error && !out->error;
    if (can_print_summary && has_runs)
        print_builds(query_builds(&reader.db, options->puzzle), out);
    else if (can_print_summary)
        output_print_lines(out, STYLE_PLAIN, "", "No runs yet.");
    return database_reader_close(&reader);
}

const struct command history_command = {
    .name = "history",
    .synopsis = "",
    .accepted_options = DATABASE_OPTIONS | OPTION_BIT(JSON),
    .summary = "list every run, and the time per build",
    .details = "Lists every run, oldest first, and then each build of each solver with its\n"
               "median time. CHANGE is relative to the previous build, on inputs both solved.",
    .examples = "adventctl history --puzzle 2020/22\n"
                "adventctl history --json | jq -r 'select(.status == \"crashed\").output'",
    .run = run_history,
};
