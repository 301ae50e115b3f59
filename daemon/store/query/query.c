/* Queries about files and their runs. */
#include "store/query/query.h"

#include "judge/verdict.h"
#include "store/query/columns.h"

#define IS_IN_PROGRESS "status IN ('queued', 'running')"
#define NEEDS_ATTENTION                                                                            \
    "present AND (status != 'solved' OR verdict = 'incomplete' OR known_fault NOT NULL) AND "      \
    "NOT " IS_IN_PROGRESS
#define ORDER_BY_FILE " ORDER BY year NULLS LAST, day, file, solver"

/* Returns the first column of the last row of `sql`, or nullptr. The caller frees the result. */
static char *query_text(struct db *db, const char *sql, const struct db_value *values)
{
    char *text = nullptr;
    for (sqlite3_stmt *statement = db_query(db, sql, values); db_step(db, statement);)
        string_assign(&text, string_copy(db_get_text(statement, 0)));
    return text;
}

void query_begin_snapshot(struct db *db)
{
    db_execute_script(db, "BEGIN");
}

int64_t query_data_version(struct db *db)
{
    return db_query_scalar(db, "PRAGMA data_version", nullptr);
}

/* SELECT_ANSWERS and SELECT_HISTORY have the same columns, in the order of cursor_read_run(). */
#define SELECT_RUN_COLUMNS                                                                         \
    "SELECT file, year, day, solver, build, params, status, part1, part2, message, finished_at,"   \
    " input_sha256, coalesce(solve_ns, -1), run"
#define SELECT_ANSWERS                                                                             \
    SELECT_RUN_COLUMNS                                                                             \
    ", title, (SELECT substr(output, 1, 4096) FROM runs WHERE id = run), present,"                 \
    " NULL, NULL, expected1, known_in1, expected2, known_in2, verdict, known_fault,"               \
    " bundled, size, coalesce(bundled_ns, -1), is_no_input, input_unread FROM judged_answers"

#define SELECT_HISTORY                                                                             \
    SELECT_RUN_COLUMNS                                                                             \
    ", NULL, output, 1, started_at, peak_kib, NULL, NULL, NULL, NULL, NULL, NULL,"                 \
    " NULL, NULL, NULL, NULL, NULL FROM history"

struct cursor query_answers(struct db *db, struct puzzle filter)
{
    return query_with_filter(db, SELECT_ANSWERS " WHERE " PUZZLE_FILTER ORDER_BY_FILE, filter);
}

struct cursor query_answers_needing_attention(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db, SELECT_ANSWERS " WHERE " PUZZLE_FILTER " AND " NEEDS_ATTENTION ORDER_BY_FILE, filter);
}

#define SELECT_WRONG_ANSWERS_WHERE SELECT_ANSWERS " WHERE verdict = 'wrong' AND "

struct cursor query_wrong_answers(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db, SELECT_WRONG_ANSWERS_WHERE "present AND " PUZZLE_FILTER ORDER_BY_FILE, filter);
}

struct cursor query_wrong_answers_by_run(struct db *db, int64_t run_id)
{
    return (struct cursor){db, db_query(db,
                                        SELECT_WRONG_ANSWERS_WHERE
                                        "input = (SELECT input FROM runs WHERE id = ?1)",
                                        DB_VALUES(DB_INT(run_id)))};
}

/*
 * This scans a range of paths, since updating an index on `stem` for each new file would cost more.
 */
struct cursor query_wrong_answers_by_subject(struct db *db, const char *subject)
{
    const char *sql =
        SELECT_WRONG_ANSWERS_WHERE "file >= ?1 AND file < ?1 || '/' AND ?1 IN (file, stem)";
    return (struct cursor){db, db_query(db, sql, DB_VALUES(DB_TEXT(subject)))};
}

bool query_has_known_answers(struct db *db)
{
    return db_query_scalar(db, "SELECT 1 FROM files WHERE subject NOT NULL LIMIT 1", nullptr);
}

struct cursor query_finished_answers(struct db *db, const char *file)
{
    return (struct cursor){db,
                           db_query(db, SELECT_ANSWERS " WHERE file = ?1 AND finished_at NOT NULL",
                                    DB_VALUES(DB_TEXT(file)))};
}

struct cursor query_current_runs(struct db *db, const struct solver *solver)
{
    const char *sql =
        SELECT_HISTORY " WHERE solver = ?3 AND finished_at NOT NULL AND run IN ("
                       " SELECT run FROM answers WHERE (year, day, solver) = (?1, ?2, ?3))";
    struct puzzle puzzle = solver->build->puzzle;
    return (struct cursor){
        db, db_query(db, sql,
                     DB_VALUES(DB_INT(puzzle.year), DB_INT(puzzle.day), DB_TEXT(solver->name)))};
}

struct cursor query_history(struct db *db, struct puzzle filter, int64_t after_run_id)
{
    const char *sql = SELECT_HISTORY " WHERE " PUZZLE_FILTER " AND run > ?3 ORDER BY run LIMIT 256";
    return (struct cursor){
        db, db_query(db, sql,
                     DB_VALUES(DB_INT(filter.year), DB_INT(filter.day), DB_INT(after_run_id)))};
}

bool cursor_read_run(struct cursor *cursor, struct run_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->file = column_read_text(&reader);
    row->puzzle = column_read_puzzle(&reader);
    row->solver = column_read_text(&reader);
    row->build = column_read_text(&reader);
    row->params = column_read_text(&reader);
    row->status = status_parse(column_read_text(&reader));
    row->parts[0] = column_read_text(&reader);
    row->parts[1] = column_read_text(&reader);
    row->message = column_read_text(&reader);
    row->finished_at = column_read_text(&reader);
    row->input_sha256 = column_read_text(&reader);
    row->solve_ns = column_read_int(&reader);
    row->run = column_read_int(&reader);
    row->title = column_read_text(&reader);
    row->output = column_read_text(&reader);
    row->present = column_read_int(&reader);
    row->started_at = column_read_text(&reader);
    row->peak_kib = column_read_int(&reader);
    for (size_t part = 0; part < MAX_PARTS; part++) {
        row->expected[part] = column_read_text(&reader);
        row->known_answer_files[part] = column_read_text(&reader);
    }
    row->verdict = verdict_parse(column_read_text(&reader));
    row->known_answers_error = column_read_text(&reader);
    row->bundled = column_read_int(&reader);
    row->size = column_read_int(&reader);
    row->bundled_ns = column_read_int(&reader);
    row->is_invalid_input = column_read_int(&reader);
    row->input_unread = column_read_int(&reader);
    return true;
}

#define SELECT_DISAGREEMENTS_WHERE                                                                 \
    "SELECT file, year, day, part, solver_a, answer_a, status_a, solver_b, answer_b, status_b"     \
    " FROM judged_disagreements WHERE "
#define ORDER_BY_PART " ORDER BY year, day, file, part, solver_a, solver_b"

struct cursor query_disagreements(struct db *db, struct puzzle filter)
{
    return query_with_filter(db, SELECT_DISAGREEMENTS_WHERE PUZZLE_FILTER ORDER_BY_PART, filter);
}

struct cursor query_unresolved_disagreements(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db, SELECT_DISAGREEMENTS_WHERE "is_unresolved AND present AND " PUZZLE_FILTER ORDER_BY_PART,
        filter);
}

struct cursor query_unresolved_disagreements_by_file(struct db *db, const char *file)
{
    const char *sql = SELECT_DISAGREEMENTS_WHERE "is_unresolved AND file = ?1";
    return (struct cursor){db, db_query(db, sql, DB_VALUES(DB_TEXT(file)))};
}

struct cursor query_unresolved_disagreements_by_run(struct db *db, int64_t run_id)
{
    const char *sql =
        SELECT_DISAGREEMENTS_WHERE "is_unresolved AND ?1 IN (run_a, run_b)"
                                   " AND input = (SELECT input FROM runs WHERE id = ?1)";
    return (struct cursor){db, db_query(db, sql, DB_VALUES(DB_INT(run_id)))};
}

bool cursor_read_disagreement(struct cursor *cursor, struct disagreement_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->file = column_read_text(&reader);
    row->puzzle = column_read_puzzle(&reader);
    row->part = (int)column_read_int(&reader);
    for (size_t i = 0; i < LENGTH(row->solvers); i++) {
        row->solvers[i].solver = column_read_text(&reader);
        row->solvers[i].answer = column_read_text(&reader);
        row->solvers[i].status = status_parse(column_read_text(&reader));
    }
    return true;
}

struct cursor query_status_counts(struct db *db, struct puzzle filter)
{
    return query_with_filter(db,
                             "SELECT status, count(*) AS count, " IS_IN_PROGRESS
                             " FROM answers WHERE " PUZZLE_FILTER " AND (present OR " IS_IN_PROGRESS
                             ") GROUP BY status ORDER BY count DESC, status",
                             filter);
}

struct cursor query_verdict_counts(struct db *db, struct puzzle filter)
{
    return query_with_filter(
        db,
        "SELECT verdict, count(*), 0 FROM answers WHERE " PUZZLE_FILTER
        " AND present AND verdict NOT NULL GROUP BY verdict ORDER BY verdict DESC",
        filter);
}

bool cursor_read_count(struct cursor *cursor, struct count_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->status = column_read_text(&reader);
    row->count = column_read_int(&reader);
    row->in_progress = column_read_int(&reader);
    return true;
}

struct file_counts query_file_counts(struct db *db, struct puzzle filter)
{
    struct cursor cursor = query_with_filter(
        db,
        "SELECT count(DISTINCT file),"
        " count(DISTINCT file) FILTER (WHERE status = 'solved' AND verdict IS NOT 'wrong'),"
        " count(DISTINCT file) FILTER (WHERE " IS_IN_PROGRESS "),"
        " count(DISTINCT file) FILTER (WHERE verdict = 'wrong'),"
        " count(DISTINCT file) FILTER (WHERE " NEEDS_ATTENTION ")"
        " FROM judged_answers WHERE present AND " PUZZLE_FILTER,
        filter);
    struct file_counts counts = {0};
    for (struct column_reader reader; cursor_step(&cursor, &reader);) {
        counts.total = column_read_int(&reader);
        counts.solved = column_read_int(&reader);
        counts.in_progress = column_read_int(&reader);
        counts.wrong = column_read_int(&reader);
        counts.needing_attention = column_read_int(&reader);
    }
    return counts;
}

struct cursor query_inputs(struct db *db, struct puzzle filter, int max_per_puzzle)
{
    const char *sql =
        "SELECT file, year, day FROM ("
        " SELECT min(file) AS file, year, day,"
        "  row_number() OVER (PARTITION BY year, day ORDER BY max(run) DESC) AS position"
        " FROM answers WHERE " PUZZLE_FILTER
        " AND status IN ('solved', 'partial') AND params = '{}'"
        " GROUP BY year, day, input_sha256) WHERE position <= ?3 ORDER BY position, year, day";
    return (struct cursor){
        db, db_query(db, sql,
                     DB_VALUES(DB_INT(filter.year), DB_INT(filter.day), DB_INT(max_per_puzzle)))};
}

bool cursor_read_input(struct cursor *cursor, struct input_row *row)
{
    struct column_reader reader;
    if (!cursor_step(cursor, &reader))
        return false;
    row->file = column_read_text(&reader);
    row->puzzle = column_read_puzzle(&reader);
    return true;
}

char *query_input_text(struct db *db, const char *file)
{
    return query_text(db, "SELECT text FROM files JOIN inputs ON inputs.id = input WHERE path = ?1",
                      DB_VALUES(DB_TEXT(file)));
}

char *query_run_message(struct db *db, int64_t run_id)
{
    return query_text(db, "SELECT message FROM history WHERE run = ?1", DB_VALUES(DB_INT(run_id)));
}

char *query_inbox(struct db *db)
{
    return query_text(db, "SELECT value FROM facts WHERE name = 'inbox'", nullptr);
}

char *query_config(struct db *db)
{
    return query_text(db, "SELECT nullif(value, '') FROM facts WHERE name = 'config'", nullptr);
}

int64_t query_unread_count(struct db *db)
{
    return db_query_scalar(db, "SELECT value FROM facts WHERE name = 'unread'", nullptr);
}

char *query_rescan_cause(struct db *db)
{
    return query_text(db, "SELECT nullif(value, '') FROM facts WHERE name = 'rescan_cause'",
                      nullptr);
}
