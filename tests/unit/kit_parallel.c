#include "kit/parallel.h"
#include "support/kit_run.h"

#include <sched.h>
#include <stdatomic.h>
#include <unistd.h>

enum { STEP_COUNT = 3000 };

struct result {
    size_t square;
    pid_t thread;
};

struct counters {
    size_t last_step; /* the step that stops the loop */
    size_t consumed_count;
    size_t error_count;
    size_t other_thread_count; /* the steps that ran on a thread other than `caller` */
    pid_t caller;
};

/* A few steps sleep, so that later steps finish first and fill the ring buffer. */
static void compute_square(const void *, size_t step, void *result)
{
    if (step % 500 == 0)
        usleep(2000);
    *(struct result *)result = (struct result){step * step, gettid()};
}

static bool check_result(void *context, size_t step, const void *slot)
{
    struct counters *counters = context;
    const struct result *result = slot;
    counters->error_count += step != counters->consumed_count++ || result->square != step * step;
    counters->other_thread_count += result->thread != counters->caller;
    return step == counters->last_step;
}

static struct counters run_squares(const struct kit_run *run, size_t step_count, size_t last_step)
{
    struct counters counters = {.last_step = last_step, .caller = gettid()};
    struct kit_parallel_loop loop = {step_count, sizeof(struct result), compute_square,
                                     nullptr,    check_result,          &counters};
    assert_int_equal(kit_run_parallel_loop(run, &loop), last_step < step_count);
    assert_int_equal(counters.consumed_count, last_step < step_count ? last_step + 1 : step_count);
    assert_int_equal(counters.error_count, 0);
    return counters;
}

static void consumes_every_step_in_order(void **state)
{
    static const size_t counts[] = {0, 1, 2, STEP_COUNT};
    for (size_t i = 0; i < LENGTH(counts); i++)
        run_squares(*state, counts[i], SIZE_MAX);
}

static void consumes_nothing_after_stop(void **state)
{
    static const size_t last_steps[] = {0, 499, 500, 501, STEP_COUNT - 1};
    for (size_t i = 0; i < LENGTH(last_steps); i++)
        run_squares(*state, i % 2 ? SIZE_MAX : STEP_COUNT, last_steps[i]);
}

static void starts_no_thread_on_one_core(void **state)
{
    cpu_set_t all_cores;
    cpu_set_t single_core = {0};
    assert_int_equal(sched_getaffinity(0, sizeof all_cores, &all_cores), 0);
    CPU_SET((size_t)sched_getcpu(), &single_core);
    assert_int_equal(sched_setaffinity(0, sizeof single_core, &single_core), 0);
    struct counters counters = run_squares(*state, STEP_COUNT, SIZE_MAX);
    assert_int_equal(sched_setaffinity(0, sizeof all_cores, &all_cores), 0);
    assert_int_equal(counters.other_thread_count, 0);
}

/*
 * Waits until both steps have started, and stores in `result` whether they did before the timeout.
 */
static void wait_for_other_step(const void *task, size_t, void *result)
{
    atomic_int *const *started_count = task;
    ++**started_count;
    for (int attempt = 0; **started_count < 2 && attempt < 30000; attempt++)
        usleep(1000);
    *(bool *)result = **started_count == 2;
}

static bool has_timed_out(void *, size_t, const void *result)
{
    return !*(const bool *)result;
}

static void runs_steps_concurrently_on_two_cores(void **state)
{
    cpu_set_t cores;
    assert_int_equal(sched_getaffinity(0, sizeof cores, &cores), 0);
    if (CPU_COUNT(&cores) < 2)
        skip();
    atomic_int started_count = 0;
    atomic_int *task = &started_count;
    assert_false(kit_run_parallel_loop(
        *state,
        &(struct kit_parallel_loop){2, sizeof(bool), wait_for_other_step, &task, has_timed_out}));
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(consumes_every_step_in_order),
                                       cmocka_unit_test(consumes_nothing_after_stop),
                                       cmocka_unit_test(starts_no_thread_on_one_core),
                                       cmocka_unit_test(runs_steps_concurrently_on_two_cores)};
    return cmocka_run_group_tests(tests, test_run_set_up, test_run_tear_down);
}
