#include "store/scrub.h"

#include "base/log.h"

bool scrub_database(struct db *db)
{
    db_execute_script(db, "VACUUM");
    return db_query_scalar(db, "PRAGMA wal_checkpoint(TRUNCATE)", nullptr) == 0;
}

void scrub_if_pending(struct db *db, const char *path)
{
    if (!db_query_scalar(db, "SELECT 1 FROM facts WHERE name = 'scrub_pending'", nullptr))
        return;
    bool scrubbed = scrub_database(db);
    if (scrubbed)
        db_execute_script(db, "DELETE FROM facts WHERE name = 'scrub_pending'");
    if (!scrubbed || db->error)
        log_write(
            LOG_WARNING,
            "cannot remove deleted data, such as login tokens, from the free pages of %s: %s; "
            "the next start tries again",
            path, db->error ? db->error : "a reader has an open transaction");
    db_roll_back(db);
}
