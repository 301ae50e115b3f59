#include "store/query/pending_runs.h"

#include "base/path.h"
#include "catalog/solver.h"

#include <stdio.h>
#include <string.h>

enum { MAX_FILES_PER_PAGE = 1024 };

/* True if the solver `s` applies to the file `f`, and their key has no current run. */
#define SOLVER_IS_PENDING                                                                          \
    "f.input NOT NULL AND (s.year, s.day) = (f.year, f.day) AND NOT EXISTS ("                      \
    " SELECT 1 FROM runs r WHERE (r.input, r.method) = (f.input, s.method) AND r.stands)"

/* True if the text of the file `f` has an uninterrupted run as the same puzzle. */
#define HAS_EARLIER_RUN                                                                            \
    "EXISTS (SELECT 1 FROM runs r CROSS JOIN methods m ON m.id = r.method"                         \
    " WHERE (r.input, m.year, m.day) = (f.input, f.year, f.day) AND r.status != 'interrupted')"

/* Selects each path, and whether its runs are reruns, or NULL if it has no pending key. */
#define SELECT_FILE_STATES                                                                         \
    "SELECT path, iif(EXISTS (SELECT 1 FROM solvers s WHERE " SOLVER_IS_PENDING                    \
    "), " HAS_EARLIER_RUN ", NULL) FROM files f"

/*
 * Appends the file in `row` to `files`, and returns the new element. Returns nullptr if the file
 * has no pending key.
 */
static struct pending_file *append_if_pending(sqlite3_stmt *row, pending_file_list *files)
{
    if (!db_get_text(row, 1))
        return nullptr;
    ARRAY_PUSH(files, (struct pending_file){string_copy(db_get_text(row, 0)), db_get_int(row, 1)});
    return &files->items[files->count - 1];
}

void pending_runs_check_file(struct db *db, const char *file, pending_file_list *files)
{
    sqlite3_stmt *row =
        db_query(db, SELECT_FILE_STATES " WHERE path = ?1", DB_VALUES(DB_TEXT(file)));
    while (db_step(db, row))
        append_if_pending(row, files);
}

/* Loads the solver keys, digest and text of `pending`. Returns their estimated size in bytes. */
static size_t load_run_data(struct db *db, struct pending_file *pending)
{
    const struct db_value *values = DB_VALUES(DB_TEXT(pending->file));
    sqlite3_stmt *row = db_query(
        db,
        "SELECT m.year, m.day, m.build, m.params FROM files f CROSS JOIN solvers s"
        " CROSS JOIN methods m ON m.id = s.method WHERE f.path = ?1 AND " SOLVER_IS_PENDING,
        values);
    while (db_step(db, row))
        ARRAY_PUSH(&pending->solver_keys,
                   solver_format_key(
                       (struct puzzle){(unsigned)db_get_int(row, 0), (unsigned)db_get_int(row, 1)},
                       db_get_text(row, 2), db_get_text(row, 3)));

    row = db_query(
        db,
        "SELECT f.sha256, i.text FROM files f JOIN inputs i ON i.id = f.input WHERE f.path = ?1",
        values);
    while (db_step(db, row)) {
        snprintf(pending->sha256.hex, sizeof pending->sha256.hex, "%s", db_get_text(row, 0));
        pending->input = input_new(db_get_text(row, 1), strlen(db_get_text(row, 1)), nullptr);
    }
    return pending->input ? pending_runs_estimate_bytes(pending->input, pending->solver_keys.count)
                          : 0;
}

/* A page scans at most MAX_FILES_PER_PAGE files, so that other queries are not starved. */
void pending_runs_read_page(struct db *db, struct pending_page *page)
{
    bool top_level_only = page->directory && !*page->directory;
    AUTO_FREE char *upper_bound = path_get_upper_bound(page->directory ? page->directory : "");
    char *next_start = nullptr;
    size_t loaded_bytes = 0;
    sqlite3_stmt *row =
        db_query(db, SELECT_FILE_STATES " WHERE path >= ?1 AND path < ?2 ORDER BY path",
                 DB_VALUES(DB_TEXT(page->start_path), DB_TEXT(upper_bound)));
    for (size_t scanned_count = 0; !next_start && db_step(db, row); scanned_count++) {
        const char *file = db_get_text(row, 0);
        if (scanned_count == MAX_FILES_PER_PAGE || loaded_bytes > page->available_bytes) {
            next_start = string_copy(file);
            sqlite3_reset(row);
        } else if (!top_level_only || !strchr(file, '/')) {
            struct pending_file *pending = append_if_pending(row, &page->files);
            if (pending && page->directory && pending->rerun == page->reruns)
                loaded_bytes += load_run_data(db, pending);
        }
    }
    if (db->error) {
        pending_file_list_free(&page->files);
        free(next_start);
    } else {
        string_assign(&page->start_path, next_start);
    }
}

void pending_file_list_free(pending_file_list *files)
{
    for (size_t i = 0; i < files->count; i++) {
        free(files->items[i].file);
        input_release(files->items[i].input);
        string_list_free(&files->items[i].solver_keys);
    }
    free(files->items);
    *files = (pending_file_list){0};
}
