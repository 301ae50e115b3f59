#include "queue/queue.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "queue/backlog.h"
#include "runner/solver_run.h"

#include <string.h>

/* The run of one key, from the acquisition of the key until its result is durable. */
struct task {
    TAILQ_ENTRY(task) link;
    struct queue *queue;
    struct in_flight_key *key;
    struct run_record run; /* a template; its `outcome` is not set */
    struct input *input;
    size_t reserved_bytes; /* this task's share of the file's estimated memory */
    struct solver_run solver_run;
    bool canceled;
    bool start_recorded; /* the run was submitted to the store as running */
};

TAILQ_HEAD(task_list, task);

struct queue {
    struct pool *pool;
    struct store *store;
    struct queue_listener listener;
    struct catalog *catalog;
    struct in_flight_keys in_flight_keys;
    struct backlog backlog;
    bool stopped;

    struct task_list active;
    struct task_list committing;
    uint64_t solved_count;
    uint64_t unsolved_count;
};

static struct run_record copy_run_record(const struct run_record *run, struct outcome outcome)
{
    struct run_record copy = *run;
    catalog_retain(copy.catalog);
    copy.file = string_copy(run->file);
    copy.outcome = outcome;
    return copy;
}

static void free_task(struct task *task)
{
    run_record_free(&task->run);
    free(task);
}

static void on_result_durable(void *context, void *argument)
{
    struct queue *queue = context;
    struct task *task = argument;
    in_flight_keys_commit(&queue->in_flight_keys, task->key);
    TAILQ_REMOVE(&queue->committing, task, link);
    free_task(task);
}

/* Records in its solver's health that `task` has started, and whether it has finished. */
static void update_health(const struct task *task, bool is_finished)
{
    struct solver_health *health =
        health_table_find(task->run.catalog->health, task->run.solver->build);
    if (!health)
        return;
    /* A finished run disproves that the solver is self-modifying, so the catalog is stale. */
    if (is_finished && solver_health_is_self_modifying(health))
        task->queue->listener.on_stale_build(task->queue->listener.context);
    health->has_started_run = true;
    health->has_finished_run |= is_finished;
}

static void record_result(struct queue *queue, struct task *task)
{
    struct run_record run = copy_run_record(&task->run, task->solver_run.outcome);
    ++*(run.outcome.status == STATUS_SOLVED ? &queue->solved_count : &queue->unsolved_count);
    TAILQ_INSERT_TAIL(&queue->committing, task, link);
    store_submit_run(queue->store, run, (struct commit_callback){on_result_durable, queue, task});
}

static void record_interruption(struct queue *queue, struct task *task)
{
    if (task->solver_run.outcome.started_ns)
        store_submit_run(queue->store, copy_run_record(&task->run, task->solver_run.outcome),
                         (struct commit_callback){0});
    else
        outcome_free(&task->solver_run.outcome);
    if (!queue->stopped && !task->canceled)
        queue->listener.on_stale_build(queue->listener.context);
    in_flight_keys_release(&queue->in_flight_keys, task->key);
    free_task(task);
}

static void on_task_done(struct solver_run *solver_run)
{
    struct task *task = CONTAINER_OF(solver_run, struct task, solver_run);
    struct queue *queue = task->queue;
    TAILQ_REMOVE(&queue->active, task, link);
    memory_quota_release(backlog_get_quota(&queue->backlog, task->run.rerun), task->run.file,
                         task->reserved_bytes);
    input_release(task->input);
    if (solver_run->outcome.started_ns)
        update_health(task, solver_run->outcome.status != STATUS_INTERRUPTED);
    if (solver_run->outcome.status == STATUS_INTERRUPTED)
        record_interruption(queue, task);
    else
        record_result(queue, task);
    backlog_refill(&queue->backlog);
}

static void record_start(struct solver_run *solver_run)
{
    struct task *task = CONTAINER_OF(solver_run, struct task, solver_run);
    if (task->start_recorded)
        return;
    task->start_recorded = true;
    update_health(task, false);
    struct outcome running = {.status = STATUS_RUNNING,
                              .started_ns = solver_run->job.outcome.started_ns};
    store_submit_run(task->queue->store, copy_run_record(&task->run, running),
                     (struct commit_callback){0});
}

/*
 * Starts a run of `solver` on `pending`. Returns false if the key is in flight or was committed
 * since `epoch`, or if `solver` is nullptr or suspended, which lasts until the catalog changes.
 */
static bool start_task(struct queue *queue, const struct solver *solver,
                       const struct pending_file *pending, uint64_t epoch)
{
    struct in_flight_key *key =
        solver && !solver->suspended
            ? in_flight_keys_acquire(&queue->in_flight_keys, pending->input->digest.hex,
                                     solver->key, epoch)
            : nullptr;
    if (!key)
        return false;
    struct task *task = NEW(struct task);
    task->queue = queue;
    task->key = key;
    task->run = (struct run_record){
        catalog_retain(queue->catalog), solver,          pending->input->digest,
        string_copy(pending->file),     pending->sha256, .rerun = pending->rerun};
    task->input = input_retain(pending->input);
    task->reserved_bytes = pending_runs_estimate_bytes(pending->input, pending->solver_keys.count) /
                           pending->solver_keys.count;
    task->solver_run =
        (struct solver_run){.pool = queue->pool,

                            .solver = solver,
                            .input = pending->input,
                            .priority = pending->rerun ? PRIORITY_RERUN : PRIORITY_NEW,
                            .inbox_path = task->run.file,
                            .on_slow = record_start,
                            .on_done = on_task_done};
    TAILQ_INSERT_TAIL(&queue->active, task, link);
    memory_quota_reserve(backlog_get_quota(&queue->backlog, pending->rerun), pending->file,
                         task->reserved_bytes);
    solver_run_start(&task->solver_run);
    return true;
}

/* Returns whether `pending` has at least one solver, and a task was started for each. */
static bool start_file_tasks(struct queue *queue, const struct pending_file *pending,
                             uint64_t epoch)
{
    bool all_started = pending->solver_keys.count > 0;
    for (size_t i = 0; i < pending->solver_keys.count; i++)
        all_started &= start_task(
            queue, catalog_find_solver_by_key(queue->catalog, pending->solver_keys.items[i]),
            pending, epoch);
    return all_started;
}

static void on_pending_file(void *queue, const struct pending_file *pending, uint64_t epoch)
{
    start_file_tasks(queue, pending, epoch);
}

static void on_backlog_page(void *context)
{
    struct queue *queue = context;
    queue->listener.on_progress(queue->listener.context);
}

/*
 * No result can reach the store before `file` does, since results are delivered by the event loop.
 */
bool queue_add_new_text(struct queue *queue, const struct file_record *file, uint64_t epoch)
{
    struct pending_file pending = {utf8_escape_string(file->path, ESCAPE_PATH),
                                   .sha256 = file->read_result.sha256,
                                   .input = file->read_result.input};
    for (const struct solver *solver = nullptr;
         (solver = catalog_find_next_solver(queue->catalog, file->puzzle, solver));)
        string_list_add_unique(&pending.solver_keys, solver->key);
    bool started = memory_quota_has_capacity(&queue->backlog.new_run_quota, pending.file) &&
                   start_file_tasks(queue, &pending, epoch);
    string_list_free(&pending.solver_keys);
    free(pending.file);
    return started;
}

/*
 * A deleted file's row is kept only if it has a run, so even a run that just started is recorded.
 */
void queue_handle_deletion(struct queue *queue, const char *path)
{
    AUTO_FREE char *file = utf8_escape_string(path, ESCAPE_PATH);
    struct task *task;
    TAILQ_FOREACH (task, &queue->active, link)
        if (task->solver_run.job.worker && strcmp(task->run.file, file) == 0)
            record_start(&task->solver_run);
}

void queue_handle_commit(struct queue *queue, const struct post_commit_work *work)
{
    backlog_add_pending(&queue->backlog, work);
    backlog_refill(&queue->backlog);
}

static bool has_same_limits_and_sources(const struct solver *a, const struct solver *b)
{
    return a->limits.timeout_ms == b->limits.timeout_ms &&
           a->limits.memory_bytes == b->limits.memory_bytes &&
           !source_files_find_difference(&a->build->sources, &b->build->sources);
}

/*
 * A running task continues if `catalog` still has its solver key and that solver is not suspended.
 * A queued task also requires unchanged limits and source files.
 */
void queue_set_catalog(struct queue *queue, struct catalog *catalog)
{
    catalog_release(queue->catalog);
    queue->catalog = catalog_retain(catalog);
    queue->backlog.new_run_quota.worker_count = queue->backlog.rerun_quota.worker_count =
        catalog->config->worker_count;
    for (struct task *task = TAILQ_FIRST(&queue->active), *next; task; task = next) {
        next = TAILQ_NEXT(task, link);
        const struct solver *replacement =
            catalog_find_solver_by_key(catalog, task->run.solver->key);
        task->canceled = !replacement || replacement->suspended ||
                         (!task->solver_run.job.worker &&
                          !has_same_limits_and_sources(replacement, task->run.solver));
        if (task->canceled)
            solver_run_cancel(&task->solver_run, "canceled because the build or config changed");
    }
}

struct queue *queue_open(uv_loop_t *loop, struct pool *pool, struct store *store,
                         struct queue_listener listener)
{
    struct queue *queue = NEW(struct queue);
    queue->pool = pool;
    queue->store = store;
    queue->listener = listener;
    TAILQ_INIT(&queue->active);
    TAILQ_INIT(&queue->committing);
    backlog_open(&queue->backlog, loop, store, &queue->in_flight_keys,
                 (struct backlog_listener){on_pending_file, on_backlog_page, queue});
    return queue;
}

uint64_t queue_get_epoch(const struct queue *queue)
{
    return queue->in_flight_keys.epoch;
}

struct queue_counts queue_get_counts(const struct queue *queue)
{
    size_t running_count = pool_count_running_jobs(queue->pool);
    size_t active_count =
        queue->backlog.new_run_quota.run_count + queue->backlog.rerun_quota.run_count;
    return (struct queue_counts){running_count, active_count - running_count,
                                 !backlog_is_empty(&queue->backlog), queue->solved_count,
                                 queue->unsolved_count};
}

bool queue_is_idle(const struct queue *queue)
{
    return TAILQ_EMPTY(&queue->active) && backlog_is_empty(&queue->backlog);
}

void queue_stop(struct queue *queue)
{
    queue->stopped = true;
    backlog_stop(&queue->backlog);
}

void queue_free(struct queue *queue)
{
    if (!queue)
        return;
    for (struct task *task = TAILQ_FIRST(&queue->committing), *next; task; task = next) {
        next = TAILQ_NEXT(task, link);
        free_task(task);
    }
    in_flight_keys_free(&queue->in_flight_keys);
    backlog_free(&queue->backlog);
    catalog_release(queue->catalog);
    free(queue);
}
