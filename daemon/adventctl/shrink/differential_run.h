/* Runs the reference solver on one input and then, if it produced an answer, the user's solver. */
#ifndef ADVENTCTL_SHRINK_DIFFERENTIAL_RUN_H
#define ADVENTCTL_SHRINK_DIFFERENTIAL_RUN_H

#include "runner/solver_run.h"

enum solver_role { ROLE_REFERENCE, ROLE_USER, ROLE_COUNT };

/*
 * The caller sets the fields up to `on_done`, and keeps the objects that they point to alive until
 * the run is done.
 */
struct differential_run {
    struct pool *pool;
    const struct solver *solvers; /* An array indexed by `enum solver_role`. */
    const struct input *input;
    /* A bit per part. The user's solver runs if the reference answers any such part. */
    unsigned part_mask;
    /* Initially the solver to run first, and afterwards the solver that ran last. */
    enum solver_role role;
    void (*on_done)(struct differential_run *run);

    /* Finalized, or all zeros for a solver that did not run. */
    struct outcome outcomes[ROLE_COUNT];

    struct solver_run solver_run;
    struct completion completion;
};

/* Starts the solver `run->role`, and returns without waiting. */
void differential_run_start(struct differential_run *run);

/* Starts `run`, which needs no `on_done`, and waits for it with completion_wait(). */
void differential_run_execute(struct differential_run *run);

/* Frees `run->outcomes`. */
void differential_run_clear(struct differential_run *run);

/*
 * Returns true if the solver `role` gave the same answers in `a` and `b`. Two missing answers count
 * as equal.
 */
bool differential_run_has_same_answers(const struct differential_run *a,
                                       const struct differential_run *b, enum solver_role role);

#endif
