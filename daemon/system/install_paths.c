#include "system/install_paths.h"

#include "base/path.h"
#include "base/strings.h"

#include <unistd.h>

/* Returns the executable's directory if it is a build tree, or nullptr. The caller frees it. */
static char *find_build_directory(void)
{
    char *executable_path = realpath("/proc/self/exe", nullptr);
    if (!executable_path)
        return nullptr;
    char *directory = path_get_directory(executable_path);
    AUTO_FREE char *marker_path = path_join(directory, "bundled/.stamp");
    if (access(marker_path, F_OK) != 0)
        string_assign(&directory, nullptr);
    free(executable_path);
    return directory;
}

char *install_paths_get_worker(void)
{
    AUTO_FREE char *build_directory = find_build_directory();
    return path_join(build_directory ? build_directory : WORKER_DIR, "adventd-worker");
}

char *install_paths_get_plugin_directory(void)
{
    AUTO_FREE char *build_directory = find_build_directory();
    return build_directory ? path_join(build_directory, "bundled") : string_copy(BUNDLED_DIR);
}
