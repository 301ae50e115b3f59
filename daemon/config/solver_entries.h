/* The entries of a config's `solvers` list. */
#ifndef CONFIG_SOLVER_ENTRIES_H
#define CONFIG_SOLVER_ENTRIES_H

#include "base/strings.h"
#include "model/answer_rule.h"
#include "model/limits.h"
#include "model/parameters.h"

#include <string.h>

enum { LIMIT_UNSET = -1 };

/* Paths are stored as written in the config, without being resolved. */
struct solver_entry {
    size_t line;
    char *plugin; /* nullptr for a command */
    char *name;   /* nullptr if unset */
    parameter_values params;
    struct limits limits; /* each limit may be LIMIT_UNSET */

    string_list command;
    string_list depends;
    /* The puzzles that the command may solve. Day 0 means a whole year; an empty list means all. */
    ARRAY(struct puzzle) puzzles;
    char *cwd;             /* nullptr if unset */
    char *input;           /* nullptr if unset */
    string_list variables; /* NAME=VALUE, or NAME to inherit the value */
    struct answer_rule answers;
};

static inline bool solver_entry_is_bundled(const struct solver_entry *solver)
{
    return solver->plugin && !strchr(solver->plugin, '/');
}

static inline bool solver_entry_has_single_puzzle(const struct solver_entry *solver)
{
    return solver->puzzles.count == 1 && solver->puzzles.items[0].day;
}

typedef ARRAY(struct solver_entry) solver_entry_list;

/* Appends an entry for config line `line`, with all other fields unset, and returns the entry. */
struct solver_entry *solver_entries_add(solver_entry_list *entries, size_t line);

/* Frees each entry and empties `entries`. The caller still frees `entries->items`. */
void solver_entries_clear(solver_entry_list *entries);

/* Replaces the contents of `entries` with a single entry for `plugin`. */
void solver_entries_use_plugin(solver_entry_list *entries, const char *plugin);

/* Removes and frees the entries that name bundled plugins. */
void solver_entries_remove_bundled(solver_entry_list *entries);

#endif
