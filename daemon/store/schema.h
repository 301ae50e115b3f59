/*
 * Schema validation and migration. The schema version of a database is the number of migrations
 * from db/ that have been applied to it.
 */
#ifndef STORE_SCHEMA_H
#define STORE_SCHEMA_H

#include "store/db.h"

enum { SCHEMA_APPLICATION_ID = 0x41447644 }; /* "ADvD" */

/*
 * SQL conditions on the table `runs`, whose column `stands` marks the current run of a key. SQLite
 * uses a partial index only if a condition is spelled exactly as in the definition of the index.
 */
#define CURRENT_WITHOUT_RESULT                                                                     \
    "stands AND status != 'solved' AND status != 'partial' AND status != 'rejected'"
#define CURRENT_FAILURE CURRENT_WITHOUT_RESULT " AND status != 'running'"

struct schema {
    const char *const *migrations;
    int64_t version;
};

/* Returns the schema of this release. */
struct schema schema_get_current(void);

/*
 * Returns nullptr if `db` is empty, or is an adventd database that is no newer than `schema`.
 * Otherwise returns an error message that the caller frees.
 */
[[nodiscard]] char *schema_validate(struct db *db, struct schema schema);

/*
 * Applies the migrations of `schema` that `db` lacks, in one transaction. An error is left in `db`.
 * This also registers the SQL functions answer_plain(), known_stem() and redact_tokens() on `db`,
 * for use in statements but not in views.
 */
void schema_migrate(struct db *db, struct schema schema);

#endif
