/* Examines one path of the inbox, and reads the file if it is stable. This blocks on disk I/O. */
#ifndef WATCH_PROBE_H
#define WATCH_PROBE_H

#include "store/query/lookup.h"
#include "store/records.h"
#include "system/database_files.h"
#include "system/file_metadata.h"

enum probe_result {
    PROBE_MISSING, /* nothing at the path needs a row */
    PROBE_SKIP,    /* the row is up to date, or the path cannot be examined now */
    PROBE_RETRY,   /* the file changed too recently, or a transient error occurred */
    PROBE_RECORD,  /* `file` contains an input, known answers, or an error */
};

/* The last observed metadata of a file, and the time at which it was first observed. */
struct debounce_state {
    struct file_metadata metadata;
    int64_t since_ns; /* monotonic clock; 0 before the first probe */
};

struct probe {
    const struct config *config;
    const struct database_files *database;
    struct lookup *lookup; /* non-null if a row with matching metadata proves the file unchanged */
    int64_t debounce_ns;   /* how long a file without such a row must stay unchanged */
    struct debounce_state debounce;
};

/*
 * Probes `file->path`, and updates `probe->debounce`. Sets the `metadata` and `recheck` fields of
 * `file`, and for PROBE_RECORD its `read_result` or `known_answers`.
 */
enum probe_result probe_path(struct probe *probe, struct file_record *file);

#endif
