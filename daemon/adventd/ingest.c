#include "adventd/ingest.h"

#include "base/strings.h"
#include "inbox/ignore.h"
#include "runner/file_run.h"
#include "watch/watch.h"

enum {
    /* This limit far exceeds libuv's thread count, so the threads do not sleep between reads. */
    MAX_CONCURRENT_READS = 32,
    MAX_CONCURRENT_IDENTIFICATIONS = 64,
    MAX_IN_FLIGHT_BYTES = 8 << 20, /* The budget for files that are being read or identified. */
};

struct ingest {
    uv_loop_t *loop;
    struct catalog *catalog;
    struct pool *pool;
    struct store *store;
    struct queue *queue;
    struct ingest_listener listener;
    struct path_queue paths;
    struct watch *watch;
    uv_timer_t delay_timer; /* Fires at the deadline of the first delayed path. */
    size_t reading_count;
    size_t identifying_count;
    _Atomic size_t total_bytes_read;
    size_t total_bytes_finished; /* The part of `total_bytes_read` whose jobs have finished. */
    bool stopped;
};

/* The state of one path while it is read and identified. */
struct ingest_job {
    struct ingest *ingest;
    struct queued_path *entry;
    struct catalog *catalog;
    struct file_run run;
    unsigned finish_flags; /* from `enum finish_flags`, for the end of `run` */

    /* The thread that runs the probe uses these fields. */
    size_t max_total_bytes_read; /* The job is postponed if `total_bytes_read` exceeds this. */
    size_t bytes_read;
    struct probe probe;
    bool postponed;
    enum probe_result result;
    struct file_record file;
    bool is_new_text;
    uint64_t epoch; /* The queue's epoch before `is_new_text` was looked up. */
};

static void dispatch_paths(struct ingest *ingest);

static void on_change_committed(void *context, void *entry)
{
    struct ingest *ingest = context;
    path_queue_handle_commit(&ingest->paths, entry, uv_now(ingest->loop));
}

static struct commit_callback create_commit_callback(struct ingest_job *job)
{
    job->entry->uncommitted_count++;
    return (struct commit_callback){on_change_committed, job->ingest, job->entry};
}

static void report_activity(struct ingest *ingest)
{
    store_set_activity(ingest->store, (struct activity){ingest->paths.unread_count,
                                                        watch_get_rescan_cause(ingest->watch)});
}

enum finish_flags { FINISH_DISCARD = 0, FINISH_RECORD = 1, FINISH_RETRY = 2 };

/*
 * Completes and frees `job`, as directed by `flags` from `enum finish_flags`. The path is returned
 * to the path queue first, so that the commit of its row does not count the path as unread.
 */
static void finish_job(struct ingest_job *job, unsigned flags)
{
    struct ingest *ingest = job->ingest;
    struct file_record *file = &job->file;
    struct commit_callback callback =
        flags & FINISH_RECORD ? create_commit_callback(job) : (struct commit_callback){0};
    if (flags & FINISH_RETRY)
        path_queue_delay(&ingest->paths, job->entry, uv_now(ingest->loop));
    else
        path_queue_finish(&ingest->paths, job->entry, uv_now(ingest->loop));
    if (flags & FINISH_RECORD) {
        report_activity(ingest);
        /*
         * The store has marked the rows that an older catalog identified, but this row was not
         * stored yet.
         */
        file->outdated = !catalog_has_same_identification(job->catalog, ingest->catalog);
        file->in_queue = file->read_result.input && job->is_new_text &&
                         queue_add_new_text(ingest->queue, file, job->epoch);
        store_submit_file(ingest->store, *file, callback);
    } else {
        file_record_free(file);
    }
    ingest->total_bytes_finished += job->bytes_read;
    catalog_release(job->catalog);
    free(job);
    dispatch_paths(ingest);
}

static void on_file_identified(struct file_run *run)
{
    struct ingest_job *job = CONTAINER_OF(run, struct ingest_job, run);
    struct ingest *ingest = job->ingest;
    struct file_record *file = &job->file;
    ingest->identifying_count--;
    file->puzzle = run->puzzle;
    file->suggestion = run->suggestion;
    file->depends_on_recognizers = run->depends_on_recognizers;
    file->recheck |= run->interrupted;
    /* An unidentified file could contain anything, so its contents are not stored. */
    if (!file->puzzle.year && !file->deleted) {
        input_release(file->read_result.input);
        file->read_result.input = nullptr;
    }
    finish_job(job, ingest->stopped ? FINISH_DISCARD : job->finish_flags);
}

/*
 * Returns the finish flags for a file that is still changing. The file gets a `waiting` row only if
 * there is evidence of a writer, so that its answers remain visible after a chmod.
 */
static unsigned handle_changing_file(struct ingest_job *job, bool mtime_changed)
{
    struct queued_path *entry = job->entry;
    bool has_writer = entry->cause == CAUSE_WRITING || (mtime_changed && !entry->superseded);
    if (entry->waiting_recorded || !has_writer || known_answers_is_file(entry->path))
        return FINISH_RETRY;
    entry->waiting_recorded = true;
    job->file.recheck = true;
    job->file.read_result = read_result_from_error(
        STATUS_WAITING, string_copy(job->file.metadata.size > 0 ? "the file is still being written"
                                                                : "the file is empty"));
    return FINISH_RECORD | FINISH_RETRY;
}

/*
 * Records a deletion, and returns the finish flags. If the file's row needs a recheck, it is
 * identified again from its stored text.
 */
static unsigned handle_deleted_file(struct ingest_job *job)
{
    struct ingest *ingest = job->ingest;
    queue_handle_deletion(ingest->queue, job->file.path);
    store_submit_deletion(ingest->store, job->file.path, create_commit_callback(job));
    job->file.deleted = true;
    return job->file.read_result.input ? FINISH_RECORD : FINISH_DISCARD;
}

/* Acts on `job->result`, and returns the finish flags. */
static unsigned handle_probe_result(struct ingest_job *job)
{
    struct queued_path *entry = job->entry;
    entry->superseded |= job->postponed; /* A superseded path is queued again. */
    if (job->ingest->stopped || job->postponed)
        return FINISH_DISCARD;
    /* If a writer started before the read did, its inotify event is queued by now. */
    watch_drain_events(job->ingest->watch);
    struct debounce_state debounce = job->probe.debounce;
    bool mtime_changed = entry->debounce.since_ns != 0 &&
                         entry->debounce.metadata.mtime_ns != debounce.metadata.mtime_ns;
    entry->debounce = debounce;

    if (job->result == PROBE_RETRY)
        return handle_changing_file(job, mtime_changed);
    if (entry->superseded || job->result == PROBE_SKIP)
        return FINISH_DISCARD;
    return job->result == PROBE_MISSING ? handle_deleted_file(job) : FINISH_RECORD;
}

static bool on_file_read(struct file_run *run)
{
    struct ingest_job *job = CONTAINER_OF(run, struct ingest_job, run);
    struct ingest *ingest = job->ingest;
    const struct file_record *file = &job->file;
    ingest->reading_count--;
    job->finish_flags = handle_probe_result(job);
    /* A deleted file whose path is now ignored is recorded without a puzzle. */
    if (!(job->finish_flags & FINISH_RECORD) ||
        (file->deleted && is_path_ignored(job->catalog->config, file->path, false))) {
        finish_job(job, job->finish_flags);
        return false;
    }
    ingest->identifying_count++;
    return true;
}

static void read_inbox_file(struct file_run *run)
{
    struct ingest_job *job = CONTAINER_OF(run, struct ingest_job, run);
    struct lookup *lookup = store_get_lookup(job->ingest->store);
    struct read_result *read_result = &job->file.read_result;
    /* Large files that were read since this job was admitted may have used up the memory budget. */
    job->postponed = job->ingest->total_bytes_read > job->max_total_bytes_read;
    if (job->postponed)
        return;
    run->hints = hints_parse_inbox_path(job->catalog->config, job->file.path);
    job->result = probe_path(&job->probe, &job->file);
    if (job->result == PROBE_MISSING)
        read_result->input = lookup_get_recheck_input(lookup, job->file.path);
    if (read_result->input) {
        job->bytes_read = read_result->input->length;
        job->ingest->total_bytes_read += job->bytes_read;
        job->is_new_text = lookup_is_new_text(lookup, read_result->input);
    }
}

static void start_ingest_job(struct ingest *ingest, struct queued_path *entry)
{
    static const struct file_run_ops ops = {read_inbox_file, on_file_read, on_file_identified};
    struct ingest_job *job = NEW(struct ingest_job);
    *job = (struct ingest_job){
        .ingest = ingest,
        .entry = entry,
        .catalog = catalog_retain(ingest->catalog),
        .run = {&ops, ingest->pool, ingest->catalog, entry->path,
                .read_result = &job->file.read_result},
        .max_total_bytes_read = ingest->total_bytes_finished + MAX_IN_FLIGHT_BYTES,
        .probe = {ingest->catalog->config, store_get_files(ingest->store),
                  queued_path_can_trust_row(entry) ? store_get_lookup(ingest->store) : nullptr,
                  queued_path_get_debounce_ns(entry), entry->debounce},
        .file = {.path = string_copy(entry->path),
                 .written = entry->closed_after_write,
                 .is_recheck = entry->cause == CAUSE_RECHECK},
        .epoch = queue_get_epoch(ingest->queue)};
    ingest->reading_count++;
    file_run_start(&job->run);
}

static bool has_capacity(const struct ingest *ingest)
{
    return ingest->reading_count < MAX_CONCURRENT_READS &&
           ingest->identifying_count < MAX_CONCURRENT_IDENTIFICATIONS &&
           ingest->total_bytes_read - ingest->total_bytes_finished < MAX_IN_FLIGHT_BYTES &&
           !store_is_congested(ingest->store);
}

static void on_delay_timer(uv_timer_t *timer)
{
    dispatch_paths(CONTAINER_OF(timer, struct ingest, delay_timer));
}

static void dispatch_paths(struct ingest *ingest)
{
    if (ingest->stopped)
        return;
    uint64_t now_ms = uv_now(ingest->loop);
    for (struct queued_path *entry;
         has_capacity(ingest) && (entry = path_queue_pop(&ingest->paths, now_ms));)
        start_ingest_job(ingest, entry);

    const struct queued_path *next = TAILQ_FIRST(&ingest->paths.delayed);
    if (next && next->deadline_ms > now_ms)
        uv_timer_start(&ingest->delay_timer, on_delay_timer, next->deadline_ms - now_ms, 0);
    else
        uv_timer_stop(&ingest->delay_timer);
    if (!path_queue_has_ready(&ingest->paths) && !store_is_congested(ingest->store))
        watch_handle_empty_queue(ingest->watch);
    report_activity(ingest);
    ingest->listener.on_progress(ingest->listener.context);
}

static void on_paths_queued(void *ingest)
{
    dispatch_paths(ingest);
}

struct ingest *ingest_open(uv_loop_t *loop, struct catalog *catalog, struct pool *pool,
                           struct store *store, struct queue *queue,
                           struct ingest_listener listener)
{
    struct ingest *ingest = NEW(struct ingest);
    *ingest = (struct ingest){loop, catalog_retain(catalog), pool, store, queue, listener};
    path_queue_init(&ingest->paths);
    uv_timer_init(loop, &ingest->delay_timer);
    ingest->watch = watch_open(loop, catalog->config, store, &ingest->paths,
                               (struct watch_listener){on_paths_queued, ingest});
    watch_rescan(ingest->watch);
    return ingest;
}

void ingest_set_catalog(struct ingest *ingest, struct catalog *catalog)
{
    catalog_release(ingest->catalog);
    ingest->catalog = catalog_retain(catalog);
    watch_set_config(ingest->watch, catalog->config);
}

void ingest_rescan(struct ingest *ingest)
{
    watch_rescan(ingest->watch);
}

void ingest_handle_commit(struct ingest *ingest)
{
    dispatch_paths(ingest);
}

bool ingest_is_ready(const struct ingest *ingest)
{
    return watch_is_ready(ingest->watch);
}

bool ingest_is_idle(const struct ingest *ingest)
{
    return ingest->paths.estimated_bytes == 0 && watch_is_idle(ingest->watch);
}

void ingest_stop(struct ingest *ingest)
{
    ingest->stopped = true;
    watch_stop(ingest->watch);
    uv_close((uv_handle_t *)&ingest->delay_timer, nullptr);
}

void ingest_free(struct ingest *ingest)
{
    if (!ingest)
        return;
    watch_free(ingest->watch);
    path_queue_free(&ingest->paths);
    catalog_release(ingest->catalog);
    free(ingest);
}
