/* One change to the database, from its submission until it is durable. */
#ifndef STORE_WRITE_CHANGE_H
#define STORE_WRITE_CHANGE_H

#include "store/apply/apply.h"
#include "store/write/result_events.h"

#include <sys/queue.h>

/*
 * A callback that runs on the event loop once a change is durable. It does not run after
 * store_stop().
 */
struct commit_callback {
    void (*on_durable)(void *context, void *argument); /* may be nullptr */
    void *context;
    void *argument;
};

enum change_kind {
    CHANGE_NONE,
    CHANGE_START,
    CHANGE_CATALOG,
    CHANGE_FILE,
    CHANGE_DELETION,
    CHANGE_RUN
};

struct change {
    TAILQ_ENTRY(change) link;
    enum change_kind kind;
    struct digest program;
    struct catalog *catalog;
    struct file_record file;
    struct run_record run;
    struct commit_callback callback;
    bool urgent;            /* commit at once, without waiting to batch later changes */
    size_t estimated_bytes; /* the result of change_estimate_bytes() at submission */

    /* The writer thread sets these fields. */
    bool *reverted;     /* one element per solver of `catalog`; see apply_catalog() */
    bool changes_views; /* the file's rows in the views have changed */
    int64_t run_id;
    bool replaced_with_error; /* the record was replaced with the database error */
};

TAILQ_HEAD(change_list, change);

/* Estimates the memory that `change` occupies. */
size_t change_estimate_bytes(const struct change *change);

/*
 * Applies `change` in the open transaction of `db`, and adds any follow-up to `work`. If a file,
 * deletion or run fails with a permanent error, the error is logged, and `change` is replaced with
 * an error record or dropped. Any other error is left in `db`.
 */
void change_apply(struct db *db, struct change *change, struct post_commit_work *work);

/* Reports the results of `changes` to `listener`. Call this after they are committed. */
void change_list_report_results(struct db *db, const struct change_list *changes,
                                const struct result_listener *listener);

/* Frees every change in `changes`, and leaves the list empty. */
void change_list_free(struct change_list *changes);

#endif
