/* Stores runs, and maintains which are current. store/query/pending_runs.h has the rules. */
#include "store/apply/apply.h"

#include "base/clock.h"
#include "store/schema.h"

/*
 * Invalidates the key's current run if that is a failure. Returns the ID of the key's run in
 * progress, 0 if a new row is needed, or -1 if the key already has a result.
 */
static int64_t prepare_key_for_run(struct db *db, int64_t input_id, int64_t variant_id)
{
    const struct db_value *key = DB_VALUES(DB_INT(input_id), DB_INT(variant_id));
    int64_t run_id = db_query_scalar(db,
                                     "SELECT iif(status = 'running', id, -1) FROM runs"
                                     " WHERE (input, method) = (?1, ?2) AND stands",
                                     key);
    if (run_id < 0 &&
        db_execute(
            db, "UPDATE runs SET stands = 0 WHERE (input, method) = (?1, ?2) AND " CURRENT_FAILURE,
            key))
        return 0;
    return run_id;
}

#define RESULT_COLUMNS                                                                             \
    "stands, status, finished_at, solve_ns, peak_kib, part1, part2, message, output, "             \
    "input_unread,"                                                                                \
    " plain1, plain2"
#define RESULT_VALUES                                                                              \
    "?2 != 'interrupted', ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, answer_plain(?6), answer_plain(?7)"

static int64_t upsert_run(struct db *db, const struct run_record *run, int64_t input_id)
{
    const struct outcome *outcome = &run->outcome;
    int64_t variant_id = apply_solver_variant(db, run->solver);
    int64_t run_id = prepare_key_for_run(db, input_id, variant_id);
    struct clock_text started_at = clock_format_iso(outcome->started_ns);
    struct clock_text finished_at = clock_format_iso(outcome->finished_ns);
    const struct db_value *values =
        DB_VALUES(DB_INT(run_id), DB_TEXT(status_get_name(outcome->status)),
                  DB_TEXT(outcome->status == STATUS_RUNNING ? nullptr : finished_at.text),
                  DB_INT_OR_NULL(outcome->times_ns.count ? outcome->times_ns.items[0] : 0),
                  DB_INT_OR_NULL(outcome->peak_kib), DB_TEXT(outcome->parts[0]),
                  DB_TEXT(outcome->parts[1]), DB_TEXT(outcome->message), DB_TEXT(outcome->output),
                  DB_INT(outcome->unread_input_note != nullptr), DB_INT(input_id),
                  DB_INT(variant_id), DB_TEXT(run->file), DB_TEXT(run->sha256.hex),
                  DB_TEXT(run->solver->name), DB_INT_OR_NULL(run->solver->limits.timeout_ms),
                  DB_INT_OR_NULL(run->solver->limits.memory_bytes), DB_TEXT(started_at.text));
    if (run_id > 0) {
        db_execute(db, "UPDATE runs SET (" RESULT_COLUMNS ") = (" RESULT_VALUES ") WHERE id = ?1",
                   values);
    } else if (run_id == 0) {
        db_execute(db,
                   "INSERT INTO runs (" RESULT_COLUMNS ", input, method, file, sha256, solver,"
                   " timeout_ms, memory, started_at)"
                   " VALUES (" RESULT_VALUES ", ?11, ?12, ?13, ?14, ?15, ?16, ?17, ?18)",
                   values);
        run_id = sqlite3_last_insert_rowid(db->handle);
    }
    return MAX(run_id, 0);
}

int64_t apply_run(struct db *db, const struct run_record *run, struct post_commit_work *work)
{
    bool existed;
    /* The input row may be missing, if the file was changed or deleted during the run. */
    int64_t input_id = apply_input(db, &run->input, "", &existed);
    int64_t run_id = upsert_run(db, run, input_id);
    /* The history keeps the suggestion that the file had when it was rejected. */
    if (run->outcome.status == STATUS_REJECTED)
        db_execute(db,
                   "UPDATE runs SET lookalike = (SELECT suggestion FROM files f"
                   " WHERE (f.path, f.input) = (runs.file, runs.input)) WHERE id = ?1",
                   DB_VALUES(DB_INT(run_id)));
    /* The solver's limits may have changed during the run. */
    if (run_id && outcome_has_failed(&run->outcome))
        work->has_pending_runs |=
            db_execute(db,
                       "UPDATE runs SET stands = 0 WHERE id = ?1 AND " FAILED_UNDER_OTHER_LIMITS,
                       DB_VALUES(DB_INT(run_id))) > 0;
    return run_id;
}
