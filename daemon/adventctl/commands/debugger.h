/* Implements `solve --under`, which runs a plugin in a debugger with no worker pool or limits. */
#ifndef ADVENTCTL_COMMANDS_DEBUGGER_H
#define ADVENTCTL_COMMANDS_DEBUGGER_H

#include "adventctl/cli/options.h"

/* Replaces this process with the --under program. Returns an exit status only on failure. */
[[nodiscard]] int debugger_run(const struct options *options);

#endif
