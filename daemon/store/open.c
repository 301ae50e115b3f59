#include "store/open.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "store/schema.h"
#include "store/scrub.h"
#include "store/wal.h"
#include "system/systemd_sandbox.h"

#include <arpa/inet.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { BUSY_TIMEOUT_MS = 2000, LOCK_POLL_INTERVAL_US = 10000 };

/* These modes are group-readable, since the system unit's group must read the database. */
constexpr mode_t FILE_MODE = 0640;
constexpr mode_t DIRECTORY_MODE = 0750;

/* Offsets and values in the header of an SQLite file. */
enum { WRITE_VERSION_OFFSET = 18, WRITE_VERSION_WAL = 2, APPLICATION_ID_OFFSET = 68 };

static struct flock make_exclusive_lock(void)
{
    return (struct flock){.l_type = F_WRLCK, .l_whence = SEEK_SET, .l_len = 1};
}

bool store_is_locked(const char *path)
{
    AUTO_CLOSE int fd = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (fd < 0)
        return false;
    struct flock lock = make_exclusive_lock();
    return fcntl(fd, F_OFD_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

/*
 * Returns whether `fd` is neither an empty file nor an adventd database. This reads the header
 * directly, since even a read through SQLite can create files next to a foreign database. The
 * application ID is always in the main file, because the schema is created before WAL mode is
 * enabled.
 */
static bool is_foreign_file(int fd)
{
    struct stat status;
    if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode))
        return true;
    uint32_t application_id = 0;
    return status.st_size > 0 && (pread(fd, &application_id, sizeof application_id,
                                        APPLICATION_ID_OFFSET) != sizeof application_id ||
                                  ntohl(application_id) != SCHEMA_APPLICATION_ID);
}

/* A backup made by VACUUM INTO can have the latest marker, but is not in WAL mode. */
bool store_is_overwritten(struct exclusive_connection *connection)
{
    uint8_t write_version = 0;
    return pread(connection->lock_fd, &write_version, 1, WRITE_VERSION_OFFSET) >= 0 &&
           (write_version != WRITE_VERSION_WAL || is_foreign_file(connection->lock_fd) ||
            overwrite_detector_is_triggered(&connection->detector));
}

/*
 * Acquires the exclusive lock on `fd`. The lock can briefly outlive a killed daemon, because a
 * newly forked worker shares it until exec. Returns 0 or an errno value, which is EAGAIN if the
 * lock is still held after BUSY_TIMEOUT_MS.
 */
static int wait_for_lock(int fd)
{
    int64_t deadline_ns = clock_get_monotonic_ns() + BUSY_TIMEOUT_MS * NS_PER_MS;
    for (struct flock lock = make_exclusive_lock(); fcntl(fd, F_OFD_SETLK, &lock) != 0;) {
        int error = errno == EACCES ? EAGAIN : errno;
        if (error != EAGAIN || clock_get_monotonic_ns() > deadline_ns)
            return error;
        usleep(LOCK_POLL_INTERVAL_US);
    }
    return 0;
}

static char *open_and_lock_file(struct exclusive_connection *connection, const char *path)
{
    AUTO_FREE char *directory = path_get_directory(path);
    if (sandbox_create_directories(directory, DIRECTORY_MODE))
        connection->lock_fd = open(path, O_RDWR | O_CREAT | O_CLOEXEC | O_NONBLOCK, FILE_MODE);
    if (connection->lock_fd < 0)
        return sandbox_describe_error(path, errno);

    int lock_errno = wait_for_lock(connection->lock_fd);
    if (lock_errno)
        return string_copy(lock_errno == EAGAIN ? "another adventd is using it"
                                                : strerror(lock_errno));
    return is_foreign_file(connection->lock_fd) ? string_copy("it is not an adventd database")
                                                : nullptr;
}

static char *validate_database(struct db *db)
{
    char *error = schema_validate(db, schema_get_current());
    bool passed_check =
        error ||
        db_query_scalar(db, "SELECT quick_check = 'ok' FROM pragma_quick_check LIMIT 1", nullptr);
    if (db_is_corrupt(db) || (!passed_check && !db->error))
        string_assign(&error, string_copy(STORE_CORRUPT_MESSAGE));
    return error ? error : string_copy(db->error);
}

/*
 * Returns whether the WAL belongs to another database. That happens if a killed daemon leaves its
 * WAL, and another database is then copied over the main file.
 */
static bool has_foreign_wal(struct exclusive_connection *connection)
{
    struct overwrite_detector detector;
    bool is_consistent = overwrite_detector_init(&detector, &connection->db, connection->lock_fd);
    /* An older schema has no marker table, and validate_database() detects any other error. */
    db_clear_error(&connection->db);
    return !is_consistent;
}

/*
 * The -wal and -shm files persist after a clean shutdown. A reader without write permission on the
 * directory needs them, and any other reader would create files that the daemon cannot write.
 */
static char *connect_read_write(struct exclusive_connection *connection, const char *path)
{
    struct db *db = &connection->db;
    if (!db_open(db, path, SQLITE_OPEN_READWRITE))
        return string_copy(db->error);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    sqlite3_file_control(db->handle, "main", SQLITE_FCNTL_PERSIST_WAL, &(int){1});
    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    if (has_foreign_wal(connection))
        return string_copy("its -wal file belongs to the database that it replaced; delete the "
                           "-wal and -shm files");
    char *error = validate_database(db);
    if (error)
        return error;

    sqlite3_db_config(db->handle, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
    /* `page_size` applies only to a new database. Larger pages would slow small commits. */
    db_execute_script(db, "PRAGMA synchronous = FULL; PRAGMA page_size = 8192");
    schema_migrate(db, schema_get_current());
    AUTO_FREE char *wal_sql =
        string_format("PRAGMA journal_mode = WAL; PRAGMA journal_size_limit = %d;"
                      "SELECT 1 FROM facts", /* creates the -wal and -shm files */
                      WAL_SIZE_LIMIT);
    db_execute_script(db, wal_sql);
    scrub_if_pending(db, path);
    /* has_foreign_wal() has already checked the result. */
    (void)overwrite_detector_init(&connection->detector, db, connection->lock_fd);
    return string_copy(db->error);
}

/* Takes ownership of `error`, and returns it with `path` as a prefix. nullptr stays nullptr. */
static char *add_path_to_error(const char *path, char *error)
{
    if (error)
        string_assign(&error, string_format("cannot use the database %s: %s", path, error));
    return error;
}

char *store_open_exclusive(struct exclusive_connection *connection, const char *path)
{
    *connection = (struct exclusive_connection){.lock_fd = -1};
    char *error = open_and_lock_file(connection, path);
    if (!error)
        error = connect_read_write(connection, path);
    if (error)
        store_close_exclusive(connection);
    return add_path_to_error(path, error);
}

void store_close_exclusive(struct exclusive_connection *connection)
{
    db_close(&connection->db);
    if (connection->lock_fd >= 0)
        close(connection->lock_fd);
    connection->lock_fd = -1;
}

static bool is_schema_outdated(struct db *db)
{
    return db_query_scalar(db, "PRAGMA user_version", nullptr) < schema_get_current().version;
}

/* Reconnects `db` to a migrated temporary copy. Returns nullptr or an error message. */
static char *switch_to_migrated_copy(struct db *db)
{
    struct db copy;
    if (db_open(&copy, "", SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE))
        db_copy(&copy, db);
    schema_migrate(&copy, schema_get_current());
    db_close(db);
    *db = copy;
    return string_copy(db->error);
}

static char *connect_read_only(struct db *db, const char *path)
{
    *db = (struct db){0};
    if (access(path, R_OK) != 0)
        return string_copy(errno == ENOENT ? "it does not exist; run adventd to create it, or pass "
                                             "another path with --database"
                                           : strerror(errno));
    if (!db_open(db, path, SQLITE_OPEN_READONLY))
        return string_copy(db->error);
    sqlite3_busy_timeout(db->handle, BUSY_TIMEOUT_MS);
    return schema_validate(db, schema_get_current());
}

char *store_open_reader(struct db *db, const char *path)
{
    char *error = connect_read_only(db, path);
    if (!error && is_schema_outdated(db))
        error = string_copy("its schema is outdated; start adventd once to migrate it");
    if (error)
        db_close(db);
    return add_path_to_error(path, error);
}

char *store_open_any_release(struct db *db, const char *path)
{
    char *error = connect_read_only(db, path);
    if (!error && is_schema_outdated(db))
        error = switch_to_migrated_copy(db);
    if (error)
        db_close(db);
    return add_path_to_error(path, error);
}
