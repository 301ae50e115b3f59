/* Generates the --help text from the command table and `option_specs`. */
#ifndef ADVENTCTL_CLI_HELP_H
#define ADVENTCTL_CLI_HELP_H

#include "adventctl/cli/command.h"

/* Prints the usage of adventctl to `out`, with a summary of each of the `count` `commands`. */
void help_print_program(struct output *out, const struct command *const *commands, size_t count);

/* Prints the usage, description, options and examples of `command` to `out`. */
void help_print_command(struct output *out, const struct command *command);

#endif
