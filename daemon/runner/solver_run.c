#include "runner/solver_run.h"

#include <inttypes.h>

static void append_params_to_message(struct solver_run *run)
{
    const parameter_values *params = &run->solver->params;
    [[gnu::cleanup(buffer_free)]] struct buffer params_text = {};
    for (size_t i = 0; i < params->count; i++)
        buffer_append_format(&params_text, "%s %s=%" PRId64, i ? "," : "with",
                             params->items[i].name, params->items[i].value);
    string_append_clause(&run->outcome.message, params_text.data);
}

/* A repetition in a separate process contributes only its time to the outcome, unless it fails. */
static void on_solve_job_done(struct job *job)
{
    struct solver_run *run = CONTAINER_OF(job, struct solver_run, job);
    struct outcome *outcome = &run->outcome;
    if (outcome->times_ns.count == 0 || outcome_has_failed(&job->outcome)) {
        outcome_free(outcome);
        *outcome = outcome_move(&job->outcome);
    } else {
        ARRAY_PUSH(&outcome->times_ns, job->outcome.times_ns.items[0]);
    }
    job_clear(job);

    if (outcome->status == STATUS_NONE && (int64_t)outcome->times_ns.count < run->repeat_count) {
        solver_run_start(run);
        return;
    }
    outcome_finalize(outcome, run->solver->build->part_count);
    append_params_to_message(run);
    run->on_done(run);
}

static void on_solve_job_slow(struct job *job)
{
    struct solver_run *run = CONTAINER_OF(job, struct solver_run, job);
    run->on_slow(run);
}

void solver_run_start(struct solver_run *run)
{
    const struct solver *solver = run->solver;
    run->job =
        (struct job){.kind = JOB_SOLVE,
                     .priority = run->priority,
                     .inbox_path = run->inbox_path,
                     .builds = &solver->build,
                     .build_count = 1,
                     .input = run->input,
                     .params = &solver->params,
                     .limits = solver->limits,
                     .repeat_count = solver->build->stateless ? MAX(run->repeat_count, 1) : 1,
                     .picture_requested = run->picture_requested,
                     .on_slow = run->on_slow ? on_solve_job_slow : nullptr,
                     .on_done = on_solve_job_done};
    pool_submit(run->pool, &run->job);
}

static void on_awaited_run_done(struct solver_run *run)
{
    completion_signal(&run->completion);
}

void solver_run_execute(struct solver_run *run)
{
    run->on_done = on_awaited_run_done;
    uv_update_time(pool_get_loop(run->pool));
    solver_run_start(run);
    completion_wait(&run->completion);
}

void solver_run_cancel(struct solver_run *run, const char *reason)
{
    pool_cancel(run->pool, &run->job, reason);
}
