/*
 * A loop whose steps run in parallel on all cores that the process may use. The results are
 * consumed one at a time in step order, so the outcome depends on neither timing nor the number of
 * cores.
 */
#ifndef KIT_PARALLEL_H
#define KIT_PARALLEL_H

#include "kit/run.h"

/* Both callbacks may run on any thread, so they must not call the host or reject the input. */
struct kit_parallel_loop {
    size_t step_count;
    size_t result_size;

    /*
     * Stores the result of `step` in `result`. Runs concurrently with other steps and with
     * consume_result().
     */
    void (*compute_result)(const void *task, size_t step, void *result);
    const void *task;

    /* Returns true to stop the loop, which discards the results of all later steps. */
    bool (*consume_result)(void *accumulator, size_t step, const void *result);
    void *accumulator;
};

/* Runs `loop`, and joins all threads. Returns whether consume_result() stopped the loop. */
bool kit_run_parallel_loop(const struct kit_run *run, const struct kit_parallel_loop *loop);

#endif
