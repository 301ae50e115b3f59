#include "pool/worker.h"

#include "base/clock.h"
#include "base/strings.h"
#include "base/units.h"
#include "base/utf8.h"
#include "system/process_tree.h"

enum {
    TICK_MS = 10,           /* the interval between checks of the time and memory limits */
    MAX_TICK_MS = 100,      /* the maximum run time that one tick can add */
    GRACE_PERIOD_MS = 1000, /* the supervisor's time to clean up before it gets SIGKILL */
};

/*
 * Plugins are never unloaded, so old builds accumulate. A worker may hold MAX_EXTRA_SLOTS plugins
 * more than its largest job needed. The value exceeds the number of bundled plugins, and is well
 * below a limit of 1,024 open files.
 */
enum { MAX_EXTRA_SLOTS = 384 };

struct worker {
    struct process *process;
    struct worker_listener listener;
    uv_timer_t timer;
    slot_list slots;
    size_t max_build_count; /* the largest `build_count` of any job so far */
    bool is_used;
    bool is_terminating;

    struct job *job;
    bool is_dedicated;  /* whether `job` has the process to itself */
    bool done_received; /* whether FRAME_DONE has arrived for `job` */
    bool slow_reported;
    int64_t elapsed_ns; /* in the current repetition, accurate to one tick */
    int64_t last_tick_ns;
};

static void on_grace_period_expired(uv_timer_t *timer)
{
    process_send_signal(CONTAINER_OF(timer, struct worker, timer)->process, SIGKILL);
}

/* Sends SIGTERM to the supervisor, and schedules SIGKILL after GRACE_PERIOD_MS. */
static void begin_termination(struct worker *worker)
{
    if (worker->is_terminating)
        return;
    worker->is_terminating = true;
    process_send_signal(worker->process, SIGTERM);
    uv_timer_start(&worker->timer, on_grace_period_expired, GRACE_PERIOD_MS, 0);
}

/* Fails the unfinished job, if any, and terminates `worker`. Takes ownership of `message`. */
static void fail_job(struct worker *worker, enum status status, char *message)
{
    if (worker->job && !worker->done_received)
        outcome_set_failure(&worker->job->outcome, status, message);
    else
        free(message);
    begin_termination(worker);
}

static struct job *detach_job(struct worker *worker)
{
    struct job *job = worker->job;
    if (job) {
        string_assign(&job->outcome.output, process_detach_output(worker->process));
        job->outcome.finished_ns = clock_get_realtime_ns();
        job->worker = nullptr;
        worker->job = nullptr;
    }
    return job;
}

static void report_memory_limit_exceeded(struct worker *worker)
{
    fail_job(worker, STATUS_OUT_OF_MEMORY,
             string_format("the solver used more than the memory limit of %s",
                           units_format_bytes(worker->job->limits.memory_bytes).text));
}

/*
 * Adds the time since the last tick to `worker->elapsed_ns`, up to MAX_TICK_MS. While the parent is
 * suspended or stalled, a result may be waiting unread, so that time must not count.
 */
static void update_elapsed_time(struct worker *worker)
{
    int64_t now_ns = clock_get_monotonic_ns();
    worker->elapsed_ns += MIN(now_ns - worker->last_tick_ns, MAX_TICK_MS * NS_PER_MS);
    worker->last_tick_ns = now_ns;
}

static void reset_elapsed_time(struct worker *worker)
{
    worker->elapsed_ns = 0;
    worker->last_tick_ns = clock_get_monotonic_ns();
}

static void on_limit_check_timer(uv_timer_t *timer)
{
    struct worker *worker = CONTAINER_OF(timer, struct worker, timer);
    struct job *job = worker->job;
    struct limits limits = job->limits;
    update_elapsed_time(worker);
    if (limits.timeout_ms && worker->elapsed_ns > limits.timeout_ms * NS_PER_MS) {
        fail_job(worker, STATUS_TIMEOUT,
                 string_format("the solver took longer than the timeout of %s",
                               units_format_ms(limits.timeout_ms).text));
    } else if (limits.memory_bytes &&
               process_get_resident_bytes(worker->process) > limits.memory_bytes) {
        report_memory_limit_exceeded(worker);
    } else if (job->on_slow && !worker->slow_reported) {
        worker->slow_reported = true;
        job->on_slow(job);
    }
}

/* Handles the FRAME_DONE `frame`. Returns false if a required reply is missing. */
static bool handle_done_frame(struct worker *worker, const struct frame *frame)
{
    struct job *job = worker->job;
    if (!outcome_has_failed(&job->outcome) && !job_is_complete(job))
        return false;
    if (worker->is_dedicated) {
        job->outcome.peak_kib = MAX(frame->a, 0);
        if (job->limits.memory_bytes && job->outcome.peak_kib > job->limits.memory_bytes / 1024)
            report_memory_limit_exceeded(worker);
    }
    worker->done_received = true;

    if (worker->is_terminating || frame->b || outcome_has_failed(&job->outcome) ||
        !job_can_share_worker(job) ||
        worker->slots.count > worker->max_build_count + MAX_EXTRA_SLOTS) {
        begin_termination(worker);
    } else {
        uv_timer_stop(&worker->timer);
        worker->listener.on_job_done(worker->listener.context, detach_job(worker));
    }
    return true;
}

static bool on_frame(void *context, const struct frame *frame)
{
    struct worker *worker = context;
    if (!worker->job || worker->done_received)
        return false;
    if (frame->type == FRAME_DONE)
        return handle_done_frame(worker, frame);
    if (frame->type == FRAME_TIME)
        reset_elapsed_time(worker);
    return job_decode_frame(worker->job, frame);
}

static void on_protocol_error(void *context)
{
    fail_job(context, STATUS_CRASHED,
             string_format("the solver wrote invalid data to the worker's channel (descriptor %d)",
                           CHANNEL_FD));
}

static void on_timer_closed(uv_handle_t *timer)
{
    struct worker *worker = CONTAINER_OF(timer, struct worker, timer);
    free(worker->slots.items);
    free(worker);
}

/*
 * Marks a failed `job` as interrupted if one of its source files has changed. A solver whose files
 * are rewritten during a run is likely to fail, and cannot report the cause.
 */
static void mark_interrupted_if_sources_changed(struct job *job)
{
    struct outcome *outcome = &job->outcome;
    const char *changed_path =
        outcome_has_failed(outcome) ? source_files_find_changed(job_get_sources(job)) : nullptr;
    if (changed_path) {
        outcome->status = STATUS_INTERRUPTED;
        AUTO_FREE char *escaped_path = utf8_escape_string(changed_path, ESCAPE_INVALID);
        string_assign(&outcome->message, string_format(SOURCE_CHANGED_FORMAT, escaped_path));
    }
}

static void on_process_exit(void *context, int exit_status, int signal_number)
{
    struct worker *worker = context;
    bool should_requeue = worker->job && !worker->job->requeued && !worker->is_terminating &&
                          process_has_unread_requests(worker->process);
    if (worker->job && !worker->done_received && !should_requeue) {
        AUTO_FREE char *exit_description = process_tree_describe_exit(exit_status, signal_number);
        outcome_set_failure(&worker->job->outcome, STATUS_CRASHED,
                            string_format("the solver %s", exit_description));
    }
    struct job *job = detach_job(worker);
    if (job)
        mark_interrupted_if_sources_changed(job);
    worker->listener.on_exit(worker->listener.context, worker);
    uv_close((uv_handle_t *)&worker->timer, on_timer_closed);
    if (should_requeue)
        worker->listener.on_job_not_started(worker->listener.context, job);
    else if (job)
        worker->listener.on_job_done(worker->listener.context, job);
}

int worker_start(uv_loop_t *loop, const char *program, struct worker_listener listener,
                 struct worker **out)
{
    struct worker *worker = NEW(struct worker);
    worker->listener = listener;
    int error = process_start(
        loop, program,
        (struct process_listener){on_frame, on_protocol_error, on_process_exit, worker},
        &worker->process);
    if (error) {
        free(worker);
        return error;
    }
    uv_timer_init(loop, &worker->timer);
    *out = worker;
    return 0;
}

bool worker_is_idle(const struct worker *worker)
{
    return !worker->job && !worker->is_terminating;
}

const slot_list *worker_get_slots(const struct worker *worker)
{
    return worker->is_used ? &worker->slots : nullptr;
}

void worker_run_job(struct worker *worker, struct job *job)
{
    worker->job = job;
    worker->is_used = true;
    worker->max_build_count = MAX(worker->max_build_count, job->build_count);
    worker->is_dedicated = !job_can_share_worker(job);
    worker->done_received = false;
    worker->slow_reported = false;
    reset_elapsed_time(worker);
    job->worker = worker;
    job->outcome.started_ns = clock_get_realtime_ns();

    job_encode(job, &worker->slots, process_get_request_buffer(worker->process));
    process_flush(worker->process);
    uv_timer_start(&worker->timer, on_limit_check_timer, TICK_MS, TICK_MS);
}

struct job *worker_terminate(struct worker *worker)
{
    begin_termination(worker);
    return detach_job(worker);
}
