/*
 * Checkpoints of the write-ahead log (WAL), which the writer runs between its transactions.
 *
 * No other connection may checkpoint. In SQLite 3.7.0 to 3.51.2, a checkpoint that starts while
 * another connection commits can corrupt the database: sqlite.org/wal.html#walresetbug. SQLite's
 * automatic checkpoints are disabled too, since they would write to the main file before the
 * writer has checked that nothing was copied over it.
 */
#ifndef STORE_WAL_H
#define STORE_WAL_H

#include "store/db.h"
#include "system/database_files.h"

/* The size in bytes to which the WAL file is truncated when SQLite resets it. */
enum { WAL_SIZE_LIMIT = 32 << 20 };

struct wal;

/* Takes over the checkpoints of `db`. Both arguments must outlive the result. */
struct wal *wal_open(struct db *db, const struct database_files *files);

/*
 * Runs a checkpoint if one is due, without waiting for readers. If nothing was committed since the
 * previous call, it also truncates an oversized WAL file, or with `truncate_early` one over 8 MiB.
 * Returns whether the file is still oversized.
 */
bool wal_maintain(struct wal *wal, bool truncate_early);

/*
 * Runs a final checkpoint unless the main file is `overwritten`, and frees `wal`. If the main file
 * is overwritten or no longer at its path, this removes the -wal and -shm files from that path.
 */
void wal_close(struct wal *wal, bool overwritten);

/* Returns the size of the WAL of the database at `path` if it is oversized, and otherwise 0. */
int64_t wal_get_oversized_bytes(const char *path);

#endif
