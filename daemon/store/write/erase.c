#include "store/write/erase.h"

#include "base/strings.h"
#include "store/open.h"
#include "store/scrub.h"

#include <unistd.h>

/*
 * `runs.file` is the path of the file that first caused the run, and that file may since have been
 * renamed or replaced. A run matches the glob ?1 if that path matches, or if a matching file has
 * its input and the path is no longer in `files`. If a remaining file has the same input, the run
 * is reassigned to that file instead of being deleted.
 */
#define RUN_MATCHES_GLOB                                                                           \
    "(file GLOB ?1 OR (input IN (SELECT input FROM files WHERE path GLOB ?1)"                      \
    " AND file NOT IN (SELECT path FROM files)))"
#define FROM_REMAINING_FILES "FROM files f WHERE f.input = runs.input AND f.path NOT GLOB ?1"

static void erase_matching_rows(struct db *db, const char *glob, struct erase_counts *counts)
{
    const struct db_value *values = DB_VALUES(DB_TEXT(glob));
    db_execute_script(db, "PRAGMA secure_delete = ON; BEGIN IMMEDIATE");
    counts->run_count = db_execute(db,
                                   "DELETE FROM runs WHERE " RUN_MATCHES_GLOB
                                   " AND NOT EXISTS (SELECT 1 " FROM_REMAINING_FILES ")",
                                   values);
    db_execute(db,
               "UPDATE runs SET (file, sha256) = (SELECT f.path, f.sha256 " FROM_REMAINING_FILES
               " LIMIT 1)"
               " WHERE " RUN_MATCHES_GLOB,
               values);
    counts->file_count = db_execute(db, "DELETE FROM files WHERE path GLOB ?1", values);
    counts->input_count =
        db_execute(db,
                   "DELETE FROM inputs"
                   " WHERE NOT EXISTS (SELECT 1 FROM files WHERE input = inputs.id)"
                   " AND NOT EXISTS (SELECT 1 FROM runs WHERE input = inputs.id)",
                   nullptr);
    db_execute_script(db, "COMMIT");
}

char *store_erase_files(const char *database_path, const char *glob, struct erase_counts *counts)
{
    if (access(database_path, F_OK) != 0)
        return string_format("there is no database at %s", database_path);
    struct exclusive_connection connection;
    char *error = store_open_exclusive(&connection, database_path);
    if (error)
        return error;
    erase_matching_rows(&connection.db, glob, counts);
    if (!scrub_database(&connection.db))
        error = string_format("the rows are erased, but their data remains in %s because a reader "
                              "has an open transaction; close the reader and repeat this command",
                              database_path);
    else if (connection.db.error)
        error = string_format("cannot erase from %s: %s", database_path, connection.db.error);
    store_close_exclusive(&connection);
    return error;
}
