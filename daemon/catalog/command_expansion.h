/* Expands a config's `command` entry for each puzzle that it covers. This blocks on disk I/O. */
#ifndef CATALOG_COMMAND_EXPANSION_H
#define CATALOG_COMMAND_EXPANSION_H

#include "base/strings.h"
#include "config/config.h"

/* A command entry with its placeholders and wildcards expanded for one puzzle. */
struct expanded_command {
    struct puzzle puzzle;
    char *cwd;               /* the expanded `cwd` key, possibly relative, or nullptr */
    char *working_directory; /* `cwd` as an absolute path, or the config's directory */
    string_list arguments;
    string_list depends;
    char *input_path;
    char *error; /* why the command is unusable, or nullptr */
};

typedef ARRAY(struct expanded_command) expanded_command_list;

/*
 * Returns the expansion of `entry` for each puzzle that it covers, in puzzle order. Adds to
 * `watched_directories` each directory in which a new file could enable another puzzle. The caller
 * frees the result with expanded_command_list_free().
 */
expanded_command_list command_expand(const struct config *config, const struct solver_entry *entry,
                                     string_list *watched_directories);
void expanded_command_list_free(expanded_command_list *commands);

#endif
