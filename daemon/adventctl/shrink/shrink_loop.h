/*
 * Runs both solvers on a shrinker's candidates, using all workers, until the shrinker is done or
 * the loop is stopped.
 */
#ifndef ADVENTCTL_SHRINK_SHRINK_LOOP_H
#define ADVENTCTL_SHRINK_SHRINK_LOOP_H

#include "adventctl/shrink/target.h"
#include "shrink/shrinker.h"

struct shrink_loop {
    const struct shrink_target *target;
    struct solver solvers[ROLE_COUNT]; /* Copies with the timeouts for a candidate. */
    char *failure_kind; /* The result of failure_classify() for the original input. */
    struct shrinker *shrinker;
    size_t in_flight_count;

    char *stop_reason; /* nullptr if the shrinker ran to completion. */
    /* The number of candidates that changed the reference answers but not the user's answers. */
    size_t same_answer_count;
    bool answers_varied; /* True if any candidate changed the user's answers. */
    uv_signal_t signals[2];
    uv_timer_t progress_timer;
    uv_timer_t budget_timer;
    uv_idle_t proposer; /* Active while there may be a candidate to start. */
    int64_t budget_ms;
    unsigned max_in_flight_count;
    struct completion completion;
};

/*
 * Initializes `loop` and shrinks `target` until the shrinker is done, `budget_ms` has elapsed or
 * the run is interrupted. Call shrink_loop_free() only after `session` is closed.
 */
void shrink_loop_run(struct shrink_loop *loop, const struct shrink_target *target,
                     struct session *session, int64_t budget_ms);
void shrink_loop_free(struct shrink_loop *loop);

#endif
