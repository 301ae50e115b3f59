#include "inbox/inbox.h"

#include "base/file.h"
#include "base/memory.h"

#include <fcntl.h>
#include <string.h>

int inbox_open_directory(const char *inbox, const char *path, size_t length)
{
    AUTO_FREE char *components = check_allocation(strndup(path, length));
    int directory_fd = open(inbox, O_PATH | O_DIRECTORY | O_CLOEXEC);
    for (char *cursor = components, *component;
         directory_fd >= 0 && (component = strsep(&cursor, "/")) && *component;) {
        AUTO_CLOSE int parent_fd = directory_fd;
        directory_fd = openat(parent_fd, component, O_PATH | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    }
    return directory_fd;
}

size_t inbox_get_depth(const char *path)
{
    size_t depth = 0;
    for (; *path; path++)
        depth += *path == '/';
    return depth;
}
