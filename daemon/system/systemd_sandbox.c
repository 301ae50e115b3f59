#include "system/systemd_sandbox.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"

#include <errno.h>
#include <limits.h>
#include <string.h>
#include <unistd.h>

enum { MAX_SYMLINKS = 40 };

static bool is_in_system_unit(void)
{
    return getenv("ADVENTD_SANDBOX") != nullptr;
}

/*
 * Returns the real path of `path` or of its nearest existing ancestor, following dangling symlinks
 * too. Returns nullptr on failure. The caller frees the result.
 */
static char *resolve_existing_ancestor(const char *path)
{
    AUTO_FREE char *current_path = string_copy(path);
    char *real_path;
    for (int symlink_count = 0; !(real_path = realpath(current_path, nullptr)) &&
                                symlink_count < MAX_SYMLINKS && *current_path == '/' &&
                                current_path[1];) {
        char target[PATH_MAX] = "";
        bool is_symlink = readlink(current_path, target, sizeof target - 1) > 0;
        string_assign(&current_path, path_get_directory(current_path));
        if (is_symlink)
            string_assign(&current_path, path_join(current_path, target));
        symlink_count += is_symlink;
    }
    return real_path;
}

/* ProtectHome= mounts a directory of mode 0 over each of these paths. */
static bool is_protected_home(const char *directory)
{
    struct stat status;
    return (strcmp(directory, "/home") == 0 || strcmp(directory, "/root") == 0 ||
            strcmp(directory, "/run/user") == 0) &&
           stat(directory, &status) == 0 && (status.st_mode & ACCESSPERMS) == 0;
}

/* PrivateTmp= starts these directories empty, so any subdirectory was bind-mounted deliberately. */
static bool is_private_tmp(const char *directory)
{
    return strcmp(directory, "/tmp") == 0 || strcmp(directory, "/var/tmp") == 0;
}

/* Returns a hint that names the unit setting that hides `path`, or nullptr if `path` is visible. */
static const char *get_hidden_path_hint(const char *path)
{
    AUTO_FREE char *ancestor = is_in_system_unit() ? resolve_existing_ancestor(path) : nullptr;
    if (ancestor && is_protected_home(ancestor))
        return "ProtectHome= hides it; set ProtectHome=read-only";
    if (ancestor && is_private_tmp(ancestor))
        return "PrivateTmp= hides it; add its directory to BindPaths=";
    return nullptr;
}

bool sandbox_hides_path(const char *path)
{
    return get_hidden_path_hint(path) != nullptr;
}

bool sandbox_create_directories(const char *path, mode_t mode)
{
    if (!sandbox_hides_path(path))
        return file_create_directories(path, mode);
    errno = ENOENT;
    return false;
}

char *sandbox_describe_error(const char *path, int error)
{
    const char *hint = get_hidden_path_hint(path);
    if (!hint && error == EROFS && is_in_system_unit())
        hint = "sandbox makes it read-only; create the directory and add it to ReadWritePaths=";
    if (!hint)
        return string_copy(strerror(error));
    return string_format("%s (the service's %s with systemctl edit adventd)", strerror(error),
                         hint);
}
