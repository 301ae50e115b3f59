/*
 * Parses the solver keys that apply only to commands. Each parser stores the value of `node` in
 * `solver`, or sets `error` and returns false.
 */
#ifndef CONFIG_COMMAND_KEYS_H
#define CONFIG_COMMAND_KEYS_H

#include "config/solver_entries.h"
#include "config/yaml_tree.h"

/* Parses `puzzle`: YEAR/DAY, a year, or a list of these. */
[[nodiscard]] bool command_parse_puzzles(struct solver_entry *solver,
                                         const struct yaml_tree_node *node,
                                         struct config_error *error);

/* Parses `env`, a map in which a name without a value inherits the variable. */
[[nodiscard]] bool command_parse_variables(struct solver_entry *solver,
                                           const struct yaml_tree_node *node,
                                           struct config_error *error);

/* Parses `answers`: "labels", "lines", or a map from part to regular expression. */
[[nodiscard]] bool command_parse_answers(struct solver_entry *solver,
                                         const struct yaml_tree_node *node,
                                         struct config_error *error);

/* Parses `cwd`, a path that may contain placeholders. */
[[nodiscard]] bool command_parse_cwd(struct solver_entry *solver, const struct yaml_tree_node *node,
                                     struct config_error *error);

/* Parses `input`, the relative path of one file, which may contain placeholders. */
[[nodiscard]] bool command_parse_input(struct solver_entry *solver,
                                       const struct yaml_tree_node *node,
                                       struct config_error *error);

/*
 * Validates the placeholders in the `command` and `depends` keys, after all keys of `solver` are
 * parsed. The nodes supply line numbers, and are nullptr for an absent key. Returns false and sets
 * `error` if a placeholder is invalid.
 */
[[nodiscard]] bool command_check_placeholders(const struct solver_entry *solver,
                                              const struct yaml_tree_node *command,
                                              const struct yaml_tree_node *depends,
                                              struct config_error *error);

/*
 * Returns the mask of PLACEHOLDER_YEAR and PLACEHOLDER_DAY for the paths of `solver` that must
 * exist for each puzzle: its `cwd` and its path arguments.
 */
unsigned command_get_file_placeholders(const struct solver_entry *solver);

#endif
