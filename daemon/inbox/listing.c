#include "inbox/listing.h"

#include "base/path.h"
#include "inbox/ignore.h"
#include "inbox/inbox.h"
#include "judge/known_answers.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <sys/stat.h>

static int list_directory(struct listing *listing, const struct config *config, const char *path);

static void visit_entry(struct listing *listing, const struct config *config, int directory_fd,
                        const char *path)
{
    struct stat status;
    /* NOLINTNEXTLINE(clang-analyzer-unix.StdCLibraryFunctions): dirfd() cannot fail on Linux */
    if (fstatat(directory_fd, path_get_basename(path), &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        is_entry_ignored(config, path, S_ISDIR(status.st_mode)))
        return;
    if (S_ISDIR(status.st_mode) && inbox_get_depth(path) < INBOX_MAX_DEPTH)
        list_directory(listing, config, path);
    else if (!known_answers_is_file(path) &&
             fstatat(directory_fd, path_get_basename(path), &status, 0) == 0 &&
             S_ISREG(status.st_mode))
        ARRAY_PUSH(&listing->files, string_copy(path));
}

/* Adds the files below `path` to `listing`. Returns 0, or the errno value of opendir(). */
static int list_directory(struct listing *listing, const struct config *config, const char *path)
{
    char *absolute_path = path_join(config->inbox, path);
    ARRAY_PUSH(&listing->directories, absolute_path);
    DIR *directory = opendir(absolute_path);
    if (!directory)
        return errno;
    for (const struct dirent *entry; (entry = readdir(directory));) {
        AUTO_FREE char *child_path = path_join(path, entry->d_name);
        /* The ignore rules exclude "." and "..". */
        visit_entry(listing, config, dirfd(directory), child_path);
    }
    closedir(directory);
    return 0;
}

struct listing listing_read_inbox(const struct config *config)
{
    struct listing listing = {0};
    listing.error = config->inbox ? list_directory(&listing, config, "") : ENOENT;
    return listing;
}

void listing_free(struct listing *listing)
{
    string_list_free(&listing->files);
    string_list_free(&listing->directories);
}
