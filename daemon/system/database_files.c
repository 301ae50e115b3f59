#include "system/database_files.h"

#include "base/strings.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

/* If `database_path` is a symlink, SQLite creates the -wal and -shm files beside its target. */
struct database_files database_files_identify(const char *database_path)
{
    static const char *const suffixes[] = {"", "-wal", "-shm"};
    struct database_files result = {0};
    char *real_path = database_path ? realpath(database_path, nullptr) : nullptr;
    for (size_t i = 0; database_path && i < DATABASE_FILE_COUNT; i++) {
        struct stat status;
        result.files[i].path = string_format(
            "%s%s", real_path && i != DATABASE_MAIN ? real_path : database_path, suffixes[i]);
        if (stat(result.files[i].path, &status) == 0) {
            result.files[i].device = status.st_dev;
            result.files[i].inode = status.st_ino;
        }
    }
    free(real_path);
    return result;
}

void database_files_free(struct database_files *files)
{
    for (size_t i = 0; i < DATABASE_FILE_COUNT; i++)
        free(files->files[i].path);
}

static bool is_same_inode(const struct database_files *files, size_t kind,
                          const struct stat *status)
{
    return files->files[kind].device == status->st_dev &&
           files->files[kind].inode == status->st_ino;
}

bool database_files_contain(const struct database_files *files, const struct stat *status)
{
    for (size_t i = 0; i < DATABASE_FILE_COUNT; i++)
        if (is_same_inode(files, i, status))
            return true;
    return false;
}

bool database_files_is_at_path(const struct database_files *files, enum database_file kind)
{
    struct stat status;
    if (stat(files->files[kind].path, &status) != 0)
        return errno != ENOENT && errno != ENOTDIR;
    return is_same_inode(files, kind, &status);
}

/* Returns 0 if the file that `status` describes may be opened, and otherwise an errno value. */
static int validate_other_file(const struct database_files *files, const struct stat *status)
{
    if (database_files_contain(files, status))
        return EDEADLK;
    return S_ISREG(status->st_mode) ? 0 : EINVAL;
}

/*
 * A database file can be renamed to `path` between fstatat() and openat(). The descriptor is then
 * leaked deliberately, because closing it would release SQLite's locks.
 */
int database_files_open_other(const struct database_files *files, int directory_fd,
                              const char *path, int flags)
{
    struct stat status;
    int fd = -1;
    if (fstatat(directory_fd, path, &status, flags & O_NOFOLLOW ? AT_SYMLINK_NOFOLLOW : 0) != 0 ||
        (errno = validate_other_file(files, &status)) ||
        (fd = openat(directory_fd, path, O_RDONLY | O_NONBLOCK | O_NOCTTY | O_CLOEXEC | flags)) < 0)
        return -1;
    int error = fstat(fd, &status) == 0 ? validate_other_file(files, &status) : errno;
    if (error && error != EDEADLK)
        close(fd);
    errno = error;
    return error ? -1 : fd;
}
