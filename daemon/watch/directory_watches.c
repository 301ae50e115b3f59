#include "watch/directory_watches.h"

#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "system/file_metadata.h"

#include <errno.h>
#include <search.h>
#include <sys/inotify.h>

enum {
    WATCH_EVENT_MASK = IN_CREATE | IN_MODIFY | IN_CLOSE_WRITE | IN_ATTRIB | IN_MOVED_FROM |
                       IN_MOVED_TO | IN_DELETE | IN_DELETE_SELF | IN_MOVE_SELF | IN_EXCL_UNLINK |
                       IN_ONLYDIR,
};

#define RESCAN_ONLY_SUFFIX ", so some changes are detected only by the periodic rescan"
#define WATCH_LIMIT_MESSAGE                                                                        \
    "out of inotify watches" RESCAN_ONLY_SUFFIX "; increase fs.inotify.max_user_watches"

struct watched_directory {
    int watch_descriptor;
    char *path;
};

static int compare_by_descriptor(const void *a, const void *b)
{
    return ((const struct watched_directory *)a)->watch_descriptor -
           ((const struct watched_directory *)b)->watch_descriptor;
}

static void free_watched_directory(void *directory)
{
    free(((struct watched_directory *)directory)->path);
    free(directory);
}

static struct watched_directory *find_directory(struct directory_watches *watches,
                                                int watch_descriptor)
{
    struct watched_directory *const *node =
        tfind(&(struct watched_directory){.watch_descriptor = watch_descriptor}, &watches->tree,
              compare_by_descriptor);
    return node ? *node : nullptr;
}

void directory_watches_init(struct directory_watches *watches, int inotify_fd)
{
    *watches = (struct directory_watches){.inotify_fd = inotify_fd};
    pthread_mutex_init(&watches->mutex, nullptr);
}

void directory_watches_free(struct directory_watches *watches)
{
    tdestroy(watches->tree, free_watched_directory);
    pthread_mutex_destroy(&watches->mutex);
}

/* The mutex covers inotify_add_watch(), so that no event is handled before its entry exists. */
void directory_watches_add(struct directory_watches *watches, int directory_fd, const char *path)
{
    if (file_is_remote(directory_fd))
        watches->unwatched_reason =
            "a directory of the inbox is on a network mount" RESCAN_ONLY_SUFFIX;
    pthread_mutex_lock(&watches->mutex);
    int watch_descriptor = inotify_add_watch(
        watches->inotify_fd, path_format_descriptor(directory_fd).text, WATCH_EVENT_MASK);
    if (watch_descriptor >= 0) {
        struct watched_directory *directory = find_directory(watches, watch_descriptor);
        if (!directory) {
            directory = NEW(struct watched_directory);
            directory->watch_descriptor = watch_descriptor;
            check_allocation(tsearch(directory, &watches->tree, compare_by_descriptor));
        }
        string_assign(&directory->path, string_copy(path));
    } else if (errno == ENOSPC) {
        watches->unwatched_reason = WATCH_LIMIT_MESSAGE;
        if (!watches->exhaustion_logged)
            log_write(LOG_WARNING, WATCH_LIMIT_MESSAGE);
        watches->exhaustion_logged = true;
    } else {
        watches->unwatched_reason =
            watches->inotify_fd < 0
                ? "inotify is unavailable" RESCAN_ONLY_SUFFIX
                  "; increase fs.inotify.max_user_instances and restart"
                : "a directory of the inbox cannot be watched" RESCAN_ONLY_SUFFIX;
    }
    pthread_mutex_unlock(&watches->mutex);
}

char *directory_watches_get_path(struct directory_watches *watches, int watch_descriptor)
{
    pthread_mutex_lock(&watches->mutex);
    const struct watched_directory *directory = find_directory(watches, watch_descriptor);
    char *path = directory ? string_copy(directory->path) : nullptr;
    pthread_mutex_unlock(&watches->mutex);
    return path;
}

static void remove_directory(struct directory_watches *watches, struct watched_directory *directory)
{
    tdelete(directory, &watches->tree, compare_by_descriptor);
    free_watched_directory(directory);
}

void directory_watches_remove_descriptor(struct directory_watches *watches, int watch_descriptor)
{
    pthread_mutex_lock(&watches->mutex);
    struct watched_directory *directory = find_directory(watches, watch_descriptor);
    if (directory)
        remove_directory(watches, directory);
    pthread_mutex_unlock(&watches->mutex);
}

struct subtree_search {
    const char *root_path;
    ARRAY(struct watched_directory *) directories;
};

static void collect_subtree_directory(const void *node, VISIT order, void *context)
{
    struct subtree_search *search = context;
    struct watched_directory *directory = *(struct watched_directory *const *)node;
    if ((order == postorder || order == leaf) && path_is_within(directory->path, search->root_path))
        ARRAY_PUSH(&search->directories, directory);
}

void directory_watches_remove_tree(struct directory_watches *watches, const char *path)
{
    struct subtree_search search = {.root_path = path};
    pthread_mutex_lock(&watches->mutex);
    twalk_r(watches->tree, collect_subtree_directory, &search);
    for (size_t i = 0; i < search.directories.count; i++) {
        inotify_rm_watch(watches->inotify_fd, search.directories.items[i]->watch_descriptor);
        remove_directory(watches, search.directories.items[i]);
    }
    pthread_mutex_unlock(&watches->mutex);
    free(search.directories.items);
}
