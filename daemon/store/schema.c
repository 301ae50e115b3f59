#include "store/schema.h"

#include "base/secrets.h"
#include "base/strings.h"
#include "judge/known_answers.h"
#include "judge/verdict.h"

#include <inttypes.h>

static const char initial_sql[] = {
#embed "../../db/001-initial.sql" suffix(, '\0')
};
static const char second_release_sql[] = {
#embed "../../db/002-second-release.sql" suffix(, '\0')
};
static const char third_release_sql[] = {
#embed "../../db/003-third-release.sql" suffix(, '\0')
};

struct schema schema_get_current(void)
{
    static const char *const migrations[] = {initial_sql, second_release_sql, third_release_sql};
    return (struct schema){migrations, LENGTH(migrations)};
}

static int64_t get_schema_version(struct db *db)
{
    return db_query_scalar(db, "PRAGMA user_version", nullptr);
}

char *schema_validate(struct db *db, struct schema schema)
{
    int64_t application_id = db_query_scalar(db, "PRAGMA application_id", nullptr);
    int64_t version = get_schema_version(db);
    bool is_empty = application_id == 0 && version == 0 &&
                    !db_query_scalar(db, "SELECT 1 FROM sqlite_schema", nullptr);
    if (db->error)
        return string_copy(db->error);
    if (!is_empty && (application_id != SCHEMA_APPLICATION_ID || version < 1))
        return string_copy("it is not an adventd database");
    if (version > schema.version)
        return string_format("a newer adventd wrote it (schema version %" PRId64
                             ", but this adventd supports up to %" PRId64 "); upgrade adventd",
                             version, schema.version);
    return nullptr;
}

static char *redact_tokens(const char *text)
{
    return secrets_redact_tokens(string_copy(text));
}

static const struct sql_function {
    const char *name;
    char *(*transform)(const char *text);
} sql_functions[] = {{"answer_plain", answer_canonicalize},
                     {"known_stem", known_answers_get_stem},
                     {"redact_tokens", redact_tokens}};

static void call_sql_function(sqlite3_context *context, int, sqlite3_value **arguments)
{
    const struct sql_function *function = sqlite3_user_data(context);
    const char *text = (const char *)sqlite3_value_text(arguments[0]);
    sqlite3_result_text(context, text ? function->transform(text) : nullptr, -1, free);
}

void schema_migrate(struct db *db, struct schema schema)
{
    for (size_t i = 0; i < LENGTH(sql_functions); i++)
        sqlite3_create_function(db->handle, sql_functions[i].name, 1,
                                SQLITE_UTF8 | SQLITE_DIRECTONLY, (void *)&sql_functions[i],
                                call_sql_function, nullptr, nullptr);
    if (get_schema_version(db) >= schema.version)
        return;
    db_execute_script(db, "BEGIN IMMEDIATE");
    for (int64_t version = get_schema_version(db); version < schema.version; version++)
        db_execute_script(db, schema.migrations[version]);
    AUTO_FREE char *commit_sql =
        string_format("PRAGMA application_id = %d; PRAGMA user_version = %" PRId64 "; COMMIT",
                      SCHEMA_APPLICATION_ID, schema.version);
    db_execute_script(db, commit_sql);
}
