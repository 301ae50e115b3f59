/* One pass of a test: runs each of the user's solvers on each file of the solver's puzzle. */
#ifndef ADVENTCTL_TEST_SUITE_H
#define ADVENTCTL_TEST_SUITE_H

#include "adventctl/session/batch.h"

struct suite {
    struct batch batch;
    struct completion *completion;
};

/*
 * Lists the input files of `session` and starts to test them, with the runs in `cache`. Signals
 * `completion` when all are finished. Call suite_free() after `session` is closed.
 */
void suite_start(struct suite *suite, struct session *session, struct run_cache *cache,
                 struct completion *completion);

/* Returns true if `problem`, from the session's catalog, prevents a solver from being tested. */
bool suite_is_affected_by(const struct suite *suite, const struct problem *problem);

/*
 * Returns true if at least one test case was verified, all verified cases are right, and no solver
 * or explicitly named file has an error.
 */
bool suite_has_passed(const struct suite *suite);

void suite_free(struct suite *suite);

#endif
