/*
 * The read queries behind the output of adventctl and the log.
 *
 * After a query_*() function returns a cursor, call the matching cursor_read_*() function until it
 * returns false. The strings of a row are valid until the next read, and are nullptr where the view
 * has NULL. An error is left in `db`. `filter` selects a year, or a year and a day; a
 * zero-initialized `filter` selects every puzzle.
 */
#ifndef STORE_QUERY_QUERY_H
#define STORE_QUERY_QUERY_H

#include "base/strings.h"
#include "catalog/catalog.h"
#include "store/db.h"
#include "store/rows.h"

struct cursor {
    struct db *db;
    sqlite3_stmt *rows;
};

/*
 * Begins a read transaction, so that all queries see the same state until `db` is closed. Close
 * `db` soon, since an open transaction blocks checkpoints.
 */
void query_begin_snapshot(struct db *db);

/* Returns a number that changes whenever the daemon commits. */
int64_t query_data_version(struct db *db);

/* Selects the rows of `answers` that match `filter`, ordered by puzzle, file and solver. */
struct cursor query_answers(struct db *db, struct puzzle filter);

/*
 * Selects the answers of present files that are neither solved nor in progress, that lack an
 * expected part, or whose known-answers file is invalid.
 */
struct cursor query_answers_needing_attention(struct db *db, struct puzzle filter);

/* Selects the answers of present files whose verdict is `wrong`. */
struct cursor query_wrong_answers(struct db *db, struct puzzle filter);

/* Selects the wrong answers, of any solver, on the same text as the run `run_id`. */
struct cursor query_wrong_answers_by_run(struct db *db, int64_t run_id);

/* Selects the wrong answers of the files whose path or stem is `subject`. */
struct cursor query_wrong_answers_by_subject(struct db *db, const char *subject);

/* Returns whether the database has any known-answers file. */
bool query_has_known_answers(struct db *db);

/* Selects the finished answers of `file`, which is an escaped path. */
struct cursor query_finished_answers(struct db *db, const char *file);

/* Selects the finished runs of the current build of `solver` on the current texts of files. */
struct cursor query_current_runs(struct db *db, const struct solver *solver);

/* Selects one page of the runs whose ID is greater than `after_run_id`, oldest first. */
struct cursor query_history(struct db *db, struct puzzle filter, int64_t after_run_id);

/* Reads the next `row` from any of the queries above. Returns false at the end. */
bool cursor_read_run(struct cursor *cursor, struct run_row *row);

/* Statistics for one build of a solver with one set of parameters. */
struct build_row {
    struct puzzle puzzle;
    const char *solver;
    const char *build;
    const char *params;
    const char *first_run_at;
    int64_t run_count;
    int64_t solved_count;
    int64_t answered_count; /* runs that answered at least one part */
    /* The median time of the solved runs, or else of the partial runs with an answer, or -1. */
    int64_t median_ns;
    /*
     * The time as a percentage of the previous build's, over the inputs on which both builds have
     * the same status and an answer to the same part, or -1.
     */
    int64_t percent_of_previous;
    int64_t ordinal; /* 1-based position among the solver's builds */
    int64_t build_count;
    bool current;
};

/* Selects the builds that have runs, ordered by puzzle, solver, parameters and first run. */
struct cursor query_builds(struct db *db, struct puzzle filter);
bool cursor_read_build(struct cursor *cursor, struct build_row *row);

/* Selects the rows of `disagreements` that match `filter`, ordered by puzzle, file and part. */
struct cursor query_disagreements(struct db *db, struct puzzle filter);

/*
 * These select the disagreements in which both solvers have an answer and no expected answer shows
 * which is right: on present files that match `filter`, on the escaped path `file`, or of one run.
 */
struct cursor query_unresolved_disagreements(struct db *db, struct puzzle filter);
struct cursor query_unresolved_disagreements_by_file(struct db *db, const char *file);
struct cursor query_unresolved_disagreements_by_run(struct db *db, int64_t run_id);

bool cursor_read_disagreement(struct cursor *cursor, struct disagreement_row *row);

struct solver_row {
    struct puzzle puzzle;
    const char *name;
    const char *title;
    const char *build;
    const char *origin;
    const char *params;     /* JSON, as in the views */
    const char *parameters; /* JSON: [{name, default, min, max, help}] */
    struct limits limits;
};

/* Selects the daemon's solvers that match `filter`, ordered by puzzle and name. */
struct cursor query_solvers(struct db *db, struct puzzle filter);
bool cursor_read_solver(struct cursor *cursor, struct solver_row *row);

/* The number of answers that have one status or verdict. */
struct count_row {
    const char *status;
    int64_t count;
    bool in_progress;
};

/*
 * Counts the answers by status, most frequent first. The answers of deleted files count only while
 * they are in progress.
 */
struct cursor query_status_counts(struct db *db, struct puzzle filter);

/*
 * Counts the answers of present files by verdict, with `wrong` first. The field `status` of each
 * row holds the verdict.
 */
struct cursor query_verdict_counts(struct db *db, struct puzzle filter);
bool cursor_read_count(struct cursor *cursor, struct count_row *row);

/* Counts of present files. A file counts in each field that applies to any of its solvers. */
struct file_counts {
    int64_t total;
    int64_t solved; /* excludes wrong answers */
    int64_t in_progress;
    int64_t wrong;
    int64_t needing_attention; /* see query_answers_needing_attention() */
};

struct file_counts query_file_counts(struct db *db, struct puzzle filter);

/* A file that was solved, fully or in part, with the default parameters. */
struct input_row {
    const char *file;
    struct puzzle puzzle;
};

/* Selects up to `max_per_puzzle` distinct inputs for each puzzle, most recently run first. */
struct cursor query_inputs(struct db *db, struct puzzle filter, int max_per_puzzle);
bool cursor_read_input(struct cursor *cursor, struct input_row *row);

/* Returns the stored text of `file`, or nullptr. The caller frees the result. */
char *query_input_text(struct db *db, const char *file);

/* Returns the message of a run, with any suggestion, or nullptr. The caller frees the result. */
char *query_run_message(struct db *db, int64_t run_id);

/* Returns the path of the daemon's inbox, or nullptr. The caller frees the result. */
char *query_inbox(struct db *db);

/* Returns the escaped path of the daemon's config file, or nullptr. The caller frees it. */
char *query_config(struct db *db);

/* Returns the last `unread_count` of struct activity that the daemon stored. */
int64_t query_unread_count(struct db *db);

/* Returns the last stored `rescan_cause`, or nullptr. The caller frees the result. */
char *query_rescan_cause(struct db *db);

/* Returns the warnings of the daemon's catalog. The caller frees the list. */
string_list query_warnings(struct db *db);

/* The reason why a configured solver cannot be used. */
struct problem_row {
    const char *origin;
    const char *message;
};

struct cursor query_problems(struct db *db);
bool cursor_read_problem(struct cursor *cursor, struct problem_row *row);

#endif
