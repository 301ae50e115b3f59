/* Loads the solvers that the command line selects, with an event loop and workers to run them. */
#ifndef ADVENTCTL_SESSION_SESSION_H
#define ADVENTCTL_SESSION_SESSION_H

#include "adventctl/cli/options.h"
#include "identify/hints.h"
#include "runner/runtime.h"

/* A session loads the selected solvers when it opens, and each bundled solver on first use. */
struct session {
    struct runtime runtime;
    const struct options *options;
    ARRAY(const struct solver *) solvers; /* the selected solvers of `runtime.catalog` */
    ARRAY(struct bundled_catalog *) bundled;
    bool is_closing;
};

/*
 * Opens `session` with the solvers that `options` selects. Returns an exit status. On failure, logs
 * an error and leaves `session` with nothing to close.
 */
[[nodiscard]] int session_open(struct session *session, const struct options *options);

/*
 * Like session_open(), but reports a config or selection error in `*error_message` instead of
 * logging it. The caller frees the message. Other errors are still logged.
 */
[[nodiscard]] int session_try_open(struct session *session, const struct options *options,
                                   char **error_message);
void session_close(struct session *session);

/*
 * Returns the puzzle hints for a file, from its `path`, the command line and the config. `path` is
 * nullptr for stdin.
 */
struct hints session_get_hints(const struct session *session, const char *path);

/*
 * Returns the year and day that are common to the selected solvers that match `filter`, with 0 for
 * a field in which they differ. Returns `filter` if no solver matches.
 */
struct puzzle session_infer_puzzle(const struct session *session, struct puzzle filter);

/*
 * Loads the bundled solver of `puzzle`, if there is one, and then calls `on_loaded` with `context`,
 * possibly before this function returns. The next two functions see only loaded solvers.
 */
void session_load_bundled_solver(struct session *session, struct puzzle puzzle,
                                 void (*on_loaded)(void *context), void *context);

/*
 * Returns the selected solver for `puzzle` that follows `previous`, or nullptr if there are no
 * more. A null `previous` gives the first solver.
 */
const struct solver *session_find_next_solver(const struct session *session, struct puzzle puzzle,
                                              const struct solver *previous);

/*
 * Sets `*reference` to the bundled solver for the puzzle of `user_solver`, with the same parameter
 * values. Returns false if no solver is bundled or if it rejects those values. The caller frees
 * `*reference` in either case.
 */
bool session_get_reference_solver(const struct session *session, const struct solver *user_solver,
                                  struct solver *reference);

/* Returns true if a bundled plugin file exists for `puzzle`. */
bool has_bundled_solver(struct puzzle puzzle);

/* Returns the error message for a `puzzle` that has no solver. The caller frees the result. */
char *session_describe_missing_solver(const struct session *session, struct puzzle puzzle);

#endif
