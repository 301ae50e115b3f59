#include "store/query/lookup.h"

#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "store/open.h"

#include <pthread.h>
#include <string.h>

/*
 * Long scans release the mutex after each page, so that they do not delay the lookup of a new file.
 */
enum { ROWS_PER_PAGE = 1024, BUSY_TIMEOUT_MS = 100 };

struct lookup {
    pthread_mutex_t mutex;
    struct db db;
};

struct lookup *lookup_open(const char *path, char **error)
{
    struct lookup *lookup = NEW(struct lookup);
    *error = store_open_reader(&lookup->db, path);
    if (*error) {
        free(lookup);
        return nullptr;
    }
    sqlite3_busy_timeout(lookup->db.handle, BUSY_TIMEOUT_MS);
    pthread_mutex_init(&lookup->mutex, nullptr);
    return lookup;
}

void lookup_close(struct lookup *lookup)
{
    db_close(&lookup->db);
    pthread_mutex_destroy(&lookup->mutex);
    free(lookup);
}

static struct db *lock_connection(struct lookup *lookup)
{
    pthread_mutex_lock(&lookup->mutex);
    return &lookup->db;
}

/* Clears any error and unlocks the connection. Returns whether there was no error. */
static bool unlock_connection(struct lookup *lookup)
{
    bool succeeded = !lookup->db.error;
    db_roll_back(&lookup->db);
    pthread_mutex_unlock(&lookup->mutex);
    return succeeded;
}

bool lookup_is_new_text(struct lookup *lookup, const struct input *input)
{
    bool exists = db_query_scalar(lock_connection(lookup), "SELECT 1 FROM inputs WHERE sha256 = ?1",
                                  DB_VALUES(DB_TEXT(input->digest.hex)));
    return unlock_connection(lookup) && !exists;
}

struct unchanged_row lookup_find_unchanged_row(struct lookup *lookup, const char *path,
                                               struct file_metadata metadata)
{
    AUTO_FREE char *escaped_path = utf8_escape_string(path, ESCAPE_PATH);
    struct unchanged_row result = {0};
    struct db *db = lock_connection(lookup);
    sqlite3_stmt *row =
        db_query(db,
                 "SELECT id, recheck FROM files WHERE path = ?1 AND present"
                 " AND (inode, size, mtime_ns, ctime_ns) = (?2, ?3, ?4, ?5)"
                 " AND NOT (recheck AND status IS 'waiting')",
                 DB_VALUES(DB_TEXT(escaped_path), DB_INT(metadata.inode), DB_INT(metadata.size),
                           DB_INT(metadata.mtime_ns), DB_INT(metadata.ctime_ns)));
    while (db_step(db, row))
        result = (struct unchanged_row){db_get_int(row, 0), db_get_int(row, 1)};
    unlock_connection(lookup);
    return result;
}

struct input *lookup_get_recheck_input(struct lookup *lookup, const char *path)
{
    AUTO_FREE char *escaped_path = utf8_escape_string(path, ESCAPE_PATH);
    struct input *input = nullptr;
    struct db *db = lock_connection(lookup);
    sqlite3_stmt *row = db_query(
        db, "SELECT text FROM files JOIN inputs ON inputs.id = input WHERE path = ?1 AND recheck",
        DB_VALUES(DB_TEXT(escaped_path)));
    while (db_step(db, row))
        input = input_new(db_get_text(row, 0), strlen(db_get_text(row, 0)), nullptr);
    unlock_connection(lookup);
    return input;
}

bool lookup_visit_files(struct lookup *lookup, const char *directory, row_visitor *visit,
                        void *context)
{
    AUTO_FREE char *next_start = utf8_escape_string(directory, ESCAPE_PATH);
    AUTO_FREE char *upper_bound = path_get_upper_bound(next_start);
    bool succeeded = true;
    for (size_t row_count = ROWS_PER_PAGE; succeeded && row_count == ROWS_PER_PAGE;) {
        AUTO_FREE char *page_start = string_copy(next_start);
        struct db *db = lock_connection(lookup);
        sqlite3_stmt *row =
            db_query(db,
                     "SELECT id, path, present FROM files WHERE path >= ?1 AND path < ?2"
                     " AND (present OR recheck) ORDER BY path LIMIT ?3",
                     DB_VALUES(DB_TEXT(page_start), DB_TEXT(upper_bound), DB_INT(ROWS_PER_PAGE)));
        for (row_count = 0; db_step(db, row); row_count++) {
            AUTO_FREE char *path = utf8_unescape_path(db_get_text(row, 1));
            if (path_is_within(path, directory))
                visit(context, db_get_int(row, 0), path, db_get_int(row, 2));
            if (row_count + 1 == ROWS_PER_PAGE)
                string_assign(&next_start, string_format("%s\1", db_get_text(row, 1)));
        }
        succeeded = unlock_connection(lookup);
    }
    return succeeded;
}

bool lookup_read_pending_page(struct lookup *lookup, struct pending_page *page)
{
    pending_runs_read_page(lock_connection(lookup), page);
    return unlock_connection(lookup);
}

int64_t lookup_count_unsolved(struct lookup *lookup)
{
    int64_t count = db_query_scalar(
        lock_connection(lookup),
        "SELECT count(*) FROM answers WHERE present AND status != 'solved'", nullptr);
    return unlock_connection(lookup) ? count : -1;
}
