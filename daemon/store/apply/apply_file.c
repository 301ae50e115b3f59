/* Stores files and their texts. A text is kept while any row of `files` references it. */
#include "store/apply/apply.h"

#include "base/clock.h"
#include "base/utf8.h"
#include "store/schema.h"

int64_t apply_input(struct db *db, const struct digest *digest, const char *text, bool *existed)
{
    int64_t id = db_query_scalar(db, "SELECT id FROM inputs WHERE sha256 = ?1",
                                 DB_VALUES(DB_TEXT(digest->hex)));
    *existed = id != 0;
    if (id)
        return id;
    db_execute(db, "INSERT INTO inputs (sha256, text) VALUES (?1, ?2)",
               DB_VALUES(DB_TEXT(digest->hex), DB_TEXT(text)));
    return sqlite3_last_insert_rowid(db->handle);
}

static bool is_input_referenced(struct db *db, int64_t input_id)
{
    return db_query_scalar(db, "SELECT 1 FROM files WHERE input = ?1 LIMIT 1",
                           DB_VALUES(DB_INT(input_id)));
}

/*
 * If the input has runs, its row is kept with an empty text, so that those runs are still current
 * if the same text is added again.
 */
static void delete_text_if_unreferenced(struct db *db, int64_t input_id)
{
    const struct db_value *values = DB_VALUES(DB_INT(input_id));
    if (!input_id || is_input_referenced(db, input_id))
        return;
    if (db_query_scalar(db, "SELECT 1 FROM runs WHERE input = ?1 LIMIT 1", values))
        db_execute(db, "UPDATE inputs SET text = '' WHERE id = ?1", values);
    else
        db_execute(db, "DELETE FROM inputs WHERE id = ?1", values);
}

static int64_t get_file_input_id(struct db *db, const char *path)
{
    return db_query_scalar(db, "SELECT input FROM files WHERE path = ?1", DB_VALUES(DB_TEXT(path)));
}

#define HAS_SAME_IDENTITY "(inode, size, mtime_ns, sha256) = (?1, ?2, ?3, ?4)"

/*
 * A rename appears as a deleted file and a new file with the same inode, size, mtime and digest.
 * They may be reported in either order, or across a restart, and the old row is deleted once both
 * are recorded. Returns whether `file` is already stored under any path, and if so sets `*input_id`
 * to the input of the deleted row, or to 0 if there is none.
 */
static bool resolve_rename(struct db *db, const struct file_record *file, int64_t *input_id)
{
    const struct db_value *identity =
        DB_VALUES(DB_INT(file->metadata.inode), DB_INT(file->metadata.size),
                  DB_INT(file->metadata.mtime_ns), DB_TEXT(file->read_result.sha256.hex));
    bool existed =
        db_query_scalar(db, "SELECT 1 FROM files WHERE " HAS_SAME_IDENTITY " LIMIT 1", identity);
    if (existed)
        *input_id = db_query_scalar(
            db, "DELETE FROM files WHERE " HAS_SAME_IDENTITY " AND NOT present RETURNING input",
            identity);
    return existed;
}

#define FILE_COLUMNS                                                                               \
    "present, inode, size, mtime_ns, ctime_ns, sha256, input, year, day, status, message,"         \
    " subject, known1, known2, suggestion"
#define FILE_VALUES "1, ?4, ?5, ?6, ?7, nullif(?8, ''), ?9, ?10, ?11, ?12, ?13, ?15, ?16, ?17, ?18"

/*
 * Inserts or updates the row of `path`. Returns whether any column changed, other than the internal
 * flags `recheck` and `recognized`.
 */
static bool upsert_file(struct db *db, const char *path, const struct file_record *file,
                        int64_t input_id, bool recheck)
{
    const struct read_result *read_result = &file->read_result;
    const struct known_answers *answers = &file->known_answers;
    struct clock_text now = clock_format_iso(clock_get_realtime_ns());
    AUTO_FREE char *subject = known_answers_get_subject(path);
    const struct db_value *values = DB_VALUES(
        DB_TEXT(path), DB_INT(recheck), DB_INT(file->depends_on_recognizers),
        DB_INT(file->metadata.inode), DB_INT(file->metadata.size), DB_INT(file->metadata.mtime_ns),
        DB_INT(file->metadata.ctime_ns), DB_TEXT(read_result->sha256.hex), DB_INT_OR_NULL(input_id),
        DB_INT_OR_NULL(file->puzzle.year), DB_INT_OR_NULL(file->puzzle.day),
        DB_TEXT(subject ? "known" : status_get_name(read_result->status)),
        DB_TEXT(subject ? answers->error_message : read_result->message), DB_TEXT(now.text),
        DB_TEXT(subject), DB_TEXT(answers->parts[0]), DB_TEXT(answers->parts[1]),
        DB_TEXT(file->suggestion));
    bool changed = db_execute(
        db,
        "INSERT INTO files (path, recheck, recognized, " FILE_COLUMNS ", seen_at, stem)"
        " VALUES (?1, ?2, ?3, " FILE_VALUES ", ?14, known_stem(?1))"
        " ON CONFLICT (path) DO UPDATE SET (recheck, recognized, " FILE_COLUMNS ", seen_at)"
        " = (?2, ?3, " FILE_VALUES ", ?14) WHERE (" FILE_COLUMNS ") IS NOT (" FILE_VALUES ")",
        values);
    if (!changed)
        db_execute(
            db,
            "UPDATE files SET (recheck, recognized) = (?2, ?3) WHERE path = ?1 AND (recheck, "
            "recognized) != (?2, ?3)",
            values);
    return changed;
}

/* Returns whether the row of `file` is to be marked for a recheck. */
static bool needs_recheck(const struct file_record *file)
{
    return file->recheck || file->outdated;
}

static bool apply_present_file(struct db *db, const char *path, const struct file_record *file,
                               struct post_commit_work *work)
{
    const struct input *input = file->read_result.input;
    int64_t replaced_input_id = get_file_input_id(db, path);
    bool existed = false; /* a new input has no runs to update */
    int64_t input_id = input ? apply_input(db, &input->digest, input->text, &existed) : 0;
    if (existed && !is_input_referenced(db, input_id))
        db_execute(db, "UPDATE inputs SET text = ?2 WHERE id = ?1",
                   DB_VALUES(DB_INT(input_id), DB_TEXT(input->text)));
    int64_t renamed_input_id = 0;
    bool written = !resolve_rename(db, file, &renamed_input_id) || file->written;
    if (written && existed)
        work->has_pending_runs |=
            db_execute(db,
                       "UPDATE runs INDEXED BY runs_unsettled SET stands = 0 WHERE "
                       "input = ?1 AND " CURRENT_FAILURE,
                       DB_VALUES(DB_INT(input_id))) > 0;
    bool changed = upsert_file(db, path, file, input_id, needs_recheck(file));
    delete_text_if_unreferenced(db, replaced_input_id);
    delete_text_if_unreferenced(db, renamed_input_id);
    return changed;
}

/*
 * Reidentifies a deleted file. Its text is kept even if it no longer matches any puzzle, since the
 * database has the only copy.
 */
static bool apply_deleted_file(struct db *db, const char *path, const struct file_record *file)
{
    int64_t input_id =
        db_query_scalar(db,
                        "SELECT input FROM files JOIN inputs i ON i.id = input WHERE (path, "
                        "i.sha256) = (?1, ?2) AND NOT present",
                        DB_VALUES(DB_TEXT(path), DB_TEXT(file->read_result.input->digest.hex)));
    if (!input_id)
        return false;
    const struct db_value *values = DB_VALUES(
        DB_TEXT(path), DB_INT_OR_NULL(file->puzzle.year), DB_INT_OR_NULL(file->puzzle.day),
        DB_TEXT(file->read_result.message), DB_INT(needs_recheck(file)),
        DB_INT(file->depends_on_recognizers), DB_TEXT(file->suggestion));
    bool changed = db_query_scalar(db,
                                   "SELECT (year, day, message, suggestion) IS NOT (?2, ?3, ?4, "
                                   "?7) FROM files WHERE path = ?1",
                                   values);
    db_execute(db,
               "UPDATE files SET (year, day, message, recheck, recognized, suggestion)"
               " = (?2, ?3, ?4, ?5, ?6, ?7) WHERE path = ?1",
               values);
    return changed;
}

bool apply_file(struct db *db, const struct file_record *file, struct post_commit_work *work)
{
    AUTO_FREE char *path = utf8_escape_string(file->path, ESCAPE_PATH);
    bool changed = file->deleted ? apply_deleted_file(db, path, file)
                                 : apply_present_file(db, path, file, work);
    work->needs_rescan |= file->outdated;
    if (changed && !file->in_queue)
        pending_runs_check_file(db, path, &work->pending_files);
    return changed;
}

void apply_deletion(struct db *db, const char *path)
{
    AUTO_FREE char *escaped_path = utf8_escape_string(path, ESCAPE_PATH);
    const struct db_value *values = DB_VALUES(DB_TEXT(escaped_path));
    int64_t input_id = get_file_input_id(db, escaped_path);
    db_execute(db,
               "DELETE FROM files WHERE path = ?1 AND present AND ("
               " NOT EXISTS (SELECT 1 FROM runs r JOIN methods m ON m.id = r.method"
               "  WHERE (r.input, m.year, m.day) = (files.input, files.year, files.day))"
               " OR EXISTS (SELECT 1 FROM files other WHERE other.present AND other.id != files.id"
               "  AND (other.inode, other.size, other.mtime_ns, other.sha256)"
               "  = (files.inode, files.size, files.mtime_ns, files.sha256)))",
               values);
    db_execute(db, "UPDATE files SET present = 0 WHERE path = ?1 AND present", values);
    delete_text_if_unreferenced(db, input_id);
}
