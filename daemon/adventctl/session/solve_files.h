/*
 * Solves the files of the command line in a batch, and prints their results in argument order.
 * Printing runs outside the event loop, so that a slow pipe cannot cause a false solver timeout.
 */
#ifndef ADVENTCTL_SESSION_SOLVE_FILES_H
#define ADVENTCTL_SESSION_SOLVE_FILES_H

#include "adventctl/cli/options.h"
#include "adventctl/output/result.h"

struct solve_request {
    const struct options *options;
    size_t file_count; /* the number of leading positional arguments that are files */

    /*
     * The number of timed runs for each file, or 0 to solve it once. If `repeat_count` is nonzero,
     * files are processed sequentially, so that they do not disturb each other's timings.
     */
    int64_t repeat_count;

    struct output *out;

    /*
     * Prints the `results` of one file, and returns the exit status for that file. `result_count`
     * is 1 unless `options` selects several solvers. Calls never overlap.
     */
    int (*print_results)(const struct options *options, const struct result *results,
                         size_t result_count, struct output *out);

    bool load_known_answers;
};

/* Processes the files of `request`, of which "-" is stdin. Returns the highest exit status. */
[[nodiscard]] int solve_files(const struct solve_request *request);

#endif
