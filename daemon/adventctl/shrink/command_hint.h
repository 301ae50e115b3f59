/* Formats the `adventctl shrink` command line that other commands suggest after a wrong answer. */
#ifndef ADVENTCTL_SHRINK_COMMAND_HINT_H
#define ADVENTCTL_SHRINK_COMMAND_HINT_H

#include "adventctl/cli/options.h"
#include "store/rows.h"

struct wrong_run {
    const char *config; /* nullptr for the default config. */
    const char *solver;
    struct puzzle puzzle;
    const char *path;
};

/*
 * Returns true if `shrink` can be used on `row`, which has a wrong answer. That requires a user's
 * solver that read its input, and a bundled solver for the puzzle.
 */
bool shrink_is_applicable(const struct run_row *row);

/*
 * Returns a shell-quoted command line that shrinks the input of `run`. If `options` has a plugin or
 * a command, the line uses it instead of `run.solver`. The caller frees the result.
 */
char *shrink_format_command_hint(const struct options *options, struct wrong_run run);

#endif
