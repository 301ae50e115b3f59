#include "store/apply/preview.h"

#include "store/apply/apply.h"
#include "store/schema.h"

void preview_open_database(struct db *db, const struct catalog *catalog)
{
    db_open(db, ":memory:", SQLITE_OPEN_READWRITE);
    schema_migrate(db, schema_get_current());
    apply_catalog(db, catalog, nullptr, &(struct post_commit_work){0});
}
