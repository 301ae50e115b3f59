/*
 * Diagnoses errors caused by the sandbox of the systemd system unit, which errno alone does not
 * distinguish from other errors. The unit sets ADVENTD_SANDBOX; without that variable, no path
 * counts as hidden. Every `path` must be absolute.
 */
#ifndef SYSTEM_SYSTEMD_SANDBOX_H
#define SYSTEM_SYSTEMD_SANDBOX_H

#include <sys/types.h>

/*
 * Returns whether `path` leads into a directory that the sandbox makes inaccessible or replaces
 * with an empty directory.
 */
bool sandbox_hides_path(const char *path);

/*
 * Calls file_create_directories(), unless the sandbox hides `path`. In that case it fails with
 * ENOENT, because only the service could see the new directories.
 */
[[nodiscard]] bool sandbox_create_directories(const char *path, mode_t mode);

/*
 * Returns strerror(`error`), followed by any unit setting that hides `path` or makes it read-only.
 * The caller frees the result.
 */
char *sandbox_describe_error(const char *path, int error);

#endif
