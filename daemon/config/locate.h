/* Finds the config file for a command line, and applies the command-line overrides. */
#ifndef CONFIG_LOCATE_H
#define CONFIG_LOCATE_H

#include "config/config.h"

/* Each path may be nullptr. */
struct config_flags {
    const char *config;
    const char *inbox;
    const char *database;
    bool shared_inbox;
    /* Whether to use the system config if the user has neither a config nor a database. */
    bool fall_back_to_system;
};

/*
 * Loads the config that `flags` selects. If the file is unreadable or invalid, returns nullptr and
 * sets `*error_message`, which the caller frees. The result's `inbox` and `database` are nullptr
 * only if neither `flags` nor the file sets them and the user has no home directory.
 */
[[nodiscard]] struct config *config_locate(const struct config_flags *flags, char **error_message);

/* Returns whether `path` is in the user's data directory, like the default inbox and database. */
bool config_is_in_data_directory(const char *path);

#endif
