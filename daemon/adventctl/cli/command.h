/* The commands of adventctl. Each command is defined in the source file of the same name. */
#ifndef ADVENTCTL_CLI_COMMAND_H
#define ADVENTCTL_CLI_COMMAND_H

#include "adventctl/cli/options.h"
#include "adventctl/output/output.h"

/* How a command interprets --solver, and which solvers it runs without that option. */
enum command_solvers {
    SOLVERS_ONE,     /* the last solver named; by default, the bundled solver */
    SOLVERS_SEVERAL, /* every solver named; by default, the bundled solver */
    SOLVERS_USER,    /* every solver named; by default, all of the user's solvers */
};

struct command {
    const char *name;
    const char *synopsis; /* the positional arguments, as --help shows them */
    size_t min_positional_count;
    size_t max_positional_count;
    unsigned accepted_options; /* a mask of OPTION_BIT() values; --help is always accepted */
    enum command_solvers solvers;

    /* The text for --help. `details` and `examples` may have several lines. */
    const char *summary;
    const char *details;
    const char *examples;

    /* Runs the command and returns its exit status. */
    int (*run)(const struct options *options, struct output *out);
};

extern const struct command solve_command;
extern const struct command bench_command;
extern const struct command check_command;
extern const struct command test_command;
extern const struct command shrink_command;
extern const struct command answers_command;
extern const struct command history_command;
extern const struct command status_command;
extern const struct command solvers_command;
extern const struct command report_command;
extern const struct command new_command;

#endif
