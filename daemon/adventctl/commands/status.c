#include "adventctl/cli/command.h"
#include "adventctl/commands/status_issues.h"
#include "adventctl/output/json.h"
#include "adventctl/session/database_reader.h"
#include "base/strings.h"
#include "store/query/spoilers.h"
#include "store/wal.h"

#include <inttypes.h>
#include <string.h>

/* The daemon's state that is not part of the `answers` view. */
struct daemon_state {
    int64_t unread_count;
    string_list warnings;
};

static struct daemon_state query_daemon_state(struct database_reader *reader)
{
    struct daemon_state state = {.warnings = query_warnings(&reader->db)};
    if (!reader->daemon_is_running)
        return state;
    state.unread_count = query_unread_count(&reader->db);
    char *rescan_cause = query_rescan_cause(&reader->db);
    if (rescan_cause)
        ARRAY_PUSH(&state.warnings, rescan_cause);
    int64_t wal_size = wal_get_oversized_bytes(reader->path);
    if (wal_size)
        ARRAY_PUSH(&state.warnings,
                   string_format("the write-ahead log (WAL) has grown to %" PRId64
                                 " MiB, and cannot shrink while a reader keeps a transaction "
                                 "open; close that reader",
                                 wal_size >> 20));
    return state;
}

static void print_label(struct output *out, const char *name)
{
    output_print(out, STYLE_BOLD, "%s", name);
    output_print(out, STYLE_PLAIN, "%*s", 10 - (int)strlen(name), "");
}

static void print_field(struct output *out, const char *name, enum text_style style,
                        const char *value)
{
    print_label(out, name);
    output_print(out, style, "%s", value);
    output_end_line(out);
}

static void print_status_counts(struct cursor rows, int64_t unread_count, struct output *out)
{
    [[gnu::cleanup(buffer_free)]] struct buffer results = {};
    [[gnu::cleanup(buffer_free)]] struct buffer queue = {};
    if (unread_count > 0)
        buffer_append_format(&queue, "%" PRId64 " unread", unread_count);
    for (struct count_row row; cursor_read_count(&rows, &row);) {
        struct buffer *line = row.in_progress ? &queue : &results;
        buffer_append_separator(line, ", ");
        buffer_append_format(line, "%" PRId64 " %s", row.count, row.status);
    }
    print_field(out, "Queue", STYLE_PLAIN, queue.data ? queue.data : "empty");
    print_field(out, "Results", STYLE_PLAIN, results.data ? results.data : "none");
}

static void print_verdict_counts(struct cursor rows, struct output *out)
{
    [[gnu::cleanup(buffer_free)]] struct buffer line = {};
    for (struct count_row row; cursor_read_count(&rows, &row);) {
        buffer_append_separator(&line, ", ");
        buffer_append_format(&line, "%" PRId64 " %s", row.count, row.status);
    }
    if (line.data)
        print_field(out, "Verdicts", STYLE_PLAIN, line.data);
}

static void print_status_text(struct database_reader *reader, const struct options *options,
                              struct output *out)
{
    struct db *db = &reader->db;
    AUTO_FREE char *inbox = query_inbox(db);
    print_field(out, "Daemon", reader->daemon_is_running ? STYLE_SUCCESS : STYLE_ERROR,
                reader->daemon_is_running ? "running" : "not running");
    print_field(out, "Inbox", STYLE_PLAIN, inbox ? inbox : "not known yet");
    print_field(out, "Database", STYLE_PLAIN, reader->path);
    struct daemon_state state = query_daemon_state(reader);
    print_status_counts(query_status_counts(db, options->puzzle), state.unread_count, out);
    print_verdict_counts(query_verdict_counts(db, options->puzzle), out);
    for (size_t i = 0; i < state.warnings.count; i++)
        print_field(out, "Warning", STYLE_WARNING, state.warnings.items[i]);
    string_list_free(&state.warnings);
    status_issues_print(db, options, out);
}

static json_t *encode_counts(struct cursor rows)
{
    json_t *counts = json_object();
    for (struct count_row row; cursor_read_count(&rows, &row);)
        json_object_set_new(counts, row.status, json_integer(row.count));
    return counts;
}

static json_t *encode_problems(struct cursor rows)
{
    json_t *array = json_array();
    for (struct problem_row row; cursor_read_problem(&rows, &row);)
        json_array_append_new(array, json_pack("{s:o, s:o}", "origin", encode_json_text(row.origin),
                                               "message", encode_json_text(row.message)));
    return array;
}

static json_t *encode_disagreements(struct cursor rows, bool show_spoilers)
{
    json_t *array = json_array();
    for (struct disagreement_row row; cursor_read_disagreement(&rows, &row);) {
        if (!show_spoilers)
            spoilers_hide_in_disagreement(rows.db, &row, nullptr);
        json_array_append_new(array, encode_json_disagreement(&row));
    }
    return array;
}

static json_t *encode_answers(struct cursor rows, bool show_spoilers)
{
    json_t *array = json_array();
    for (struct run_row row; cursor_read_run(&rows, &row);) {
        if (!show_spoilers)
            spoilers_hide_in_run(rows.db, &row, nullptr);
        json_array_append_new(array, encode_json_answer(&row));
    }
    return array;
}

static json_t *encode_warnings(const string_list *warnings)
{
    json_t *array = json_array();
    for (size_t i = 0; i < warnings->count; i++)
        json_array_append_new(array, encode_json_text(warnings->items[i]));
    return array;
}

static void print_status_json(struct database_reader *reader, const struct options *options,
                              struct output *out)
{
    struct db *db = &reader->db;
    struct puzzle filter = options->puzzle;
    bool show_spoilers = options->values[OPTION_SHOW];
    AUTO_FREE char *inbox = query_inbox(db);
    struct daemon_state state = query_daemon_state(reader);
    json_t *status = check_allocation(json_object());
    json_object_set_new(status, "running", json_boolean(reader->daemon_is_running));
    json_object_set_new(status, "inbox", encode_json_text(inbox));
    json_object_set_new(status, "database", encode_json_text(reader->path));
    json_object_set_new(status, "counts", encode_counts(query_status_counts(db, filter)));
    json_object_set_new(status, "problems", encode_problems(query_problems(db)));
    json_object_set_new(status, "disagreements",
                        encode_disagreements(query_disagreements(db, filter), show_spoilers));
    json_object_set_new(status, "attention",
                        encode_answers(query_answers_needing_attention(db, filter), show_spoilers));
    json_object_set_new(status, "unread", json_integer(state.unread_count));
    json_object_set_new(status, "warnings", encode_warnings(&state.warnings));
    json_object_set_new(status, "verdicts", encode_counts(query_verdict_counts(db, filter)));
    json_object_set_new(status, "wrong",
                        encode_answers(query_wrong_answers(db, filter), show_spoilers));
    output_print_json(out, status);
    string_list_free(&state.warnings);
}

static int run_status(const struct options *options, struct output *out)
{
    return database_reader_print(
        options, out, options->values[OPTION_JSON] ? print_status_json : print_status_text);
}

const struct command status_command = {
    .name = "status",
    .synopsis = "",
    .accepted_options = DATABASE_OPTIONS | OPTION_BIT(ALL) | OPTION_BIT(SHOW) | OPTION_BIT(JSON),
    .summary = "show whether the daemon runs, and what needs attention",
    .details = "Shows whether the daemon is running, its queue and its warnings. Then lists, up\n"
               "to one screen: wrong answers, solvers that fail to load or that disagree, and\n"
               "the unsolved files in the inbox, grouped by cause.",
    .examples = "adventctl status\n"
                "adventctl status --all --puzzle 2022\n"
                "adventctl status --json | jq -e .running",
    .run = run_status,
};
