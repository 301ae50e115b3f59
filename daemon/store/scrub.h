/* Removes the bytes of deleted data, which remain in free pages and in the WAL. */
#ifndef STORE_SCRUB_H
#define STORE_SCRUB_H

#include "store/db.h"

/*
 * Rebuilds the database and truncates its WAL. Returns false if a reader's open transaction
 * prevents that. Any other error is left in `db`.
 */
[[nodiscard]] bool scrub_database(struct db *db);

/*
 * Scrubs `db` if a migration has requested it. A failure is logged with `path`, and the request
 * then stays pending until the next start.
 */
void scrub_if_pending(struct db *db, const char *path);

#endif
