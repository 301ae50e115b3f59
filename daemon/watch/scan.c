#include "watch/scan.h"

#include "base/path.h"
#include "inbox/ignore.h"
#include "inbox/inbox.h"
#include "system/file_metadata.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

enum { MAX_PATH_LIST_BYTES = 4 << 20 };

struct walk {
    struct scan *scan;
    ARRAY(int64_t) unchanged_row_ids; /* the rows whose metadata matches their file */
};

static void append_path(struct scan *scan, struct buffer *path_list, const char *path)
{
    if (path_list->length < MAX_PATH_LIST_BYTES)
        buffer_append(path_list, path, strlen(path) + 1);
    else
        scan->incomplete = true;
}

static void report_changed_path(struct scan *scan, const char *path)
{
    append_path(scan, &scan->paths, path);
}

static int walk_directory(struct walk *walk, int parent_fd, const char *name, const char *path);

static void visit_entry(struct walk *walk, int directory_fd, const struct dirent *entry,
                        const char *path)
{
    struct scan *scan = walk->scan;
    struct stat status;
    if (entry->d_type != DT_UNKNOWN &&
        is_entry_ignored(scan->config, path, entry->d_type == DT_DIR))
        return;
    if (fstatat(directory_fd, entry->d_name, &status, AT_SYMLINK_NOFOLLOW) != 0 ||
        (entry->d_type == DT_UNKNOWN &&
         is_entry_ignored(scan->config, path, S_ISDIR(status.st_mode))))
        return;

    if (S_ISDIR(status.st_mode)) {
        if (walk_directory(walk, directory_fd, entry->d_name, path) != 0)
            report_changed_path(scan, path);
        return;
    }
    struct unchanged_row row =
        lookup_find_unchanged_row(scan->lookup, path, file_metadata_from_stat(&status));
    if (row.id)
        ARRAY_PUSH(&walk->unchanged_row_ids, row.id);
    else
        report_changed_path(scan, path);
    if (row.recheck)
        append_path(scan, &scan->rechecks, path);
}

/*
 * Scans the directory `name` in `parent_fd`. The watch is added before the directory is read, so
 * that no new file is missed. Returns 0 or an errno value.
 */
static int walk_directory(struct walk *walk, int parent_fd, const char *name, const char *path)
{
    if (inbox_get_depth(path) >= INBOX_MAX_DEPTH)
        return ELOOP;
    if (faccessat(parent_fd, name, X_OK, AT_EACCESS) != 0)
        return errno;
    int fd = openat(parent_fd, name, O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC);
    if (fd < 0)
        return errno;
    directory_watches_add(walk->scan->watches, fd, path);

    DIR *directory = check_allocation(fdopendir(fd));
    for (const struct dirent *entry; !walk->scan->cancelled && (entry = readdir(directory));) {
        AUTO_FREE char *child_path = path_join(path, entry->d_name);
        /* The ignore rules exclude "." and "..". */
        visit_entry(walk, fd, entry, child_path);
    }
    closedir(directory);
    return 0;
}

static int compare_int64(const void *a, const void *b)
{
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static void report_unmatched_row(void *context, int64_t row_id, const char *path, bool present)
{
    struct walk *walk = context;
    if (!present)
        append_path(walk->scan, &walk->scan->rechecks, path);
    else if (walk->unchanged_row_ids.count == 0 ||
             !bsearch(&row_id, walk->unchanged_row_ids.items, walk->unchanged_row_ids.count,
                      sizeof row_id, compare_int64))
        report_changed_path(walk->scan, path);
}

static void scan_root(struct scan *scan, const char *root)
{
    struct walk walk = {.scan = scan};
    int directory_fd = inbox_open_directory(scan->config->inbox, root, strlen(root));
    int error = directory_fd < 0 ? errno : walk_directory(&walk, directory_fd, ".", root);
    if (directory_fd >= 0)
        close(directory_fd);
    if (!*root)
        scan->inbox_error = error;
    else if (error && error != ENOENT)
        report_changed_path(scan, root);
    /* The contents of an inaccessible inbox are unknown, and the watcher retries periodically. */
    if (!*root && error == EACCES)
        return;

    if (walk.unchanged_row_ids.count > 0)
        qsort(walk.unchanged_row_ids.items, walk.unchanged_row_ids.count, sizeof(int64_t),
              compare_int64);
    if (!scan->cancelled && !lookup_visit_files(scan->lookup, root, report_unmatched_row, &walk))
        scan->incomplete = true;
    free(walk.unchanged_row_ids.items);
}

void scan_run(struct scan *scan)
{
    for (size_t i = 0; i < scan->roots.count; i++)
        scan_root(scan, scan->roots.items[i]);
}
