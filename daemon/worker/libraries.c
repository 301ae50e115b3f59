#include "worker/libraries.h"

#include "base/path.h"

#include <gnu/lib-names.h>
#include <link.h>
#include <string.h>

static int record_initial_object(struct dl_phdr_info *object, size_t, void *context)
{
    struct library_baseline *libraries = context;
    libraries->initial_object_count++;
    if (strcmp(path_get_basename(object->dlpi_name), LIBC_SO) == 0)
        string_assign(&libraries->system_directory, path_get_directory(object->dlpi_name));
    return 0;
}

struct library_baseline libraries_capture_initial(void)
{
    struct library_baseline libraries = {.system_directory = string_copy("/usr/lib")};
    dl_iterate_phdr(record_initial_object, &libraries);
    return libraries;
}

struct library_search {
    const struct library_baseline *libraries;
    const char *plugin_path;
    size_t visited_count;
    string_list paths;
};

static bool is_direct_child(const char *path, const char *directory)
{
    return path_is_within(path, directory) &&
           path_get_basename(path) == path + strlen(directory) + 1;
}

static int collect_private_library(struct dl_phdr_info *object, size_t, void *context)
{
    struct library_search *search = context;
    const char *path = object->dlpi_name;
    bool is_plugin = is_direct_child(path, "/proc/self/fd") ||
                     (search->plugin_path && strcmp(path, search->plugin_path) == 0);
    if (++search->visited_count > search->libraries->initial_object_count && !is_plugin &&
        !is_direct_child(path, search->libraries->system_directory))
        ARRAY_PUSH(&search->paths, path_make_absolute(path));
    return 0;
}

string_list libraries_list_private(const struct library_baseline *libraries,
                                   const char *plugin_path)
{
    struct library_search search = {libraries, plugin_path};
    dl_iterate_phdr(collect_private_library, &search);
    return search.paths;
}
