/*
 * An LD_PRELOAD library that injects system faults. A marker file in the working directory, such as
 * disk-is-full, enables each fault. The library has no entry point, so the tests also use it as a
 * shared object that is not a plugin.
 */
#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <glob.h>
#include <sqlite3.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <time.h>
#include <unistd.h>

#define EXPORT [[gnu::visibility("default")]]

/* Sets `pointer` to the next definition of the function `name`, which this library may override. */
#define FIND_NEXT(pointer, name)                                                                   \
    memcpy(&(pointer), &(void *){dlsym(RTLD_NEXT, name)}, sizeof(void *))

/*
 * Appends the thread's ID to database-writers, if that exists and `fd` is the database
 * or its WAL.
 */
static void record_writer(int fd)
{
    static const char *const paths[] = {"adventd.db", "adventd.db-wal"};
    for (size_t i = 0; i < sizeof paths / sizeof *paths; i++) {
        struct stat fd_status;
        struct stat path_status;
        if (fstat(fd, &fd_status) != 0 || stat(paths[i], &path_status) != 0 ||
            fd_status.st_ino != path_status.st_ino)
            continue;
        int log_fd = open("database-writers", O_WRONLY | O_APPEND | O_CLOEXEC);
        if (log_fd >= 0) {
            dprintf(log_fd, "%d %s\n", gettid(), paths[i]);
            close(log_fd);
        }
    }
}

/* SQLite writes with pwrite64(). With disk-is-full, a file can be overwritten but cannot grow. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): reserved names in libc */
EXPORT ssize_t pwrite64(int fd, const void *bytes, size_t length, off64_t offset)
{
    struct stat status;
    if (access("disk-is-full", F_OK) == 0 && fstat(fd, &status) == 0 &&
        offset + (off64_t)length > status.st_size) {
        errno = ENOSPC;
        return -1;
    }
    record_writer(fd);
    if (access("disk-is-slow", F_OK) == 0)
        usleep(20000);
    ssize_t (*real_function)(int, const void *, size_t, off64_t);
    FIND_NEXT(real_function, "pwrite64");
    return real_function(fd, bytes, length, offset);
}

/* With fork-fails, fails in adventd-worker only. Each failure appends an "x" to failed-forks. */
EXPORT pid_t fork(void)
{
    if (strcmp(program_invocation_short_name, "adventd-worker") == 0 &&
        access("fork-fails", F_OK) == 0) {
        int log_fd = open("failed-forks", O_WRONLY | O_APPEND | O_CLOEXEC);
        if (write(log_fd, "x", 1) != 1)
            abort();
        close(log_fd);
        errno = EAGAIN;
        return -1;
    }
    pid_t (*real_function)(void);
    FIND_NEXT(real_function, "fork");
    return real_function();
}

/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): reserved names in libc */
EXPORT int clock_gettime(clockid_t clock, struct timespec *now)
{
    int result = (int)syscall(SYS_clock_gettime, clock, now);
    if (clock == CLOCK_REALTIME && access("clock-is-ahead", F_OK) == 0)
        now->tv_sec += 120;
    return result;
}

/* With children-are-unlisted, simulates a kernel without CONFIG_PROC_CHILDREN. */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): reserved names in libc */
EXPORT int glob(const char *pattern, int flags, int (*on_error)(const char *, int), glob_t *matches)
{
    if (strstr(pattern, "/children") && access("children-are-unlisted", F_OK) == 0)
        return GLOB_NOMATCH;
    int (*real_function)(const char *, int, int (*)(const char *, int), glob_t *);
    FIND_NEXT(real_function, "glob");
    return real_function(pattern, flags, on_error, matches);
}

/*
 * Injects no fault. Appends the VM step count of `statement` to sql-steps, unless `statement` is
 * the integrity check at startup.
 */
/* NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name): SQLite's name differs */
EXPORT int sqlite3_finalize(sqlite3_stmt *statement)
{
    int (*real_function)(sqlite3_stmt *);
    int (*get_counter)(sqlite3_stmt *, int, int);
    const char *(*get_sql)(sqlite3_stmt *);
    FIND_NEXT(real_function, "sqlite3_finalize");
    FIND_NEXT(get_counter, "sqlite3_stmt_status");
    FIND_NEXT(get_sql, "sqlite3_sql");
    const char *sql = get_sql(statement);
    int log_fd = sql && !strstr(sql, "quick_check")
                     ? open("sql-steps", O_WRONLY | O_APPEND | O_CLOEXEC)
                     : -1;
    if (log_fd >= 0) {
        dprintf(log_fd, "%d\n", get_counter(statement, SQLITE_STMTSTATUS_VM_STEP, 0));
        close(log_fd);
    }
    return real_function(statement);
}
