/* A job is one request to a worker, together with its results. */
#ifndef POOL_JOB_H
#define POOL_JOB_H

#include "base/fair_queue.h"
#include "channel/outcome.h"
#include "model/limits.h"
#include "model/parameters.h"
#include "pool/build.h"
#include "read/input.h"

enum job_kind {
    JOB_DESCRIBE,  /* fills in the metadata of `builds[0]` */
    JOB_RECOGNIZE, /* fills in `grades`, one per build */
    JOB_SOLVE,
};

/*
 * Priority classes, highest first. Metadata requests (describe and recognize) have a separate
 * worker limit, so that solver runs never delay them.
 */
enum job_priority { PRIORITY_METADATA, PRIORITY_NEW, PRIORITY_RERUN, PRIORITY_COUNT };

/*
 * The caller sets the fields up to `on_done`, and keeps the data that they point to valid until
 * `on_done` is called.
 */
struct job {
    enum job_kind kind;
    enum job_priority priority;
    /* The path in the inbox, whose top-level directory is the fair-queue group; or nullptr. */
    const char *inbox_path;
    /* One build, except that JOB_RECOGNIZE accepts several plugins that can stay loaded. */
    struct build *const *builds;
    size_t build_count;
    const struct input *input;
    const parameter_values *params; /* nullptr for the defaults */
    struct limits limits;
    int64_t repeat_count; /* for JOB_SOLVE; above 1 only for a stateless plugin */
    bool picture_requested;
    void (*on_slow)(struct job *job); /* optional; called once if the job runs for a timer tick */
    void (*on_done)(struct job *job);

    struct outcome outcome; /* not finalized; `started_ns` is 0 if the job never started */
    struct buffer grades;   /* one byte per build */
    /* Whether the plugin loaded private libraries, or dlopen() failed and may have needed one. */
    bool requires_original_path;

    /* The following fields are private to the pool. */
    struct fair_queue_entry queue_entry;
    struct worker *worker;
    bool requeued; /* whether the job has had its one retry after finding its worker dead */
};

/* The digests of the plugins that have been sent to a worker, indexed by slot. */
typedef ARRAY(struct digest) slot_list;

/* Returns whether `job` may run in a used worker, and leaves that worker reusable. */
bool job_can_share_worker(const struct job *job);

/* Returns the files that `job` runs from. The list is empty if its plugins are sent as bytes. */
const source_file_list *job_get_sources(const struct job *job);

/* Returns the number of plugins of `job` that are not in `slots`. */
size_t job_count_missing_plugins(const struct job *job, const slot_list *slots);

/*
 * Appends the request for `job` to `out`. Plugins missing from `slots` are included in the request
 * and added to `slots`.
 */
void job_encode(const struct job *job, slot_list *slots, struct buffer *out);

/* Stores `frame`, any reply but FRAME_DONE, in `job`. Returns false on a protocol error. */
[[nodiscard]] bool job_decode_frame(struct job *job, const struct frame *frame);

/* Returns whether `job` has received all its required replies. */
bool job_is_complete(const struct job *job);

/* Frees `job->outcome` and `job->grades`. */
void job_clear(struct job *job);

#endif
