#include "store/write/change.h"

#include "base/log.h"
#include "base/strings.h"

#include <string.h>

enum { CHANGE_OVERHEAD_BYTES = 1024 };

static size_t get_length_or_zero(const char *text)
{
    return text ? strlen(text) : 0;
}

size_t change_estimate_bytes(const struct change *change)
{
    const struct input *input = change->file.read_result.input;
    const struct outcome *outcome = &change->run.outcome;
    return CHANGE_OVERHEAD_BYTES + (input ? input->length : 0) +
           get_length_or_zero(outcome->output) + get_length_or_zero(outcome->parts[0]) +
           get_length_or_zero(outcome->parts[1]);
}

static void dispatch_change(struct db *db, struct change *change, struct post_commit_work *work)
{
    if (change->kind == CHANGE_START) {
        apply_start(db, &change->program, work);
    } else if (change->kind == CHANGE_CATALOG) {
        if (!change->reverted)
            change->reverted =
                check_allocation(calloc(change->catalog->solvers.count + 1, sizeof(bool)));
        apply_catalog(db, change->catalog, change->reverted, work);
    } else if (change->kind == CHANGE_FILE) {
        change->changes_views = apply_file(db, &change->file, work);
    } else if (change->kind == CHANGE_DELETION) {
        apply_deletion(db, change->file.path);
    } else if (change->kind == CHANGE_RUN) {
        change->run_id = apply_run(db, &change->run, work);
    }
}

/*
 * Logs `error`, and replaces the record in `change` with a record of that error. Drops the change
 * instead if it has no final result to replace, or was already replaced once.
 */
static void replace_with_error_record(struct change *change, const char *error)
{
    struct file_record *file = &change->file;
    struct outcome *outcome = &change->run.outcome;
    log_write(LOG_ERR, "%s: the database cannot store %s: %s",
              file->path ? file->path : change->run.file, file->path ? "its row" : "a result",
              error);
    if (change->replaced_with_error || change->kind == CHANGE_DELETION || file->deleted ||
        outcome->status == STATUS_RUNNING) {
        change->kind = CHANGE_NONE;
    } else if (change->kind == CHANGE_FILE) {
        struct digest sha256 = file->read_result.sha256;
        read_result_free(&file->read_result);
        file->read_result = read_result_from_error(
            STATUS_REJECTED, string_format("the database cannot store this file: %s", error));
        file->read_result.sha256 = sha256;
        file->in_queue = false;
    } else {
        struct outcome failure = {.started_ns = outcome->started_ns,
                                  .finished_ns = outcome->finished_ns};
        outcome_set_failure(&failure, STATUS_CRASHED,
                            string_format("the database cannot store the result: %s", error));
        outcome_free(outcome);
        *outcome = failure;
    }
    change->replaced_with_error = true;
}

/* SQLite rolls back only the failed statement. The earlier statements of `change` are harmless. */
void change_apply(struct db *db, struct change *change, struct post_commit_work *work)
{
    if (db->error)
        return;
    dispatch_change(db, change, work);
    if (!db_has_permanent_error(db) || change->kind < CHANGE_FILE)
        return;
    replace_with_error_record(change, db->error);
    if (!sqlite3_get_autocommit(db->handle)) {
        db_clear_error(db);
        change_apply(db, change, work);
    }
}

static bool is_finished_run(const struct change *change)
{
    return change->kind == CHANGE_RUN && change->run_id &&
           change->run.outcome.status != STATUS_RUNNING;
}

static bool is_file_update_without_run(const struct change *change)
{
    return change->kind == CHANGE_FILE && change->changes_views && !change->file.in_queue;
}

static void report_wrong_answers(struct result_events *events, const struct change *change)
{
    if (is_finished_run(change))
        result_events_report_wrong_by_run(events, &change->run, change->run_id);
    else if (is_file_update_without_run(change) ||
             (change->kind == CHANGE_DELETION && known_answers_is_file(change->file.path)))
        result_events_report_wrong_by_file(events, change->file.path);
    for (size_t i = 0; change->reverted && i < change->catalog->solvers.count; i++)
        if (change->reverted[i])
            result_events_report_wrong_by_revert(events, &change->catalog->solvers.items[i]);
}

static void report_results(struct result_events *events, const struct change *change)
{
    if (is_finished_run(change))
        result_events_report_run(events, &change->run, change->run_id);
    else if (is_file_update_without_run(change))
        result_events_report_file(events, change->file.path);
    for (size_t i = 0; change->reverted && i < change->catalog->solvers.count; i++)
        if (change->reverted[i])
            result_events_report_revert(events, &change->catalog->solvers.items[i]);
}

void change_list_report_results(struct db *db, const struct change_list *changes,
                                const struct result_listener *listener)
{
    struct result_events events = result_events_open(db, listener);
    const struct change *change;
    TAILQ_FOREACH (change, changes, link)
        report_wrong_answers(&events, change);
    TAILQ_FOREACH (change, changes, link)
        report_results(&events, change);
    result_events_close(&events);
    db_roll_back(db);
}

void change_list_free(struct change_list *changes)
{
    for (struct change *change = TAILQ_FIRST(changes), *next; change; change = next) {
        next = TAILQ_NEXT(change, link);
        catalog_release(change->catalog);
        file_record_free(&change->file);
        run_record_free(&change->run);
        free(change->reverted);
        free(change);
    }
    TAILQ_INIT(changes);
}
