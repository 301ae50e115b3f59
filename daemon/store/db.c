#include "store/db.h"

#include "base/strings.h"

#include <string.h>

/* Returns whether `result` is a success code. Otherwise records it, if it is the first error. */
static bool check_result(struct db *db, int result)
{
    if (result == SQLITE_OK || result == SQLITE_ROW || result == SQLITE_DONE)
        return true;
    if (!db->error) {
        db->error_code = result & 0xFF;
        bool is_system_error = db->error_code == SQLITE_IOERR || db->error_code == SQLITE_CANTOPEN;
        int system_errno = is_system_error ? sqlite3_system_errno(db->handle) : 0;
        db->error = system_errno ? string_format("%s (%s)", sqlite3_errmsg(db->handle),
                                                 strerror(system_errno))
                                 : string_copy(sqlite3_errmsg(db->handle));
    }
    return false;
}

/* Disables memory statistics, which would lock a global mutex for every allocation. */
[[gnu::constructor]] static void configure_sqlite(void)
{
    sqlite3_config(SQLITE_CONFIG_MEMSTATUS, 0);
}

bool db_open(struct db *db, const char *path, int flags)
{
    *db = (struct db){0};
    return check_result(db,
                        sqlite3_open_v2(path, &db->handle, flags | SQLITE_OPEN_NOMUTEX, nullptr));
}

void db_close(struct db *db)
{
    for (size_t i = 0; i < db->prepared.count; i++)
        sqlite3_finalize(db->prepared.items[i].statement);
    free(db->prepared.items);
    sqlite3_close(db->handle);
    free(db->error);
    *db = (struct db){0};
}

static sqlite3_stmt *get_prepared_statement(struct db *db, const char *sql)
{
    for (size_t i = 0; i < db->prepared.count; i++)
        if (db->prepared.items[i].sql == sql)
            return db->prepared.items[i].statement;
    sqlite3_stmt *statement;
    if (!check_result(db, sqlite3_prepare_v3(db->handle, sql, -1, SQLITE_PREPARE_PERSISTENT,
                                             &statement, nullptr)))
        return nullptr;
    ARRAY_PUSH(&db->prepared, (struct db_prepared){sql, statement});
    return statement;
}

sqlite3_stmt *db_query(struct db *db, const char *sql, const struct db_value *values)
{
    sqlite3_stmt *statement = db->error ? nullptr : get_prepared_statement(db, sql);
    for (int i = 0; statement && values && i < sqlite3_bind_parameter_count(statement); i++)
        check_result(db,
                     values[i].is_number
                         ? sqlite3_bind_int64(statement, i + 1, values[i].number)
                         : sqlite3_bind_text(statement, i + 1, values[i].text, -1, SQLITE_STATIC));
    return statement;
}

bool db_step(struct db *db, sqlite3_stmt *statement)
{
    if (!statement)
        return false;
    int result = db->error ? SQLITE_DONE : sqlite3_step(statement);
    if (result == SQLITE_ROW)
        return true;
    check_result(db, result);
    sqlite3_reset(statement);
    sqlite3_clear_bindings(statement);
    return false;
}

const char *db_get_text(sqlite3_stmt *statement, int column)
{
    return (const char *)sqlite3_column_text(statement, column);
}

int64_t db_get_int(sqlite3_stmt *statement, int column)
{
    return sqlite3_column_int64(statement, column);
}

int64_t db_query_scalar(struct db *db, const char *sql, const struct db_value *values)
{
    int64_t value = 0;
    for (sqlite3_stmt *statement = db_query(db, sql, values); db_step(db, statement);)
        value = db_get_int(statement, 0);
    return value;
}

int db_execute(struct db *db, const char *sql, const struct db_value *values)
{
    db_query_scalar(db, sql, values);
    return db->error ? 0 : sqlite3_changes(db->handle);
}

void db_execute_script(struct db *db, const char *sql)
{
    if (!db->error)
        check_result(db, sqlite3_exec(db->handle, sql, nullptr, nullptr, nullptr));
}

void db_copy(struct db *db, struct db *source)
{
    sqlite3_backup *backup = sqlite3_backup_init(db->handle, "main", source->handle, "main");
    int result = backup ? sqlite3_backup_step(backup, -1) : sqlite3_errcode(db->handle);
    sqlite3_backup_finish(backup);
    check_result(db, result);
}

bool db_is_corrupt(const struct db *db)
{
    return db->error_code == SQLITE_CORRUPT || db->error_code == SQLITE_NOTADB;
}

bool db_has_permanent_error(const struct db *db)
{
    return db->error_code == SQLITE_TOOBIG || db->error_code == SQLITE_CONSTRAINT ||
           db->error_code == SQLITE_MISMATCH || db->error_code == SQLITE_RANGE ||
           db->error_code == SQLITE_ERROR;
}

void db_clear_error(struct db *db)
{
    string_assign(&db->error, nullptr);
    db->error_code = SQLITE_OK;
}

void db_roll_back(struct db *db)
{
    if (!sqlite3_get_autocommit(db->handle))
        sqlite3_exec(db->handle, "ROLLBACK", nullptr, nullptr, nullptr);
    db_clear_error(db);
}
