#include "store/write/writer.h"

#include "base/clock.h"
#include "base/log.h"
#include "base/strings.h"
#include "store/open.h"
#include "store/wal.h"

#include <pthread.h>

enum {
    MAX_BATCH_DELAY_MS = 20, /* how long a non-urgent change waits to share a commit */
    BUSY_TIMEOUT_MS = 200,
    RETRY_INTERVAL_MS = 250,
};

struct writer {
    const char *path;
    struct database_files files;
    const struct result_listener *listener;
    uv_async_t *progress;
    pthread_t thread;

    /* Only the writer thread uses these fields while it runs. */
    struct exclusive_connection connection;
    struct wal *wal;
    struct change_list batch;
    bool truncate_wal_early; /* writer_request_maintenance() triggered this iteration */

    /* `mutex` protects the fields below it. */
    pthread_mutex_t mutex;
    pthread_cond_t wakeup;
    struct change_list pending;
    struct change_list durable;
    struct post_commit_work work; /* accumulated from the changes in `durable` */
    struct activity activity;
    bool
        failing; /* the last commit failed; only the thread sets this, so it reads without a lock */
    bool maintenance_requested;
    bool stopped;
    bool lost;
};

/* Call with `mutex` locked. Returns false if the wait for `wakeup` timed out at `deadline_ns`. */
static bool wait_for_wakeup(struct writer *writer, int64_t deadline_ns)
{
    struct timespec deadline = {deadline_ns / NS_PER_S, deadline_ns % NS_PER_S};
    return pthread_cond_clockwait(&writer->wakeup, &writer->mutex, CLOCK_MONOTONIC, &deadline) == 0;
}

/*
 * Waits until `deadline_ns` for pending changes, and moves them to the batch. Returns the first
 * moved change, or nullptr if there is none.
 */
static struct change *extend_batch(struct writer *writer, int64_t deadline_ns)
{
    pthread_mutex_lock(&writer->mutex);
    while (TAILQ_EMPTY(&writer->pending) && !writer->stopped)
        if (!wait_for_wakeup(writer, deadline_ns))
            break;
    struct change *first = TAILQ_FIRST(&writer->pending);
    TAILQ_CONCAT(&writer->batch, &writer->pending, link);
    pthread_mutex_unlock(&writer->mutex);
    return first;
}

/*
 * Applies the batch, and keeps extending it until it has an urgent change or MAX_BATCH_DELAY_MS has
 * passed. This way a file is written to the database while its solver runs.
 */
static void apply_batch(struct writer *writer, struct post_commit_work *work)
{
    struct db *db = &writer->connection.db;
    int64_t deadline_ns = clock_get_monotonic_ns() + MAX_BATCH_DELAY_MS * NS_PER_MS;
    bool urgent = false;
    for (struct change *change = TAILQ_FIRST(&writer->batch); change;) {
        change_apply(db, change, work);
        urgent |= change->urgent;
        change = TAILQ_NEXT(change, link);
        if (!change && !urgent && !db->error && clock_get_monotonic_ns() < deadline_ns)
            change = extend_batch(writer, deadline_ns);
    }
    pthread_mutex_lock(&writer->mutex);
    struct activity activity = writer->activity;
    pthread_mutex_unlock(&writer->mutex);
    apply_activity(db, activity);
}

/* Moves the committed batch and `work` to where writer_collect() reads them. */
static void publish_batch(struct writer *writer, struct post_commit_work *work)
{
    pthread_mutex_lock(&writer->mutex);
    TAILQ_CONCAT(&writer->durable, &writer->batch, link);
    for (; work->pending_files.count > 0; work->pending_files.count--)
        ARRAY_PUSH(&writer->work.pending_files,
                   work->pending_files.items[work->pending_files.count - 1]);
    writer->work.has_pending_runs |= work->has_pending_runs;
    writer->work.needs_rescan |= work->needs_rescan;
    if (!writer->stopped)
        uv_async_send(writer->progress);
    pthread_mutex_unlock(&writer->mutex);
}

/*
 * Logs the start of an outage with its `error`, or its end if `error` is nullptr. Each outage is
 * logged and signaled once, regardless of its duration.
 */
static void set_failing(struct writer *writer, const char *error)
{
    if (error)
        log_write(LOG_ERR, "cannot write to %s: %s; results stay queued until a write succeeds",
                  writer->path, error);
    else
        log_write(LOG_INFO, "writing to %s works again", writer->path);
    pthread_mutex_lock(&writer->mutex);
    writer->failing = error != nullptr;
    if (writer->failing && !writer->stopped)
        uv_async_send(writer->progress);
    pthread_mutex_unlock(&writer->mutex);
}

/* Returns false on a fatal error. After any other error, the batch is kept for a retry. */
static bool commit_batch(struct writer *writer)
{
    struct db *db = &writer->connection.db;
    struct post_commit_work work = {0};
    db_execute(db, "BEGIN IMMEDIATE", nullptr);
    overwrite_detector_update(&writer->connection.detector, db);
    apply_batch(writer, &work);
    db_execute(db, "COMMIT", nullptr);

    /*
     * change_apply() leaves a permanent error only for a change that it cannot replace with an
     * error record, such as a catalog.
     */
    bool is_fatal =
        db_is_corrupt(db) || (db_has_permanent_error(db) && !sqlite3_get_autocommit(db->handle));
    if (is_fatal)
        log_write(LOG_ERR, "cannot use the database %s: %s", writer->path,
                  db_is_corrupt(db) ? STORE_CORRUPT_MESSAGE : db->error);
    else if (writer->failing != (db->error != nullptr))
        set_failing(writer, db->error);
    if (db->error) {
        db_roll_back(db);
    } else {
        change_list_report_results(db, &writer->batch, writer->listener);
        publish_batch(writer, &work);
    }
    pending_file_list_free(&work.pending_files);
    return !is_fatal;
}

/* Returns false, and logs an error, if a database file was deleted, moved or overwritten. */
static bool verify_database_files(struct writer *writer)
{
    for (enum database_file file = 0; file < DATABASE_FILE_COUNT; file++) {
        if (!database_files_is_at_path(&writer->files, file) ||
            (file == DATABASE_MAIN && store_is_overwritten(&writer->connection))) {
            log_write(
                LOG_ERR,
                "the database file %s was deleted, moved or replaced, so no reader would "
                "see new results; restart adventd to reopen the path and recompute missing results",
                writer->files.files[file].path);
            return false;
        }
    }
    return true;
}

/* Call with `mutex` locked. After a failed commit, new changes do not cause an earlier retry. */
static bool has_work(const struct writer *writer)
{
    return writer->stopped ||
           (!writer->failing && (writer->maintenance_requested || !TAILQ_EMPTY(&writer->pending)));
}

/*
 * Waits for work, and moves the pending changes to the batch. The wait times out after
 * RETRY_INTERVAL_MS if commits are failing or `wal_oversized` is set. Returns false if the writer
 * is stopped.
 */
static bool wait_for_work(struct writer *writer, bool wal_oversized)
{
    int64_t deadline_ns = clock_get_monotonic_ns() + RETRY_INTERVAL_MS * NS_PER_MS;
    pthread_mutex_lock(&writer->mutex);
    while (!writer->failing && !wal_oversized && !has_work(writer))
        pthread_cond_wait(&writer->wakeup, &writer->mutex);
    while (!has_work(writer))
        if (!wait_for_wakeup(writer, deadline_ns))
            break;
    TAILQ_CONCAT(&writer->batch, &writer->pending, link);
    writer->truncate_wal_early = writer->maintenance_requested;
    writer->maintenance_requested = false;
    bool running = !writer->stopped;
    pthread_mutex_unlock(&writer->mutex);
    return running;
}

static void *run_writer_thread(void *context)
{
    struct writer *writer = context;
    bool usable = true;
    bool wal_oversized = false;
    for (bool running = true; running && usable;) {
        running = wait_for_work(writer, wal_oversized);
        /* A commit would misreport an overwritten file as corrupt, so skip it. */
        bool can_commit =
            !TAILQ_EMPTY(&writer->batch) && !store_is_overwritten(&writer->connection);
        usable = (!can_commit || commit_batch(writer)) && verify_database_files(writer);
        wal_oversized = running && usable && wal_maintain(writer->wal, writer->truncate_wal_early);
        /* This second check records the marker that a checkpoint has copied. */
        usable = usable && verify_database_files(writer);
    }
    if (!TAILQ_EMPTY(&writer->batch))
        log_write(LOG_WARNING, "some results were not written; the next start recomputes them");
    pthread_mutex_lock(&writer->mutex);
    writer->lost = !usable;
    if (!writer->stopped)
        uv_async_send(writer->progress);
    pthread_mutex_unlock(&writer->mutex);
    return nullptr;
}

struct writer *writer_open(const char *path, const struct result_listener *listener,
                           uv_async_t *progress, char **error)
{
    struct writer *writer = NEW(struct writer);
    struct db *db = &writer->connection.db;
    *error = store_open_exclusive(&writer->connection, path);
    if (*error) {
        free(writer);
        return nullptr;
    }
    writer->files = database_files_identify(path);
    writer->wal = wal_open(db, &writer->files);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    /* The cache must hold the largest batch, since pages that spill early are written twice. */
    AUTO_FREE char *cache_sql =
        string_format("PRAGMA cache_size = -%d", 2 * MAX_PENDING_BYTES / 1024);
    db_execute_script(db, cache_sql);
    writer->path = writer->files.files[DATABASE_MAIN].path;
    writer->listener = listener;
    writer->progress = progress;
    TAILQ_INIT(&writer->batch);
    TAILQ_INIT(&writer->pending);
    TAILQ_INIT(&writer->durable);
    pthread_mutex_init(&writer->mutex, nullptr);
    pthread_cond_init(&writer->wakeup, nullptr);
    int create_errno = pthread_create(&writer->thread, nullptr, run_writer_thread, writer);
    check_allocation(create_errno == 0 ? writer : nullptr);
    return writer;
}

const struct database_files *writer_get_files(const struct writer *writer)
{
    return &writer->files;
}

void writer_submit(struct writer *writer, struct change *change)
{
    pthread_mutex_lock(&writer->mutex);
    bool was_empty = TAILQ_EMPTY(&writer->pending);
    TAILQ_INSERT_TAIL(&writer->pending, change, link);
    pthread_mutex_unlock(&writer->mutex);
    if (was_empty)
        pthread_cond_signal(&writer->wakeup);
}

void writer_set_activity(struct writer *writer, struct activity activity)
{
    pthread_mutex_lock(&writer->mutex);
    writer->activity = activity;
    pthread_mutex_unlock(&writer->mutex);
}

static void set_flag_and_wake(struct writer *writer, bool *flag)
{
    pthread_mutex_lock(&writer->mutex);
    *flag = true;
    pthread_mutex_unlock(&writer->mutex);
    pthread_cond_signal(&writer->wakeup);
}

void writer_request_maintenance(struct writer *writer)
{
    set_flag_and_wake(writer, &writer->maintenance_requested);
}

bool writer_collect(struct writer *writer, struct change_list *durable,
                    struct post_commit_work *work)
{
    pthread_mutex_lock(&writer->mutex);
    TAILQ_CONCAT(durable, &writer->durable, link);
    *work = writer->work;
    writer->work = (struct post_commit_work){0};
    bool usable = !writer->lost;
    pthread_mutex_unlock(&writer->mutex);
    return usable;
}

bool writer_is_failing(struct writer *writer)
{
    pthread_mutex_lock(&writer->mutex);
    bool failing = writer->failing;
    pthread_mutex_unlock(&writer->mutex);
    return failing;
}

void writer_stop(struct writer *writer)
{
    set_flag_and_wake(writer, &writer->stopped);
}

void writer_close(struct writer *writer)
{
    pthread_join(writer->thread, nullptr);
    change_list_free(&writer->batch);
    change_list_free(&writer->pending);
    change_list_free(&writer->durable);
    pending_file_list_free(&writer->work.pending_files);
    wal_close(writer->wal, store_is_overwritten(&writer->connection));
    store_close_exclusive(&writer->connection);
    pthread_cond_destroy(&writer->wakeup);
    pthread_mutex_destroy(&writer->mutex);
    database_files_free(&writer->files);
    free(writer);
}
