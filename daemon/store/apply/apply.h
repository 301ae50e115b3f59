/*
 * The SQL for each kind of change that the daemon makes. These functions run inside the writer's
 * transaction, and add any follow-up to `work`. They are defined in apply_catalog.c, apply_file.c
 * and apply_run.c.
 */
#ifndef STORE_APPLY_APPLY_H
#define STORE_APPLY_APPLY_H

#include "store/query/pending_runs.h"
#include "store/records.h"
#include "store/schema.h"

/* The work that the daemon must do after a transaction is committed. */
struct post_commit_work {
    pending_file_list pending_files; /* files with pending runs that are not yet queued */
    bool has_pending_runs;           /* other files may have pending runs too */
    bool needs_rescan;               /* some files are marked for a recheck */
};

/*
 * Records the start of the daemon, and marks the runs that an earlier daemon left in progress as
 * interrupted. `program_digest` identifies this daemon's rules for paths and texts: if it has
 * changed, all files are marked for a recheck.
 */
void apply_start(struct db *db, const struct digest *program_digest, struct post_commit_work *work);

/* Stores `activity` for adventctl to read. */
void apply_activity(struct db *db, struct activity activity);

/*
 * Replaces the stored solvers, problems and warnings with those of `catalog`. `reverted` is nullptr
 * or has one element per solver, which is set to whether that solver has switched to a variant that
 * was active before.
 */
void apply_catalog(struct db *db, const struct catalog *catalog, bool *reverted,
                   struct post_commit_work *work);

/* Inserts or updates the row of `file`. Returns whether its rows in the views have changed. */
bool apply_file(struct db *db, const struct file_record *file, struct post_commit_work *work);

/*
 * Records that the file at `path` was deleted. Its row is kept, as not present, if it has runs and
 * the file was not renamed.
 */
void apply_deletion(struct db *db, const char *path);

/* Inserts or updates the row of `run`. Returns its ID, or 0 if its key already has a result. */
int64_t apply_run(struct db *db, const struct run_record *run, struct post_commit_work *work);

/* Returns the ID of the variant of `solver` in the table `methods`, and inserts it if missing. */
int64_t apply_solver_variant(struct db *db, const struct solver *solver);

/*
 * Returns the ID of the input with `digest`, and inserts it with `text` if it is missing. Sets
 * `*existed` to whether the row was already there.
 */
int64_t apply_input(struct db *db, const struct digest *digest, const char *text, bool *existed);

/* An SQL condition on `runs`: a current failure whose limits differ from its solver's. */
#define FAILED_UNDER_OTHER_LIMITS                                                                  \
    CURRENT_FAILURE " AND EXISTS (SELECT 1 FROM solvers s WHERE s.method = runs.method"            \
                    " AND (s.timeout_ms, s.memory) IS NOT (runs.timeout_ms, runs.memory))"

#endif
