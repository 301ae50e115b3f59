/* Parses the config's `solvers` list. */
#ifndef CONFIG_SOLVERS_H
#define CONFIG_SOLVERS_H

#include "config/solver_entries.h"
#include "config/yaml_tree.h"

/* Appends the solvers in `list` to `entries`. Returns false and sets `error` on failure. */
[[nodiscard]] bool config_parse_solvers(solver_entry_list *entries,
                                        const struct yaml_tree_node *list,
                                        struct config_error *error);

/*
 * A solver command from the command line. `answers` and `input` may be nullptr, and the year and
 * day of `puzzle` may be 0.
 */
struct inline_command {
    const char *const *arguments;
    size_t argument_count;
    const char *answers; /* the value of the `answers` key, as YAML */
    const char *input;
    struct puzzle puzzle;
};

/*
 * Replaces the contents of `entries` with a single entry for `command`. Returns nullptr on success,
 * or an error message that the caller frees.
 */
[[nodiscard]] char *config_use_command(solver_entry_list *entries,
                                       const struct inline_command *command);

#endif
