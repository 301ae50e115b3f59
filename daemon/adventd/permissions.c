#include "adventd/permissions.h"

#include "base/log.h"
#include "base/path.h"
#include "config/locate.h"
#include "system/database_files.h"
#include "system/systemd_sandbox.h"

#include <errno.h>
#include <string.h>

/* The XDG Base Directory Specification requires this mode for a directory that is created. */
constexpr mode_t PRIVATE_DIRECTORY_MODE = 0700;
constexpr mode_t PRIVATE_FILE_MODE = 0600;

mode_t permissions_get_inbox_mode(const char *inbox)
{
    return config_is_in_data_directory(inbox) ? PRIVATE_DIRECTORY_MODE : ACCESSPERMS;
}

/*
 * A file that is group-readable but not world-readable was shared deliberately, and keeps its mode.
 */
static void restrict_if_world_readable(const char *path)
{
    struct stat status;
    if (stat(path, &status) == 0 && S_ISREG(status.st_mode) && status.st_mode & S_IROTH &&
        chmod(path, PRIVATE_FILE_MODE) != 0)
        log_write(LOG_WARNING, "every user can read %s, and its mode cannot be changed: %s", path,
                  strerror(errno));
}

void permissions_protect_database(const char *database)
{
    if (!config_is_in_data_directory(database))
        return;
    /* SQLite gives the -wal and -shm files the mode of the main file. */
    AUTO_FREE char *directory = path_get_directory(database);
    if (sandbox_create_directories(directory, PRIVATE_DIRECTORY_MODE))
        mknod(database, S_IFREG | PRIVATE_FILE_MODE, 0);

    [[gnu::cleanup(database_files_free)]] struct database_files files =
        database_files_identify(database);
    for (size_t i = 0; i < DATABASE_FILE_COUNT; i++)
        restrict_if_world_readable(files.files[i].path);
}
