#include "store/wal.h"

#include "base/strings.h"

#include <stdio.h>
#include <unistd.h>

enum {
    CHECKPOINT_BYTES = 4 << 20,
    IDLE_SIZE_LIMIT = 8 << 20,
    OVERSIZED_BYTES = 48 << 20, /* only a reader's open transaction lets the WAL grow this far */
};

struct wal {
    struct db *db;
    const struct database_files *files;
    int64_t page_size;
    int64_t used_bytes; /* after the latest commit; 0 if there was none since wal_maintain() */
    bool has_checkpointed;
};

static int64_t get_file_size(const struct database_files *files)
{
    struct stat status;
    return stat(files->files[DATABASE_WAL].path, &status) == 0 ? status.st_size : 0;
}

int64_t wal_get_oversized_bytes(const char *path)
{
    [[gnu::cleanup(database_files_free)]] struct database_files files =
        database_files_identify(path);
    int64_t size = get_file_size(&files);
    return size > OVERSIZED_BYTES ? size : 0;
}

/* Returns whether every frame was copied to the main file, which a reader can prevent. */
static bool run_checkpoint(struct db *db, int mode)
{
    int frame_count;
    int copied_count;
    int result = sqlite3_wal_checkpoint_v2(db->handle, nullptr, mode, &frame_count, &copied_count);
    return result == SQLITE_OK && copied_count == frame_count;
}

/* The TRUNCATE mode waits for readers in the busy handler, which would delay the next commit. */
static bool truncate_without_waiting(struct db *db)
{
    int64_t timeout_ms = db_query_scalar(db, "PRAGMA busy_timeout", nullptr);
    sqlite3_busy_timeout(db->handle, 0);
    bool truncated = run_checkpoint(db, SQLITE_CHECKPOINT_TRUNCATE);
    sqlite3_busy_timeout(db->handle, (int)timeout_ms);
    return truncated;
}

static int on_commit(void *context, sqlite3 *, const char *, int frame_count)
{
    struct wal *wal = context;
    wal->used_bytes = frame_count * wal->page_size;
    return SQLITE_OK;
}

/* The first checkpoint is due at once, to put this process's marker (overwrite.h) in the file. */
bool wal_maintain(struct wal *wal, bool truncate_early)
{
    int64_t size = get_file_size(wal->files);
    if (wal->used_bytes == 0 && size > (truncate_early ? IDLE_SIZE_LIMIT : OVERSIZED_BYTES))
        size = truncate_without_waiting(wal->db) ? 0 : size;
    else if (wal->used_bytes > (wal->has_checkpointed ? CHECKPOINT_BYTES : 0))
        wal->has_checkpointed |= run_checkpoint(wal->db, SQLITE_CHECKPOINT_PASSIVE);
    wal->used_bytes = 0;
    return size > OVERSIZED_BYTES;
}

struct wal *wal_open(struct db *db, const struct database_files *files)
{
    struct wal *wal = NEW(struct wal);
    *wal = (struct wal){db, files, db_query_scalar(db, "PRAGMA page_size", nullptr)};
    sqlite3_wal_hook(db->handle, on_commit, wal); /* replaces the automatic checkpoints */
    return wal;
}

/* SQLite would apply a leftover WAL to the next database at that path, and corrupt it. */
static void remove_wal_files(const struct database_files *files, bool keep_copy)
{
    const char *path = files->files[DATABASE_WAL].path;
    AUTO_FREE char *copy_path = string_format("%s.old", path);
    if (database_files_is_at_path(files, DATABASE_WAL) &&
        (!keep_copy || rename(path, copy_path) != 0))
        unlink(path);
    if (database_files_is_at_path(files, DATABASE_SHM))
        unlink(files->files[DATABASE_SHM].path);
}

void wal_close(struct wal *wal, bool overwritten)
{
    sqlite3_wal_hook(wal->db->handle, nullptr, nullptr);
    sqlite3_db_config(wal->db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    bool incomplete = !overwritten && !run_checkpoint(wal->db, SQLITE_CHECKPOINT_TRUNCATE);
    if (overwritten || !database_files_is_at_path(wal->files, DATABASE_MAIN))
        remove_wal_files(wal->files, incomplete);
    free(wal);
}
