/*
 * The files of an SQLite database, identified by inode so that they are recognized under any path.
 *
 * Closing a descriptor releases all POSIX locks that the process holds on that file, including
 * SQLite's. Any path that a user could point at the database must therefore be opened with
 * database_files_open_other().
 */
#ifndef SYSTEM_DATABASE_FILES_H
#define SYSTEM_DATABASE_FILES_H

#include <sys/stat.h>

enum database_file { DATABASE_MAIN, DATABASE_WAL, DATABASE_SHM, DATABASE_FILE_COUNT };

struct database_files {
    struct {
        char *path;
        dev_t device;
        ino_t inode; /* 0 if the file did not exist */
    } files[DATABASE_FILE_COUNT];
};

/*
 * Records the current inodes of the files of `database_path`, which may be nullptr. The caller
 * frees the result with database_files_free().
 */
struct database_files database_files_identify(const char *database_path);
void database_files_free(struct database_files *files);

/* Returns whether `status` describes one of `files`. */
bool database_files_contain(const struct database_files *files, const struct stat *status);

/*
 * Returns whether the path of the file `kind` still refers to the recorded inode. Returns true if
 * stat() fails for any reason other than a missing file.
 */
bool database_files_is_at_path(const struct database_files *files, enum database_file kind);

/*
 * Opens the regular file `path`, relative to `directory_fd`, for reading. `flags` is 0 or
 * O_NOFOLLOW. Returns the descriptor, or -1 and sets errno: EDEADLK if the file is one of `files`,
 * and EINVAL if it is not a regular file.
 */
[[nodiscard]] int database_files_open_other(const struct database_files *files, int directory_fd,
                                            const char *path, int flags);

#endif
