#include "queue/memory_quota.h"

#include "base/path.h"
#include "base/strings.h"

#include <string.h>

enum { MAX_PAGE_BYTES = 2 << 20 };

struct directory_quota {
    const char *name; /* owned by the map */
    size_t run_count;
    size_t reserved_bytes;
    TAILQ_ENTRY(directory_quota) link;
    bool is_waiting;
    char *cursor;          /* the next path of the scan in progress, or nullptr */
    char *next_scan_start; /* the smallest path marked since that scan began, or nullptr */
};

static void free_directory(void *value)
{
    struct directory_quota *directory = value;
    free(directory->cursor);
    free(directory->next_scan_start);
    free(directory);
}

void memory_quota_init(struct memory_quota *quota)
{
    *quota = (struct memory_quota){0};
    TAILQ_INIT(&quota->waiting);
}

void memory_quota_free(struct memory_quota *quota)
{
    string_map_free(&quota->directories, free_directory);
}

static struct directory_quota *find_directory(const struct memory_quota *quota, const char *file)
{
    AUTO_FREE char *name = path_get_top_directory(file);
    return string_map_get(&quota->directories, name);
}

static struct directory_quota *find_or_add_directory(struct memory_quota *quota, const char *file)
{
    struct directory_quota *directory = find_directory(quota, file);
    if (!directory) {
        AUTO_FREE char *name = path_get_top_directory(file);
        directory = NEW(struct directory_quota);
        directory->name = string_map_put(&quota->directories, name, directory);
    }
    return directory;
}

static void remove_directory_if_idle(struct memory_quota *quota, struct directory_quota *directory)
{
    if (directory->run_count == 0 && !directory->is_waiting) {
        string_map_remove(&quota->directories, directory->name);
        free_directory(directory);
    }
}

static size_t get_available_bytes(const struct memory_quota *quota)
{
    return MEMORY_QUOTA_BYTES - MIN(quota->reserved_bytes, MEMORY_QUOTA_BYTES);
}

/* `directory` is nullptr for a directory that has reserved nothing. */
static bool has_capacity(const struct memory_quota *quota, const struct directory_quota *directory)
{
    return quota->run_count < quota->worker_count ||
           (directory ? directory->reserved_bytes : 0) < get_available_bytes(quota);
}

bool memory_quota_has_capacity(const struct memory_quota *quota, const char *file)
{
    return has_capacity(quota, find_directory(quota, file));
}

void memory_quota_reserve(struct memory_quota *quota, const char *file, size_t bytes)
{
    struct directory_quota *directory = find_or_add_directory(quota, file);
    directory->run_count++;
    directory->reserved_bytes += bytes;
    quota->run_count++;
    quota->reserved_bytes += bytes;
}

void memory_quota_release(struct memory_quota *quota, const char *file, size_t bytes)
{
    struct directory_quota *directory = find_or_add_directory(quota, file);
    directory->run_count--;
    directory->reserved_bytes -= bytes;
    quota->run_count--;
    quota->reserved_bytes -= bytes;
    remove_directory_if_idle(quota, directory);
}

void memory_quota_mark_pending(struct memory_quota *quota, const char *file)
{
    struct directory_quota *directory = find_or_add_directory(quota, file);
    if (!directory->next_scan_start || strcmp(file, directory->next_scan_start) < 0)
        string_assign(&directory->next_scan_start, string_copy(file));
    if (!directory->is_waiting)
        TAILQ_INSERT_TAIL(&quota->waiting, directory, link);
    directory->is_waiting = true;
}

bool memory_quota_begin_page(struct memory_quota *quota, struct pending_page *page)
{
    struct directory_quota *directory =
        has_capacity(quota, nullptr) ? TAILQ_FIRST(&quota->waiting) : nullptr;
    while (directory &&
           (directory->run_count > quota->worker_count || !has_capacity(quota, directory)))
        directory = TAILQ_NEXT(directory, link);
    if (!directory)
        return false;
    char **start_path = directory->cursor ? &directory->cursor : &directory->next_scan_start;
    *page = (struct pending_page){*start_path, directory->name,
                                  .available_bytes =
                                      MIN(MAX_PAGE_BYTES, get_available_bytes(quota) / 4)};
    *start_path = nullptr;
    return true;
}

void memory_quota_end_page(struct memory_quota *quota, struct pending_page *page)
{
    struct directory_quota *directory = string_map_get(&quota->directories, page->directory);
    directory->cursor = page->start_path;
    directory->is_waiting = directory->cursor || directory->next_scan_start;
    TAILQ_REMOVE(&quota->waiting, directory, link);
    if (directory->is_waiting)
        TAILQ_INSERT_TAIL(&quota->waiting, directory, link);
    remove_directory_if_idle(quota, directory);
    *page = (struct pending_page){0};
}
