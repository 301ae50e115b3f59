/*
 * Detects that another database has been copied over the main file. `cp` keeps the inode, and
 * SQLite would then merge the WAL of the old database into the new one.
 *
 * The table overwrite_marker holds a random marker, which a checkpoint copies to the main file like
 * any other data. The first commit after that checkpoint replaces it with a new one. So the main
 * file always contains one of two markers, and neither another database nor an earlier state of
 * this one does. The file's timestamps cannot show this, since `touch` or a checkpoint by another
 * program changes them too.
 */
#ifndef STORE_OVERWRITE_H
#define STORE_OVERWRITE_H

#include "store/db.h"

#include <sys/types.h>

enum { OVERWRITE_MARKER_SIZE = 48 };

struct overwrite_detector {
    int fd;                                   /* descriptor of the main file; borrowed */
    char checkpointed[OVERWRITE_MARKER_SIZE]; /* marker last seen in the main file, or "" */
    char latest[OVERWRITE_MARKER_SIZE];       /* marker in the table; may be only in the WAL */
    off_t offset;                             /* offset of `checkpointed` in the main file */
};

/*
 * Reads the markers from `db`, whose main file is open as `fd`. Returns false if that file contains
 * neither, which means that the WAL belongs to another database.
 */
[[nodiscard]] bool overwrite_detector_init(struct overwrite_detector *detector, struct db *db,
                                           int fd);

/*
 * Generates a new marker if the latest marker has reached the main file. Call this in every write
 * transaction on `db`.
 */
void overwrite_detector_update(struct overwrite_detector *detector, struct db *db);

/* Returns whether the main file has neither marker. Call this before and after a checkpoint. */
bool overwrite_detector_is_triggered(struct overwrite_detector *detector);

#endif
