/* Creates the builds of a `command` entry and lists their source files. This blocks on disk I/O. */
#ifndef CATALOG_COMMANDS_H
#define CATALOG_COMMANDS_H

#include "catalog/catalog.h"

struct command_builds {
    build_list builds;  /* one build per covered puzzle, not yet hashed */
    char *default_name; /* the solver's name if the entry has no `name` key */
};

/*
 * Creates a build for each puzzle that `entry` covers, and adds to the watched directories and
 * warnings of `catalog`. `previous` is a catalog with the same config, or nullptr. The caller owns
 * both fields of the result.
 */
struct command_builds command_builds_create(struct catalog *catalog,
                                            const struct solver_entry *entry,
                                            const struct catalog *previous);

#endif
