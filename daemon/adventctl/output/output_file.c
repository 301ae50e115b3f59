#include "adventctl/output/output_file.h"

#include "base/file.h"
#include "base/log.h"
#include "base/path.h"
#include "base/regex.h"
#include "base/strings.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <unistd.h>

enum { SIGNATURE_BYTES = 4096 };

static bool is_stream(const struct stat *status)
{
    return S_ISFIFO(status->st_mode) || S_ISCHR(status->st_mode);
}

static bool has_signature(const char *path, const struct output_kind *kind)
{
    AUTO_CLOSE int fd = open(path, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    char prefix[SIGNATURE_BYTES];
    ssize_t length = read(fd, prefix, sizeof prefix);
    struct regex *regex = regex_compile_constant(kind->signature);
    struct span match;
    bool matches =
        length > 0 && regex_find(regex, (struct span){prefix, (size_t)length}, 0, &match, 1);
    regex_free(regex);
    return matches;
}

bool output_file_check(const char *path, const struct output_kind *kind)
{
    struct stat status;
    if (stat(path, &status) != 0 || is_stream(&status) ||
        (S_ISREG(status.st_mode) && (status.st_size == 0 || has_signature(path, kind))))
        return true;
    log_write(LOG_ERR,
              "%s exists and is not %s, so it is not overwritten; name another output file", path,
              kind->description);
    return false;
}

/*
 * Follows the symlinks at `path`. Unlike realpath(), this function also resolves a dangling
 * symlink. The caller frees the result.
 */
static char *resolve_symlinks(const char *path)
{
    char *resolved = string_copy(path);
    for (int depth = 0; depth < MAXSYMLINKS; depth++) {
        char target[PATH_MAX] = "";
        if (readlink(resolved, target, sizeof target - 1) < 0)
            break;
        string_assign(&resolved, path_get_directory(resolved));
        string_assign(&resolved, path_join(resolved, target));
    }
    return resolved;
}

/* Sets the owner and mode of `fd` from `previous`, or the default mode if `previous` is nullptr. */
static bool set_permissions(int fd, const struct stat *previous)
{
    if (!previous) {
        mode_t mask = umask(0);
        umask(mask);
        return fchmod(fd, DEFFILEMODE & ~mask) == 0;
    }
    /* If the group cannot be preserved, its permission bits would apply to the wrong users. */
    bool has_group = fchown(fd, previous->st_uid, previous->st_gid) == 0 ||
                     fchown(fd, (uid_t)-1, previous->st_gid) == 0;
    return fchmod(fd, previous->st_mode & (has_group ? ACCESSPERMS : S_IRWXU | S_IRWXO)) == 0;
}

/*
 * Atomically replaces the file at `path` with `contents`. `previous` is the existing file's
 * metadata, or nullptr if there is no such file. Returns 0 or an errno value.
 */
static int replace_file(const char *path, const struct stat *previous, struct span contents)
{
    AUTO_FREE char *temporary_path = path_get_directory(path);
    string_assign(&temporary_path, path_join(temporary_path, ".adventctl-XXXXXX"));
    AUTO_CLOSE int fd = mkostemp(temporary_path, O_CLOEXEC);
    if (fd < 0)
        return errno;
    if (set_permissions(fd, previous) && file_write_all(fd, contents.start, contents.length) &&
        fsync(fd) == 0 && rename(temporary_path, path) == 0)
        return 0;
    int error = errno;
    unlink(temporary_path);
    return error;
}

/* Writes `contents` to the stream or regular file at `path`. Returns 0 or an errno value. */
static int write_contents(const char *path, struct span contents)
{
    struct stat status;
    bool exists = stat(path, &status) == 0;
    /* A rename would succeed on a write-protected file. */
    if (exists ? access(path, W_OK) != 0 : errno != ENOENT)
        return errno;
    if (exists && is_stream(&status))
        return file_write(path, contents.start, contents.length) ? 0 : errno;
    AUTO_FREE char *target = resolve_symlinks(path);
    return replace_file(target, exists ? &status : nullptr, contents);
}

bool output_file_write(const char *path, const struct output_kind *kind, struct span contents)
{
    if (!output_file_check(path, kind))
        return false;
    int error = write_contents(path, contents);
    if (error)
        log_write(LOG_ERR, "cannot write %s: %s", path, strerror(error));
    return !error;
}
