/*
 * The target of `shrink`: an input file, a user's solver, and the part on which that solver fails.
 */
#ifndef ADVENTCTL_SHRINK_TARGET_H
#define ADVENTCTL_SHRINK_TARGET_H

#include "adventctl/session/batch.h"
#include "adventctl/shrink/differential_run.h"

struct shrink_target {
    struct batch batch; /* Contains only the file to shrink. */
    struct completion file_identified;
    struct input *input;
    struct solver solvers[ROLE_COUNT];
    struct differential_run original_run;
    unsigned part; /* Zero-based. */
};

/*
 * Initializes `target` by running both solvers on the file named on the command line. Returns an
 * exit status, and logs why there is nothing to shrink if the status is nonzero. In either case,
 * call shrink_target_free() after `session` is closed.
 */
[[nodiscard]] int shrink_target_load(struct shrink_target *target, struct session *session);
void shrink_target_free(struct shrink_target *target);

#endif
