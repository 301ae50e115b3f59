/*
 * An SQLite connection, which only one thread may use at a time.
 *
 * Prepared statements are cached by the address of their SQL text, so SQL must be a string constant
 * and values must be bound. Errors are sticky: after the first error, statements are skipped until
 * db_clear_error() or db_roll_back(), so a sequence of calls needs only one check of `error`, at
 * its end.
 */
#ifndef STORE_DB_H
#define STORE_DB_H

#include "base/memory.h"

#include <sqlite3.h>
#include <stdint.h>

struct db_prepared {
    const char *sql;
    sqlite3_stmt *statement;
};

struct db {
    sqlite3 *handle;
    ARRAY(struct db_prepared) prepared;
    char *error;    /* the message of the first error, or nullptr */
    int error_code; /* SQLite's primary result code for `error` */
};

/*
 * A value to bind to a parameter: ?1, ?2 and so on. `text` is not copied, so it must remain valid
 * while the statement is in use.
 */
struct db_value {
    const char *text;
    int64_t number;
    bool is_number;
};

#define DB_VALUES(...) ((const struct db_value[]){__VA_ARGS__})
#define DB_TEXT(string) ((struct db_value){.text = (string)}) /* nullptr binds NULL */
#define DB_INT(value) ((struct db_value){.number = (int64_t)(value), .is_number = true})
#define DB_INT_OR_NULL(value) db_make_int_or_null((int64_t)(value)) /* 0 binds NULL */

static inline struct db_value db_make_int_or_null(int64_t value)
{
    return (struct db_value){.number = value, .is_number = value != 0};
}

/*
 * Opens `path` with the SQLITE_OPEN_* `flags`. Returns false, and sets `db->error`, on failure. The
 * caller must call db_close() in either case.
 */
bool db_open(struct db *db, const char *path, int flags);
void db_close(struct db *db);

/*
 * Prepares `sql` and binds `values`, which may be nullptr if `sql` has no parameters. The result
 * belongs to `db`. It may be nullptr after an error, which db_step() accepts.
 */
sqlite3_stmt *db_query(struct db *db, const char *sql, const struct db_value *values);

/*
 * Advances `statement` to its next row. Returns false at the end or on error. The caller must
 * repeat the call until it returns false, which resets `statement`.
 */
bool db_step(struct db *db, sqlite3_stmt *statement);

/* Returns `column` of the current row, or nullptr for NULL. It is valid until the next step. */
const char *db_get_text(sqlite3_stmt *statement, int column);

/* Returns `column` of the current row as an integer, or 0 for NULL. */
int64_t db_get_int(sqlite3_stmt *statement, int column);

/* Runs `sql`, and returns the first column of its last row, or 0 if it has no rows. */
int64_t db_query_scalar(struct db *db, const char *sql, const struct db_value *values);

/* Runs an INSERT, UPDATE or DELETE. Returns the number of changed rows, or 0 on error. */
int db_execute(struct db *db, const char *sql, const struct db_value *values);

/* Runs all statements in `sql`, which has no parameters and need not be a constant. */
void db_execute_script(struct db *db, const char *sql);

/* Replaces the contents of `db` with the contents of `source`. An error is recorded in `db`. */
void db_copy(struct db *db, struct db *source);

/* Returns whether `db->error` means that the file is corrupt or is not a database. */
bool db_is_corrupt(const struct db *db);

/* Returns whether the statement that caused `db->error` would also fail on every retry. */
bool db_has_permanent_error(const struct db *db);

/* Clears the sticky error, and leaves any transaction open. */
void db_clear_error(struct db *db);

/* Rolls back any open transaction, and clears the sticky error. */
void db_roll_back(struct db *db);

#endif
