/*
 * Opens the database, either as its single exclusive connection or as one of any number of
 * read-only connections.
 *
 * The exclusive connection holds a lock on the first byte of the file, far from the bytes that
 * SQLite locks. The lock belongs to the open file description, so it is released however the
 * process exits, and a reader can test for the lock without acquiring it.
 */
#ifndef STORE_OPEN_H
#define STORE_OPEN_H

#include "store/overwrite.h"

#define STORE_CORRUPT_MESSAGE                                                                      \
    "it is corrupt; restore a backup, or rename it so that adventd creates a new one"

struct exclusive_connection {
    struct db db;
    int lock_fd;
    struct overwrite_detector detector;
};

/*
 * Locks and opens the database at `path`, and creates or migrates it as needed. A database that is
 * in use, foreign, corrupt or too new is not modified. Returns nullptr on success, or an error
 * message that the caller frees. After an error, `connection` needs no closing.
 */
[[nodiscard]] char *store_open_exclusive(struct exclusive_connection *connection, const char *path);

/* Returns whether another file has been copied over the main file. */
bool store_is_overwritten(struct exclusive_connection *connection);

/*
 * Closes `connection` and releases its lock. Close the process's read-only connections first, since
 * closing any descriptor of a file releases all of the process's SQLite locks on that file.
 */
void store_close_exclusive(struct exclusive_connection *connection);

/*
 * Opens the database at `path` read-only, which needs no write permission on any file or directory.
 * An outdated schema is an error. Returns nullptr on success, or an error message that the caller
 * frees. After an error, `db` needs no closing.
 */
[[nodiscard]] char *store_open_reader(struct db *db, const char *path);

/*
 * Works like store_open_reader(), but accepts an outdated schema. `db` is then connected to a
 * migrated temporary copy, which does not reflect later changes to `path`.
 */
[[nodiscard]] char *store_open_any_release(struct db *db, const char *path);

/*
 * Returns whether a daemon holds the exclusive lock on `path`. This opens and closes the file, so
 * call it only while the process has no connection to that database.
 */
bool store_is_locked(const char *path);

#endif
