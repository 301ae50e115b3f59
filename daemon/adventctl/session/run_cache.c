#include "adventctl/session/run_cache.h"

#include "base/strings.h"

#include <inttypes.h>
#include <string.h>

enum { MAX_OUTPUT_TAIL_BYTES = 4096 };

static char *format_cache_key(const struct solver *solver, const struct input *input)
{
    return string_format("%s %s %" PRIu64 " %" PRId64 " %" PRId64, input->digest.hex, solver->key,
                         build_get_fingerprint(solver->build), solver->limits.timeout_ms,
                         solver->limits.memory_bytes);
}

/*
 * Discards the output of `outcome`, because a test shows only the stderr tail of a failed run. If a
 * failed run has no stderr tail, the end of its output is used instead.
 */
static void discard_output(struct outcome *outcome)
{
    if (outcome_has_failed(outcome) && !outcome->stderr_tail && outcome->output) {
        size_t length = strlen(outcome->output);
        outcome->stderr_tail =
            string_copy(outcome->output + length - MIN(length, MAX_OUTPUT_TAIL_BYTES));
    }
    string_assign(&outcome->output, nullptr);
}

static void on_solver_run_done(struct solver_run *solver_run)
{
    struct shared_run *run = CONTAINER_OF(solver_run, struct shared_run, solver_run);
    if (run->key)
        discard_output(&solver_run->outcome);
    input_release(run->input);
    run->input = nullptr;
    run->done = true;
    /* A waiter may free `run`, so the list is copied first. */
    run_waiter_list waiters = run->waiters;
    run->waiters = (run_waiter_list){};
    for (size_t i = 0; i < waiters.count; i++) {
        waiters.items[i]->pending_count--;
        waiters.items[i]->on_run_done(waiters.items[i]);
    }
    free(waiters.items);
}

static void add_waiter(struct shared_run *run, struct run_waiter *waiter)
{
    if (run->done)
        return;
    waiter->pending_count++;
    ARRAY_PUSH(&run->waiters, waiter);
}

struct shared_run *shared_run_start(struct run_request request)
{
    struct shared_run *run = NEW(struct shared_run);
    *run = (struct shared_run){solver_copy(request.solver),
                               input_retain(request.input),
                               {.pool = request.pool,
                                .solver = &run->solver,
                                .input = request.input,
                                .priority = PRIORITY_NEW,
                                .repeat_count = request.repeat_count,
                                .picture_requested = request.picture_requested,
                                .on_done = on_solver_run_done}};
    solver_run_start(&run->solver_run);
    add_waiter(run, request.waiter);
    return run;
}

void shared_run_free(struct shared_run *run)
{
    outcome_free(&run->solver_run.outcome);
    solver_free(&run->solver);
    free(run);
}

struct shared_run *run_cache_get(struct run_cache *cache, struct run_request request)
{
    AUTO_FREE char *key = format_cache_key(request.solver, request.input);
    struct shared_run *run = string_map_get(&cache->runs_by_key, key);
    if (run) {
        add_waiter(run, request.waiter);
    } else {
        run = shared_run_start(request);
        run->key = string_map_put(&cache->runs_by_key, key, run);
        ARRAY_PUSH(&cache->list, run);
    }
    run->requested = true;
    return run;
}

void run_cache_evict(struct run_cache *cache, bool evict_unrequested)
{
    size_t kept_count = 0;
    for (size_t i = 0; i < cache->list.count; i++) {
        struct shared_run *run = cache->list.items[i];
        if (run->solver_run.outcome.status == STATUS_INTERRUPTED ||
            (evict_unrequested && !run->requested)) {
            string_map_remove(&cache->runs_by_key, run->key);
            shared_run_free(run);
        } else {
            run->requested = false;
            cache->list.items[kept_count++] = run;
        }
    }
    cache->list.count = kept_count;
}

void run_cache_free(struct run_cache *cache)
{
    for (size_t i = 0; i < cache->list.count; i++)
        shared_run_free(cache->list.items[i]);
    string_map_free(&cache->runs_by_key, nullptr);
    free(cache->list.items);
}
