/*
 * Selects solvers according to the command line: by name, as a plugin, as an inline command, or all
 * of the user's solvers.
 */
#ifndef ADVENTCTL_CLI_SELECTION_H
#define ADVENTCTL_CLI_SELECTION_H

#include "adventctl/cli/options.h"
#include "catalog/catalog.h"

/* Returns true if `options` selects solvers, and false if the bundled solvers are to be used. */
bool selection_is_explicit(const struct options *options);

/*
 * Loads the user's config, and adapts its solver entries to the selection in `options`. The caller
 * releases the result. On failure, returns nullptr and sets `*error_message`, which the caller
 * frees.
 */
[[nodiscard]] struct config *selection_load_config(const struct options *options,
                                                   char **error_message);

/*
 * Returns a multiline message that explains why a solver that `options` selects is missing from
 * `catalog`, or nullptr if no solver is missing. The caller frees the result.
 */
[[nodiscard]] char *selection_describe_missing(const struct catalog *catalog,
                                               const struct options *options);

#endif
