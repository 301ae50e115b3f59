#include "adventctl/shrink/differential_run.h"

#include <string.h>

static void on_solver_run_done(struct solver_run *solver_run)
{
    struct differential_run *run = CONTAINER_OF(solver_run, struct differential_run, solver_run);
    struct outcome *outcome = &run->outcomes[run->role];
    *outcome = outcome_move(&solver_run->outcome);

    bool has_answer = false;
    for (unsigned part = 0; part < MAX_PARTS; part++)
        has_answer |= run->part_mask >> part & 1 && outcome->parts[part];
    if (run->role == ROLE_USER || !has_answer) {
        run->on_done(run);
        return;
    }
    run->role = ROLE_USER;
    differential_run_start(run);
}

void differential_run_start(struct differential_run *run)
{
    run->solver_run = (struct solver_run){.pool = run->pool,
                                          .solver = &run->solvers[run->role],
                                          .input = run->input,
                                          .priority = PRIORITY_NEW,
                                          .on_done = on_solver_run_done};
    solver_run_start(&run->solver_run);
}

static void on_awaited_run_done(struct differential_run *run)
{
    completion_signal(&run->completion);
}

void differential_run_execute(struct differential_run *run)
{
    run->on_done = on_awaited_run_done;
    differential_run_start(run);
    completion_wait(&run->completion);
}

void differential_run_clear(struct differential_run *run)
{
    for (enum solver_role role = 0; role < ROLE_COUNT; role++)
        outcome_free(&run->outcomes[role]);
}

bool differential_run_has_same_answers(const struct differential_run *a,
                                       const struct differential_run *b, enum solver_role role)
{
    bool are_equal = true;
    for (size_t part = 0; part < MAX_PARTS; part++) {
        const char *answer_a = a->outcomes[role].parts[part];
        const char *answer_b = b->outcomes[role].parts[part];
        are_equal &= answer_a && answer_b ? strcmp(answer_a, answer_b) == 0 : answer_a == answer_b;
    }
    return are_equal;
}
