/* A thread-safe map from the inbox's inotify watch descriptors to directory paths. */
#ifndef WATCH_DIRECTORY_WATCHES_H
#define WATCH_DIRECTORY_WATCHES_H

#include <pthread.h>

struct directory_watches {
    int inotify_fd;
    pthread_mutex_t mutex;
    void *tree;             /* a tsearch() tree, keyed by watch descriptor */
    bool exhaustion_logged; /* the warning that the watch limit is reached has been logged */
    /* Why inotify misses changes in a directory (the most recent such reason), or nullptr. */
    const char *_Atomic unwatched_reason;
};

/* Initializes `watches`. The caller still owns `inotify_fd`, which may be -1 to watch nothing. */
void directory_watches_init(struct directory_watches *watches, int inotify_fd);
void directory_watches_free(struct directory_watches *watches);

/*
 * Watches `directory_fd`, whose `path` is relative to the inbox. On failure, sets
 * `watches->unwatched_reason`; only rescans then detect changes in the directory.
 */
void directory_watches_add(struct directory_watches *watches, int directory_fd, const char *path);

/* Returns the directory path of `watch_descriptor`, or nullptr. The caller frees the result. */
char *directory_watches_get_path(struct directory_watches *watches, int watch_descriptor);

/* Deletes the entry for `watch_descriptor`, whose watch the kernel has already removed. */
void directory_watches_remove_descriptor(struct directory_watches *watches, int watch_descriptor);

/* Removes the watches of the directory `path` and of all its descendants. */
void directory_watches_remove_tree(struct directory_watches *watches, const char *path);

#endif
