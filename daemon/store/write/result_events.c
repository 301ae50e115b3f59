#include "store/write/result_events.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "store/query/query.h"
#include "store/query/spoilers.h"

#include <string.h>

struct result_events result_events_open(struct db *db, const struct result_listener *listener)
{
    return (struct result_events){db, listener, .has_known_answers = query_has_known_answers(db)};
}

void result_events_close(struct result_events *events)
{
    string_map_free(&events->reported_disagreements, nullptr);
    string_map_free(&events->reported_wrong_parts, nullptr);
}

static struct run_row hide_spoilers(const struct result_events *events, struct run_row row)
{
    if (events->listener->spoiler_replacement)
        spoilers_hide_in_run(events->db, &row, events->listener->spoiler_replacement);
    return row;
}

static void report_result(const struct result_events *events, struct run_row row)
{
    row = hide_spoilers(events, row);
    events->listener->on_result(&row);
}

/* Reports each row of `cursor` that has not been reported for this commit. */
static void report_disagreements(struct result_events *events, struct cursor cursor)
{
    for (struct disagreement_row row; cursor_read_disagreement(&cursor, &row);) {
        AUTO_FREE char *key = string_format("%d %zu %zu %s%s%s", row.part, strlen(row.file),
                                            strlen(row.solvers[0].solver), row.file,
                                            row.solvers[0].solver, row.solvers[1].solver);
        if (string_map_add_key(&events->reported_disagreements, key))
            events->listener->on_disagreement(&row);
    }
}

static void report_changed_answer(const struct result_events *events, struct run_row row, int part,
                                  const char *previous_answer)
{
    const char *replacement = events->listener->spoiler_replacement;
    if (replacement && spoilers_apply_to_solver(events->db, row.puzzle, row.solver))
        previous_answer = replacement;
    row = hide_spoilers(events, row);
    events->listener->on_changed_answer(&row, part, previous_answer);
}

static void report_wrong_part_once(struct result_events *events, const struct run_row *row,
                                   int part)
{
    AUTO_FREE char *key =
        string_format("%d %zu %s%s", part, strlen(row->file), row->file, row->solver);
    if (!string_map_add_key(&events->reported_wrong_parts, key))
        return;
    struct run_row redacted = hide_spoilers(events, *row);
    events->listener->on_wrong_answer(
        &redacted, part, part_result_compute(row->parts[part - 1], row->expected[part - 1]));
}

/*
 * Reports the wrong parts in `cursor`. If `run_id` is not 0, reports only the parts that this run
 * affects: its own, and if `is_bundled`, every part whose expected answer is not a known answer.
 */
static void report_wrong_parts(struct result_events *events, struct cursor cursor, int64_t run_id,
                               bool is_bundled)
{
    for (struct run_row row; cursor_read_run(&cursor, &row);)
        for (int part = 1; part <= MAX_PARTS; part++)
            if (part_result_is_wrong(
                    part_result_compute(row.parts[part - 1], row.expected[part - 1])) &&
                (!run_id || row.run == run_id || (is_bundled && !row.known_answer_files[part - 1])))
                report_wrong_part_once(events, &row, part);
}

static bool has_other_solver(const struct run_record *run)
{
    struct puzzle puzzle = run->solver->build->puzzle;
    return catalog_find_next_solver(run->catalog, puzzle,
                                    catalog_find_next_solver(run->catalog, puzzle, nullptr));
}

void result_events_report_wrong_by_run(struct result_events *events, const struct run_record *run,
                                       int64_t run_id)
{
    if (events->has_known_answers || has_other_solver(run))
        report_wrong_parts(events, query_wrong_answers_by_run(events->db, run_id), run_id,
                           run->solver->build->bundled);
}

void result_events_report_wrong_by_file(struct result_events *events, const char *path)
{
    AUTO_FREE char *file = utf8_escape_string(path, ESCAPE_PATH);
    AUTO_FREE char *subject = known_answers_get_subject(file);
    report_wrong_parts(events, query_wrong_answers_by_subject(events->db, subject ? subject : file),
                       0, false);
}

void result_events_report_wrong_by_revert(struct result_events *events, const struct solver *solver)
{
    struct cursor cursor = query_current_runs(events->db, solver);
    for (struct run_row row; cursor_read_run(&cursor, &row);)
        report_wrong_parts(events, query_wrong_answers_by_run(events->db, row.run), row.run,
                           solver->build->bundled);
}

void result_events_report_file(struct result_events *events, const char *path)
{
    AUTO_FREE char *file = utf8_escape_string(path, ESCAPE_PATH);
    size_t row_count = 0;
    struct cursor cursor = query_finished_answers(events->db, file);
    for (struct run_row row; cursor_read_run(&cursor, &row); row_count++)
        report_result(events, row);
    if (row_count > 1)
        report_disagreements(events, query_unresolved_disagreements_by_file(events->db, file));
}

/* Compares `run` with the most recently activated other build of its solver that ran the text. */
static void report_changed_answers(struct result_events *events, const struct run_row *run)
{
    sqlite3_stmt *row = db_query(
        events->db,
        "SELECT old.part1, old.part2 FROM runs r CROSS JOIN methods old_method"
        " CROSS JOIN runs old ON (old.input, old.method) = (r.input, old_method.id) AND old.stands"
        " WHERE r.id = ?1 AND r.stands AND old.solver = r.solver"
        " AND (old_method.year, old_method.day, old_method.params) = (?2, ?3, ?4)"
        " AND old_method.build != ?5 ORDER BY old_method.turn DESC LIMIT 1",
        DB_VALUES(DB_INT(run->run), DB_INT(run->puzzle.year), DB_INT(run->puzzle.day),
                  DB_TEXT(run->params), DB_TEXT(run->build)));
    while (db_step(events->db, row)) {
        for (int part = 1; part <= MAX_PARTS; part++) {
            const char *previous_answer = db_get_text(row, part - 1);
            const char *answer = run->parts[part - 1];
            if (previous_answer && (!answer || strcmp(previous_answer, answer) != 0))
                report_changed_answer(events, *run, part, previous_answer);
        }
    }
}

/* Only two of the user's solvers can disagree: a difference from a bundled solver is a verdict. */
static bool can_disagree(const struct run_record *run)
{
    const struct solver *solver = run->solver;
    for (const struct solver *other = nullptr;
         !solver->build->bundled &&
         (other = catalog_find_next_solver(run->catalog, solver->build->puzzle, other));)
        if (other != solver && !other->build->bundled)
            return true;
    return false;
}

void result_events_report_run(struct result_events *events, const struct run_record *run,
                              int64_t run_id)
{
    struct run_row row = run_row_from_outcome(run->file, run->solver, &run->outcome);
    AUTO_FREE char *message =
        row.status == STATUS_REJECTED ? query_run_message(events->db, run_id) : nullptr;
    row.run = run_id;
    row.message = message ? message : row.message;
    report_result(events, row);
    if (run->rerun)
        report_changed_answers(events, &row);
    if (can_disagree(run))
        report_disagreements(events, query_unresolved_disagreements_by_run(events->db, run_id));
}

void result_events_report_revert(struct result_events *events, const struct solver *solver)
{
    struct cursor cursor = query_current_runs(events->db, solver);
    for (struct run_row row; cursor_read_run(&cursor, &row);) {
        report_result(events, row);
        report_changed_answers(events, &row);
        report_disagreements(events, query_unresolved_disagreements_by_run(events->db, row.run));
    }
}
