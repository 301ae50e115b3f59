/* Ignore rules for the inbox's files and directories that contain no inputs or known answers. */
#ifndef INBOX_IGNORE_H
#define INBOX_IGNORE_H

#include "config/config.h"

/*
 * Returns whether the last component of `path`, which is relative to the inbox, is ignored. The
 * caller must have checked its parent directories.
 */
bool is_entry_ignored(const struct config *config, const char *path, bool is_directory);

/* Returns whether `path`, which is relative to the inbox, or any of its parents is ignored. */
bool is_path_ignored(const struct config *config, const char *path, bool is_directory);

#endif
