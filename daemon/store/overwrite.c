#include "store/overwrite.h"

#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* CHUNK_SIZE is a multiple of every page size, so that no marker spans two chunks. */
enum { CHUNK_SIZE = 64 << 10 };

/* The column `previous` omits this prefix, so that a search of the file matches only `latest`. */
#define MARKER_PREFIX "'marker:'"

enum search_result { SEARCH_FOUND, SEARCH_NOT_FOUND, SEARCH_READ_ERROR };

/* Searches `length` bytes at `offset` for either marker, and records a match in `detector`. */
static bool match_marker(struct overwrite_detector *detector, const char *bytes, size_t length,
                         off_t offset)
{
    const char *const markers[] = {detector->latest, detector->checkpointed};
    for (size_t i = 0; i < LENGTH(markers); i++) {
        const char *match =
            *markers[i] ? memmem(bytes, length, markers[i], strlen(markers[i])) : nullptr;
        if (match) {
            memmove(detector->checkpointed, markers[i], OVERWRITE_MARKER_SIZE);
            detector->offset = offset + (match - bytes);
            return true;
        }
    }
    return false;
}

static enum search_result search_file(struct overwrite_detector *detector)
{
    char chunk[CHUNK_SIZE];
    for (off_t offset = 0;; offset += CHUNK_SIZE) {
        ssize_t length = pread(detector->fd, chunk, sizeof chunk, offset);
        if (length <= 0)
            return length < 0 ? SEARCH_READ_ERROR : SEARCH_NOT_FOUND;
        if (match_marker(detector, chunk, (size_t)length, offset))
            return SEARCH_FOUND;
    }
}

/* The search is retried, since the checkpoint of a VACUUM can move the marker during it. */
static bool is_marker_missing(struct overwrite_detector *detector)
{
    char bytes[OVERWRITE_MARKER_SIZE];
    ssize_t length = pread(detector->fd, bytes, sizeof bytes, detector->offset);
    if (length > 0 && match_marker(detector, bytes, (size_t)length, detector->offset))
        return false;
    for (int attempt = 0; attempt < 2; attempt++)
        if (search_file(detector) != SEARCH_NOT_FOUND)
            return false;
    return true;
}

/* Leaves `marker` unchanged if `sql` returns no row. */
static void read_marker(struct db *db, const char *sql, char marker[OVERWRITE_MARKER_SIZE])
{
    for (sqlite3_stmt *row = db_query(db, sql, nullptr); db_step(db, row);)
        snprintf(marker, OVERWRITE_MARKER_SIZE, "%s", db_get_text(row, 0));
}

bool overwrite_detector_init(struct overwrite_detector *detector, struct db *db, int fd)
{
    *detector = (struct overwrite_detector){fd};
    read_marker(db, "SELECT latest FROM overwrite_marker", detector->latest);
    read_marker(
        db, "SELECT " MARKER_PREFIX " || previous FROM overwrite_marker WHERE previous NOT NULL",
        detector->checkpointed);
    return !overwrite_detector_is_triggered(detector);
}

/* After a rollback, `latest` still equals `checkpointed`, so the next transaction retries. */
void overwrite_detector_update(struct overwrite_detector *detector, struct db *db)
{
    db_execute(db,
               "UPDATE overwrite_marker SET previous = replace(latest, " MARKER_PREFIX ", ''),"
               " latest = " MARKER_PREFIX " || hex(randomblob(16)) WHERE latest = ?1",
               DB_VALUES(DB_TEXT(detector->checkpointed)));
    read_marker(db, "SELECT latest FROM overwrite_marker", detector->latest);
}

/* Between the migration and its first checkpoint, the main file has no marker to compare. */
bool overwrite_detector_is_triggered(struct overwrite_detector *detector)
{
    return is_marker_missing(detector) && *detector->checkpointed;
}
