#include "store/schema.h"
#include "support/test.h"

static const char *const migrations[] = {
    "CREATE TABLE t (n); INSERT INTO t VALUES (1)",
    "UPDATE t SET n = n * 10; CREATE TABLE second (n)",
    "CREATE TABLE third (n); UPDATE t SET n = 0; INSERT INTO missing_table VALUES (1)",
};

static struct schema get_schema_at_version(int64_t version)
{
    return (struct schema){migrations, version};
}

static int set_up_database(void **state)
{
    *state = NEW(struct db);
    return !db_open(*state, ":memory:", SQLITE_OPEN_READWRITE);
}

static int tear_down_database(void **state)
{
    db_close(*state);
    free(*state);
    return 0;
}

static void assert_database_state(struct db *db, int64_t version, int64_t table_count)
{
    assert_int_equal(db_query_scalar(db, "PRAGMA user_version", nullptr), version);
    assert_int_equal(db_query_scalar(db, "SELECT count(*) FROM sqlite_schema", nullptr),
                     table_count);
    assert_null(db->error);
    assert_true(sqlite3_get_autocommit(db->handle));
}

static void assert_validation_error(struct db *db, struct schema schema,
                                    const char *expected_substring)
{
    char *error_message = schema_validate(db, schema);
    assert_contains(error_message, expected_substring);
    free(error_message);
}

static void test_each_migration_runs_once(void **state)
{
    struct db *db = *state;
    schema_migrate(db, get_schema_at_version(1));
    assert_database_state(db, 1, 1);
    assert_null(schema_validate(db, get_schema_at_version(2)));
    schema_migrate(db, get_schema_at_version(2));
    schema_migrate(db, get_schema_at_version(2));
    assert_database_state(db, 2, 2);
    assert_int_equal(db_query_scalar(db, "SELECT n FROM t", nullptr), 10);
}

static void test_failed_migration_rolls_back(void **state)
{
    struct db *db = *state;
    schema_migrate(db, get_schema_at_version(3));
    assert_contains(db->error, "missing_table");
    db_roll_back(db);
    assert_database_state(db, 0, 0);
    assert_int_equal(db_query_scalar(db, "PRAGMA application_id", nullptr), 0);

    schema_migrate(db, get_schema_at_version(1));
    schema_migrate(db, get_schema_at_version(3));
    assert_contains(db->error, "missing_table");
    db_roll_back(db);
    assert_database_state(db, 1, 1);
    assert_int_equal(db_query_scalar(db, "SELECT n FROM t", nullptr), 1);
}

static void test_rejects_newer_schema_version(void **state)
{
    struct db *db = *state;
    schema_migrate(db, get_schema_at_version(2));
    assert_validation_error(db, get_schema_at_version(1),
                            "version 2, but this adventd supports up to 1");
}

static void test_accepts_foreign_database_only_if_empty(void **state)
{
    struct db *db = *state;
    assert_null(schema_validate(db, get_schema_at_version(1)));
    db_execute_script(db, "CREATE TABLE unrelated (n)");
    assert_validation_error(db, get_schema_at_version(1), "not an adventd database");
    db_execute_script(db, "DROP TABLE unrelated; PRAGMA user_version = 1");
    assert_validation_error(db, get_schema_at_version(1), "not an adventd database");
}

static void test_rejects_second_current_run_for_key(void **state)
{
    static const char insert_run_sql[] =
        "INSERT INTO runs (input, method, stands, file, sha256, solver, status, started_at)"
        " VALUES (1, 1, ?1, '', '', '', ?2, '')";
    struct db *db = *state;
    schema_migrate(db, schema_get_current());
    assert_int_equal(db_execute(db, insert_run_sql, DB_VALUES(DB_INT(0), DB_TEXT("crashed"))), 1);
    assert_int_equal(db_execute(db, insert_run_sql, DB_VALUES(DB_INT(1), DB_TEXT("solved"))), 1);
    db_execute(db, insert_run_sql, DB_VALUES(DB_INT(1), DB_TEXT("partial")));
    assert_int_equal(db->error_code, SQLITE_CONSTRAINT);
}

#define TEST_WITH_DATABASE(test)                                                                   \
    cmocka_unit_test_setup_teardown(test, set_up_database, tear_down_database)

int main(void)
{
    const struct CMUnitTest tests[] = {
        TEST_WITH_DATABASE(test_each_migration_runs_once),
        TEST_WITH_DATABASE(test_failed_migration_rolls_back),
        TEST_WITH_DATABASE(test_rejects_newer_schema_version),
        TEST_WITH_DATABASE(test_accepts_foreign_database_only_if_empty),
        TEST_WITH_DATABASE(test_rejects_second_current_run_for_key)};
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
