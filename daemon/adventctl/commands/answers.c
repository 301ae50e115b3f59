#include "adventctl/cli/command.h"
#include "adventctl/output/json.h"
#include "adventctl/output/table.h"
#include "adventctl/session/database_reader.h"
#include "base/digest.h"
#include "base/log.h"
#include "base/strings.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <string.h>

enum { POLL_INTERVAL_MS = 100 };

typedef ARRAY(struct digest) digest_list;

/* Detects the rows that changed since the previous query, by comparing their digests. */
struct change_tracker {
    digest_list previous_digests; /* sorted for bsearch() */
    digest_list current_digests;
    struct table table;
    bool has_queried;
};

static int compare_digests(const void *a, const void *b)
{
    return memcmp(a, b, sizeof(struct digest));
}

/*
 * Records the digest of `text`, a serialized row, and takes ownership of `text`. Returns true if
 * the previous query had no such row.
 */
static bool track_row(struct change_tracker *tracker, char *text)
{
    struct digest digest = digest_compute(text, strlen(text));
    free(text);
    ARRAY_PUSH(&tracker->current_digests, digest);
    return tracker->previous_digests.count == 0 ||
           !bsearch(&digest, tracker->previous_digests.items, tracker->previous_digests.count,
                    sizeof digest, compare_digests);
}

/*
 * Serializes the fields of `row` that the table shows. The run ID represents the answers and the
 * solve time. The caller frees the result.
 */
static char *serialize_table_row(const struct run_row *row)
{
    return string_format("%s\n%s\n%d %d\n%s\n%" PRId64 " %d", row->file,
                         row->solver ? row->solver : "", row->status, row->verdict,
                         row->message ? row->message : "", row->run, row->present);
}

static void print_if_changed(struct change_tracker *tracker, json_t *object, struct output *out)
{
    if (track_row(tracker, check_allocation(json_dumps(object, JSON_COMPACT))))
        output_print_json(out, object);
    else
        json_decref(object);
}

static void add_answer_row(struct table *table, const struct run_row *row)
{
    table_add_row(table);
    table_add_format(table, row->present ? STYLE_PLAIN : STYLE_DIM, "%s%s", row->file,
                     row->present ? "" : " (deleted)");
    table_add_puzzle(table, row->puzzle);
    table_add_text(table, STYLE_PLAIN, row->solver);
    table_add_label(table, label_from_status(row->status));
    table_add_label(table, label_from_verdict(row->verdict));
    table_add_elapsed(table, row->solve_ns);
    table_add_lines(table, STYLE_BOLD, row->parts[0]);
    table_add_lines(table, STYLE_BOLD, row->parts[1]);
    table_add_note(table, row->message);
}

/*
 * Returns true if `row` is unfinished and expected to change soon. A file that is already waiting
 * at the first query may wait indefinitely, so its row is not transient.
 */
static bool is_transient_row(const struct change_tracker *tracker, const struct run_row *row)
{
    return !row->finished_at && (tracker->has_queried || row->status != STATUS_WAITING);
}

static void print_changed_rows(struct change_tracker *tracker, struct db *db,
                               const struct options *options, struct output *out)
{
    bool finished_only = options->values[OPTION_FOLLOW] && out->is_terminal;
    struct cursor rows = query_answers(db, options->puzzle);
    for (struct run_row row; cursor_read_run(&rows, &row);) {
        if (options->values[OPTION_JSON])
            print_if_changed(tracker, encode_json_answer(&row), out);
        else if (track_row(tracker, serialize_table_row(&row)) &&
                 !(finished_only && is_transient_row(tracker, &row)))
            add_answer_row(&tracker->table, &row);
    }
    table_print(&tracker->table, out);
    tracker->has_queried = true;

    free(tracker->previous_digests.items);
    tracker->previous_digests = tracker->current_digests;
    tracker->current_digests = (digest_list){0};
    if (tracker->previous_digests.count > 0)
        qsort(tracker->previous_digests.items, tracker->previous_digests.count,
              sizeof(struct digest), compare_digests);
}

/*
 * Flushes `out`, and waits until the data version of `db` differs from `data_version`. Returns
 * false if the output is closed or the database cannot be read.
 */
static bool wait_for_commit(struct db *db, int64_t data_version, struct output *out)
{
    while (output_flush(out) && !db->error) {
        /* With an empty event mask, poll() returns early only when the reading end is closed. */
        if (poll(&(struct pollfd){.fd = out->fd}, 1, POLL_INTERVAL_MS) > 0)
            out->error = EPIPE;
        else if (query_data_version(db) != data_version)
            return !db->error;
    }
    return false;
}

static int run_answers(const struct options *options, struct output *out)
{
    struct database_reader reader;
    int status = database_reader_open(&reader, options);
    if (status != EXIT_SUCCESS)
        return status;
    if (options->values[OPTION_FOLLOW] && !reader.daemon_is_running)
        log_write(LOG_WARNING, "adventd is not running, so nothing changes until it is started");

    struct change_tracker tracker = {
        .table = {{"FILE", "PUZZLE", "SOLVER", "STATUS", "VERDICT", ">TIME", "PART 1", "PART 2"}}};
    int64_t data_version;
    do {
        data_version = query_data_version(&reader.db);
        print_changed_rows(&tracker, &reader.db, options, out);
    } while (options->values[OPTION_FOLLOW] && wait_for_commit(&reader.db, data_version, out));

    if (tracker.previous_digests.count == 0 && !reader.db.error && !out->error &&
        !options->values[OPTION_JSON])
        output_print_lines(out, STYLE_PLAIN, "",
                           options->puzzle.year
                               ? "No files match --puzzle."
                               : "No files yet; 'adventctl status' shows the inbox directory.");
    free(tracker.previous_digests.items);
    return database_reader_close(&reader);
}

const struct command answers_command = {
    .name = "answers",
    .synopsis = "",
    .accepted_options = DATABASE_OPTIONS | OPTION_BIT(FOLLOW) | OPTION_BIT(JSON),
    .summary = "list the daemon's files with their answers",
    .details = "Lists each file that the daemon has seen, with each solver's result for its\n"
               "latest content. With --follow, a row is printed again whenever it changes;\n"
               "on a terminal, only once it is finished.",
    .examples = "adventctl answers\n"
                "adventctl answers --puzzle 2020/19 --follow\n"
                "adventctl answers --json | jq -r .part1",
    .run = run_answers,
};
