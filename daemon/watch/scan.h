/*
 * Compares directories of the inbox with the database, lists the paths that differ, and watches
 * each directory that it visits. A scan opens no files, but blocks on disk I/O.
 */
#ifndef WATCH_SCAN_H
#define WATCH_SCAN_H

#include "base/buffer.h"
#include "base/strings.h"
#include "config/config.h"
#include "store/query/lookup.h"
#include "watch/directory_watches.h"

struct scan {
    struct config *config;
    struct lookup *lookup;
    struct directory_watches *watches;
    string_list roots; /* the directories to scan, relative to the inbox; "" is the inbox */
    _Atomic bool cancelled;

    struct buffer paths;    /* the paths that differ, each NUL-terminated */
    struct buffer rechecks; /* likewise, the unchanged files that must be identified again */
    bool incomplete;        /* there were too many paths, or a database query failed */
    int inbox_error;        /* an errno value if the inbox could not be opened, or 0 */
};

/* Scans each directory in `scan->roots`, and fills in the result fields from `paths` on. */
void scan_run(struct scan *scan);

#endif
