/*
 * The records that the daemon submits to the store. Paths are unescaped and relative to the inbox,
 * unless a field says otherwise.
 */
#ifndef STORE_RECORDS_H
#define STORE_RECORDS_H

#include "catalog/catalog.h"
#include "channel/outcome.h"
#include "judge/known_answers.h"
#include "read/read_result.h"
#include "system/file_metadata.h"

struct file_record {
    char *path;
    struct file_metadata metadata;
    struct read_result read_result;     /* if it has an `input`, its `message` is only a note */
    struct known_answers known_answers; /* replaces `read_result` for a known-answers file */
    struct puzzle puzzle;
    char *suggestion;            /* "it looks like" another puzzle, or nullptr */
    bool depends_on_recognizers; /* `puzzle` and `suggestion` can change with the recognizers */
    bool written;                /* an event reported a write, even if `metadata` is unchanged */
    bool recheck;    /* another read may give a different result with the same `metadata` */
    bool outdated;   /* the rules or recognizers changed while this record was in flight */
    bool deleted;    /* the file is deleted; this record reidentifies its stored text */
    bool is_recheck; /* the file is only being reidentified, so its commit is not urgent */
    bool in_queue;   /* the text is new, and the queue has already started its runs */
};

struct run_record {
    struct catalog *catalog;
    const struct solver *solver; /* belongs to `catalog` */
    struct digest input;         /* digest of the normalized text */
    char *file;                  /* escaped, as in the views */
    struct digest sha256;        /* digest of the file's raw bytes */
    struct outcome outcome;      /* final, or STATUS_RUNNING with `started_ns` */
    bool rerun;                  /* the text has been run as this puzzle before */
};

/* Daemon state that adventctl cannot derive from the rows of files and runs. */
struct activity {
    size_t unread_count;      /* number of paths that are waiting to be read */
    const char *rescan_cause; /* a string constant that says why events miss files; or nullptr */
};

void file_record_free(struct file_record *file);
void run_record_free(struct run_record *run);

#endif
