/* A database that shows the solvers of a catalog, for use without a daemon. */
#ifndef STORE_APPLY_PREVIEW_H
#define STORE_APPLY_PREVIEW_H

#include "catalog/catalog.h"
#include "store/db.h"

/*
 * Opens `db` as an in-memory database with the solvers of `catalog` and no files. An error is left
 * in `db`, which the caller closes.
 */
void preview_open_database(struct db *db, const struct catalog *catalog);

#endif
