/*
 * Detects untrusted paths: paths at which any user of a shared inbox could create or replace a
 * file. These functions block on disk I/O.
 */
#ifndef CATALOG_INBOX_GUARD_H
#define CATALOG_INBOX_GUARD_H

#include "config/config.h"

/*
 * Returns whether the inbox is shared and `path` is inside it or passes through it. `path` need not
 * exist, because a user of the inbox could create it.
 */
bool inbox_guard_is_untrusted(const struct config *config, const char *path);

/*
 * Returns the first untrusted path that `argument` names relative to `directory`, or nullptr.
 * Checks the whole argument, and each token between whitespace, quotes and shell metacharacters.
 * The caller frees the result.
 */
char *inbox_guard_find_untrusted_path(const struct config *config, const char *directory,
                                      const char *argument);

#endif
