#include "pool/pool.h"

#include "base/log.h"
#include "base/strings.h"
#include "pool/worker.h"
#include "system/install_paths.h"

enum { MAX_METADATA_WORKERS = 2, RETRY_DELAY_MS = 500 };

#define SHUTDOWN_MESSAGE "canceled because the program is exiting"
/* The fair-queue group of jobs without a file. No inbox directory has this name. */
#define DEFAULT_GROUP "./"

struct pool {
    uv_loop_t *loop;
    char *worker_path;
    unsigned max_running_jobs;
    ARRAY(struct worker *) workers;
    struct fair_queue queues[PRIORITY_COUNT];
    /* Dispatches again after a worker fails to start or a running job is canceled. */
    uv_timer_t dispatch_timer;
    bool spare_worker_enabled;
    bool last_start_failed;
    bool stopped;
};

static void dispatch_jobs(struct pool *pool);

static void enqueue_job(struct pool *pool, struct job *job)
{
    fair_queue_add(&pool->queues[job->priority], &job->queue_entry,
                   job->inbox_path ? job->inbox_path : DEFAULT_GROUP);
}

static struct job *peek_next_job(const struct pool *pool, enum job_priority priority)
{
    struct fair_queue_entry *entry = fair_queue_peek(&pool->queues[priority]);
    return entry ? CONTAINER_OF(entry, struct job, queue_entry) : nullptr;
}

static void on_job_done(void *context, struct job *job)
{
    struct pool *pool = context;
    fair_queue_remove(&pool->queues[job->priority], &job->queue_entry);
    job->on_done(job);
    dispatch_jobs(pool);
}

static void on_job_not_started(void *context, struct job *job)
{
    struct pool *pool = context;
    fair_queue_remove(&pool->queues[job->priority], &job->queue_entry);
    job->requeued = true;
    enqueue_job(pool, job);
    dispatch_jobs(pool);
}

static void on_worker_exit(void *context, struct worker *worker)
{
    struct pool *pool = context;
    for (size_t i = 0; i < pool->workers.count; i++)
        if (pool->workers.items[i] == worker)
            pool->workers.items[i] = pool->workers.items[--pool->workers.count];
}

static int add_worker(struct pool *pool, struct worker **worker)
{
    struct worker_listener listener = {on_job_done, on_job_not_started, on_worker_exit, pool};
    int error = worker_start(pool->loop, pool->worker_path, listener, worker);
    if (!error)
        ARRAY_PUSH(&pool->workers, *worker);
    return error;
}

static void on_dispatch_timer(uv_timer_t *timer)
{
    dispatch_jobs(CONTAINER_OF(timer, struct pool, dispatch_timer));
}

/*
 * Starts a worker. On failure, schedules a retry and returns nullptr. The job stays queued, because
 * a shortage of processes or descriptors must not count as a solver failure.
 */
static struct worker *start_worker_or_schedule_retry(struct pool *pool)
{
    struct worker *worker = nullptr;
    int error = add_worker(pool, &worker);
    if (error && !pool->last_start_failed)
        log_write(LOG_ERR, "cannot start %s: %s; will keep trying", pool->worker_path,
                  uv_strerror(error));
    if (error)
        uv_timer_start(&pool->dispatch_timer, on_dispatch_timer, RETRY_DELAY_MS, 0);
    pool->last_start_failed = error != 0;
    return worker;
}

static struct worker *get_unused_worker(struct pool *pool)
{
    for (size_t i = 0; i < pool->workers.count; i++)
        if (worker_is_idle(pool->workers.items[i]) && !worker_get_slots(pool->workers.items[i]))
            return pool->workers.items[i];
    return start_worker_or_schedule_retry(pool);
}

/* Returns the idle, used worker that lacks the fewest plugins of `job`, or nullptr. */
static struct worker *find_reusable_worker(const struct pool *pool, const struct job *job)
{
    struct worker *best_worker = nullptr;
    size_t min_missing_count = SIZE_MAX;
    for (size_t i = 0; i < pool->workers.count && min_missing_count > 0; i++) {
        struct worker *worker = pool->workers.items[i];
        if (!worker_is_idle(worker) || !worker_get_slots(worker))
            continue;
        size_t missing_count = job_count_missing_plugins(job, worker_get_slots(worker));
        if (missing_count < min_missing_count) {
            min_missing_count = missing_count;
            best_worker = worker;
        }
    }
    return best_worker;
}

static struct worker *select_worker(struct pool *pool, const struct job *job)
{
    /* Whatever killed one idle worker may have killed all of them, so start a new worker. */
    if (job->requeued)
        return start_worker_or_schedule_retry(pool);
    struct worker *reusable_worker =
        job_can_share_worker(job) ? find_reusable_worker(pool, job) : nullptr;
    return reusable_worker ? reusable_worker : get_unused_worker(pool);
}

/*
 * Returns whether a job of `priority` may start. Reruns leave one worker free, if there are
 * several.
 */
static bool can_start_job(const struct pool *pool, enum job_priority priority)
{
    if (priority == PRIORITY_METADATA)
        return pool->queues[priority].in_flight_count < MAX_METADATA_WORKERS;
    size_t reserved_count = priority == PRIORITY_RERUN && pool->max_running_jobs > 1;
    return pool_count_running_jobs(pool) + reserved_count < pool->max_running_jobs;
}

static void dispatch_jobs(struct pool *pool)
{
    bool spare_consumed = false;
    for (enum job_priority priority = 0; priority < PRIORITY_COUNT && !pool->stopped; priority++) {
        for (struct job *job;
             can_start_job(pool, priority) && (job = peek_next_job(pool, priority));) {
            struct worker *worker = select_worker(pool, job);
            if (!worker)
                return;
            spare_consumed |= !worker_get_slots(worker);
            fair_queue_start(&pool->queues[priority], &job->queue_entry);
            worker_run_job(worker, job);
        }
    }
    if (spare_consumed && pool->spare_worker_enabled)
        get_unused_worker(pool);
}

struct pool *pool_open(uv_loop_t *loop, unsigned max_running_jobs, char **error_message)
{
    struct pool *pool = NEW(struct pool);
    pool->loop = loop;
    pool->worker_path = install_paths_get_worker();
    pool->max_running_jobs = max_running_jobs;
    for (enum job_priority priority = 0; priority < PRIORITY_COUNT; priority++)
        fair_queue_init(&pool->queues[priority]);

    struct worker *first_worker;
    int error = add_worker(pool, &first_worker);
    if (error) {
        *error_message =
            string_format("cannot start %s: %s", pool->worker_path, uv_strerror(error));
        pool_free(pool);
        return nullptr;
    }
    uv_timer_init(loop, &pool->dispatch_timer);
    return pool;
}

uv_loop_t *pool_get_loop(const struct pool *pool)
{
    return pool->loop;
}

void pool_enable_spare_worker(struct pool *pool)
{
    pool->spare_worker_enabled = true;
}

void pool_resize(struct pool *pool, unsigned max_running_jobs)
{
    pool->max_running_jobs = max_running_jobs;
    dispatch_jobs(pool);
}

static void interrupt_job(struct job *job, const char *reason)
{
    outcome_set_failure(&job->outcome, STATUS_INTERRUPTED, string_copy(reason));
    job->on_done(job);
}

void pool_submit(struct pool *pool, struct job *job)
{
    if (pool->stopped) {
        interrupt_job(job, SHUTDOWN_MESSAGE);
        return;
    }
    job->requeued = false;
    enqueue_job(pool, job);
    dispatch_jobs(pool);
}

void pool_cancel(struct pool *pool, struct job *job, const char *reason)
{
    bool was_running = job->worker != nullptr;
    if (was_running)
        worker_terminate(job->worker);
    fair_queue_remove(&pool->queues[job->priority], &job->queue_entry);
    interrupt_job(job, reason);
    /* Defer the dispatch, because the caller may be about to cancel the jobs that would start. */
    if (was_running && !pool->stopped)
        uv_timer_start(&pool->dispatch_timer, on_dispatch_timer, 0, 0);
}

size_t pool_count_running_jobs(const struct pool *pool)
{
    return pool->queues[PRIORITY_NEW].in_flight_count +
           pool->queues[PRIORITY_RERUN].in_flight_count;
}

void pool_stop(struct pool *pool)
{
    pool->stopped = true;
    uv_close((uv_handle_t *)&pool->dispatch_timer, nullptr);
    for (size_t i = 0; i < pool->workers.count; i++) {
        struct job *job = worker_terminate(pool->workers.items[i]);
        if (job)
            pool_cancel(pool, job, SHUTDOWN_MESSAGE);
    }
    for (enum job_priority priority = 0; priority < PRIORITY_COUNT; priority++)
        for (struct job *job; (job = peek_next_job(pool, priority));)
            pool_cancel(pool, job, SHUTDOWN_MESSAGE);
}

void pool_free(struct pool *pool)
{
    if (!pool)
        return;
    free(pool->workers.items);
    free(pool->worker_path);
    free(pool);
}
