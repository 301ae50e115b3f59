/* Classifies the arguments of a command by their syntax alone. */
#ifndef CONFIG_COMMAND_ARGUMENTS_H
#define CONFIG_COMMAND_ARGUMENTS_H

#include "base/memory.h"
#include "base/strings.h"

/*
 * Returns the index of the script if `arguments` runs a well-known interpreter, and otherwise 0.
 * The script is the first non-option argument, and must have one of that interpreter's extensions.
 */
size_t arguments_find_script(const string_list *arguments);

/* Returns whether the argument at `index` is a module name or inline code, as after `sh -c`. */
bool argument_is_code(const string_list *arguments, size_t index);

/*
 * Returns whether the argument at `index` is a path with a placeholder. The command applies to a
 * puzzle only if the expanded path exists.
 */
bool argument_is_puzzle_path(const string_list *arguments, size_t index);

/*
 * Returns whether the argument at `index` is a path with a `*`, which is expanded if it matches a
 * file. Inline code and class paths are never expanded.
 */
bool argument_is_glob(const string_list *arguments, size_t index);

#endif
