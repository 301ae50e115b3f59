#include "adventctl/shrink/shrink_loop.h"

#include "adventctl/output/screen.h"
#include "adventctl/shrink/failure.h"
#include "base/clock.h"
#include "base/strings.h"
#include "base/units.h"

enum {
    PROGRESS_INTERVAL_MS = 100,
    /* A candidate may take this many times as long as the original input. */
    MAX_SLOWDOWN_FACTOR = 4,
    TIMEOUT_MARGIN_MS = 500, /* Extra time, so that system load does not change a result. */
    TIMEOUT_DIVISOR = 10,
};

struct candidate_run {
    struct shrink_loop *loop;
    struct input *candidate;
    struct differential_run run;
};

/*
 * Returns the timeout for a candidate, given the solver's `original` outcome and its configured
 * `timeout_ms`. If the original run timed out, every accepted candidate times out too, so the
 * result is a fraction of `timeout_ms`.
 */
static int64_t compute_candidate_timeout_ms(const struct outcome *original, int64_t timeout_ms)
{
    int64_t elapsed_ns = original->times_ns.count > 0
                             ? original->times_ns.items[0]
                             : original->finished_ns - original->started_ns;
    int64_t allowed_ms =
        original->status == STATUS_TIMEOUT
            ? MAX(timeout_ms / TIMEOUT_DIVISOR, TIMEOUT_MARGIN_MS)
            : MAX_SLOWDOWN_FACTOR * MAX(elapsed_ns, 0) / NS_PER_MS + TIMEOUT_MARGIN_MS;
    return timeout_ms ? MIN(allowed_ms, timeout_ms) : allowed_ms;
}

/* Stops `loop`, unless it is already stopped or done. Takes ownership of `reason`. */
static void request_stop(struct shrink_loop *loop, char *reason)
{
    if (loop->stop_reason || shrinker_is_done(loop->shrinker))
        free(reason);
    else
        loop->stop_reason = reason;
    completion_signal(&loop->completion);
}

static void track_answer_changes(struct shrink_loop *loop, const struct differential_run *run)
{
    if (!differential_run_has_same_answers(run, &loop->target->original_run, ROLE_USER))
        loop->answers_varied = true;
    else if (!differential_run_has_same_answers(run, &loop->target->original_run, ROLE_REFERENCE))
        loop->same_answer_count++;
}

/*
 * Returns a description of the failure in `run` if it is of the same kind as the original failure,
 * and otherwise nullptr. The caller frees the result.
 */
static char *describe_matching_failure(const struct shrink_loop *loop,
                                       const struct differential_run *run)
{
    const struct shrink_target *target = loop->target;
    const struct outcome *user_outcome = &run->outcomes[ROLE_USER];
    const char *expected = run->outcomes[ROLE_REFERENCE].parts[target->part];
    AUTO_FREE char *kind = failure_classify(user_outcome, target->part, expected);
    if (!kind || strcmp(kind, loop->failure_kind) != 0)
        return nullptr;
    return failure_describe(user_outcome, target->part, expected,
                            target->original_run.outcomes[ROLE_REFERENCE].parts[target->part]);
}

static void on_idle(uv_idle_t *proposer);

/* A run is interrupted when the solver's files change or the session closes. */
static void on_candidate_done(struct differential_run *run)
{
    struct candidate_run *candidate_run = CONTAINER_OF(run, struct candidate_run, run);
    struct shrink_loop *loop = candidate_run->loop;
    const struct outcome *last_outcome = &run->outcomes[run->role];
    if (last_outcome->status == STATUS_INTERRUPTED) {
        request_stop(loop, string_copy(last_outcome->message));
    } else {
        if (run->role == ROLE_USER)
            track_answer_changes(loop, run);
        shrinker_report_result(loop->shrinker, candidate_run->candidate,
                               describe_matching_failure(loop, run));
    }
    loop->in_flight_count--;
    differential_run_clear(run);
    input_release(candidate_run->candidate);
    free(candidate_run);
    if (!uv_is_closing((uv_handle_t *)&loop->proposer))
        uv_idle_start(&loop->proposer, on_idle);
}

static void start_next_candidate(struct shrink_loop *loop)
{
    struct input *candidate = shrinker_propose(loop->shrinker);
    if (!candidate)
        return;
    struct candidate_run *candidate_run = NEW(struct candidate_run);
    *candidate_run = (struct candidate_run){loop,
                                            candidate,
                                            {.pool = loop->target->original_run.pool,
                                             .solvers = loop->solvers,
                                             .input = candidate,
                                             .part_mask = 1U << loop->target->part,
                                             .on_done = on_candidate_done}};
    loop->in_flight_count++;
    differential_run_start(&candidate_run->run);
}

/* Takes one step per iteration of the event loop, so that signals and results are not delayed. */
static void on_idle(uv_idle_t *proposer)
{
    struct shrink_loop *loop = CONTAINER_OF(proposer, struct shrink_loop, proposer);
    if (loop->stop_reason || shrinker_is_done(loop->shrinker))
        completion_signal(&loop->completion);
    else if (loop->in_flight_count < loop->max_in_flight_count &&
             shrinker_can_propose(loop->shrinker))
        start_next_candidate(loop);
    else
        uv_idle_stop(proposer);
}

static void on_budget_timer(uv_timer_t *timer)
{
    struct shrink_loop *loop = CONTAINER_OF(timer, struct shrink_loop, budget_timer);
    request_stop(
        loop, string_format("the --budget of %s ran out", units_format_ms(loop->budget_ms).text));
}

static void on_stop_signal(uv_signal_t *handle, int)
{
    request_stop(handle->data, string_copy("shrinking was interrupted"));
}

static void on_progress_timer(uv_timer_t *timer)
{
    const struct shrink_loop *loop = CONTAINER_OF(timer, struct shrink_loop, progress_timer);
    struct shrink_result best = shrinker_get_best(loop->shrinker);
    AUTO_FREE char *line =
        string_format("attempt %zu: down to %zu bytes, %s; Ctrl-C prints the best so far",
                      best.attempt_count + 1, best.input->length, best.activity);
    screen_show_activity(line);
}

static void open_handles(struct shrink_loop *loop, uv_loop_t *event_loop)
{
    static const int signal_numbers[LENGTH(loop->signals)] = {SIGINT, SIGTERM};
    for (size_t i = 0; i < LENGTH(signal_numbers); i++) {
        uv_signal_init(event_loop, &loop->signals[i]);
        loop->signals[i].data = loop;
        uv_signal_start(&loop->signals[i], on_stop_signal, signal_numbers[i]);
    }
    uv_timer_init(event_loop, &loop->progress_timer);
    uv_timer_start(&loop->progress_timer, on_progress_timer, PROGRESS_INTERVAL_MS,
                   PROGRESS_INTERVAL_MS);
    uv_timer_init(event_loop, &loop->budget_timer);
    uv_timer_start(&loop->budget_timer, on_budget_timer, (uint64_t)loop->budget_ms, 0);
    uv_idle_init(event_loop, &loop->proposer);
    uv_idle_start(&loop->proposer, on_idle);
}

static void close_handles(struct shrink_loop *loop)
{
    for (size_t i = 0; i < LENGTH(loop->signals); i++)
        uv_close((uv_handle_t *)&loop->signals[i], nullptr);
    uv_close((uv_handle_t *)&loop->progress_timer, nullptr);
    uv_close((uv_handle_t *)&loop->budget_timer, nullptr);
    uv_close((uv_handle_t *)&loop->proposer, nullptr);
    screen_show_activity("");
}

static void init_shrink_loop(struct shrink_loop *loop, const struct shrink_target *target)
{
    const struct outcome *original = target->original_run.outcomes;
    *loop = (struct shrink_loop){target};
    for (enum solver_role role = 0; role < ROLE_COUNT; role++) {
        struct solver *solver = &loop->solvers[role];
        *solver = solver_copy(&target->solvers[role]);
        solver->limits.timeout_ms =
            compute_candidate_timeout_ms(&original[role], solver->limits.timeout_ms);
    }
    loop->failure_kind = failure_classify(&original[ROLE_USER], target->part,
                                          original[ROLE_REFERENCE].parts[target->part]);
    loop->shrinker =
        shrinker_new(target->input, describe_matching_failure(loop, &target->original_run));
}

void shrink_loop_run(struct shrink_loop *loop, const struct shrink_target *target,
                     struct session *session, int64_t budget_ms)
{
    init_shrink_loop(loop, target);
    loop->budget_ms = budget_ms;
    loop->max_in_flight_count = session->runtime.catalog->config->worker_count;
    open_handles(loop, session->runtime.loop);
    completion_wait(&loop->completion);
    close_handles(loop);
}

void shrink_loop_free(struct shrink_loop *loop)
{
    shrinker_free(loop->shrinker);
    for (enum solver_role role = 0; role < ROLE_COUNT; role++)
        solver_free(&loop->solvers[role]);
    free(loop->failure_kind);
    free(loop->stop_reason);
}
