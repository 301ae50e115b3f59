#include "catalog/path_glob.h"

#include "base/buffer.h"
#include "base/path.h"
#include "system/systemd_sandbox.h"

#include <glob.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool path_is_regular_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool path_is_directory(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

char *glob_resolve_path(const char *directory, const char *name)
{
    return path_join(directory, strncmp(name, "./", 2) == 0 ? name + 2 : name);
}

static void add_parent_directory(string_list *watched_directories, const char *path)
{
    AUTO_FREE char *directory = path_get_directory(path);
    string_list_add_unique(watched_directories, directory);
}

void glob_add_parent_directories(string_list *watched_directories, const char *path)
{
    add_parent_directory(watched_directories, path);
    AUTO_FREE char *real_path = realpath(path, nullptr);
    if (real_path)
        add_parent_directory(watched_directories, real_path);
}

void glob_add_nearest_directory(string_list *watched_directories, const char *path)
{
    AUTO_FREE char *directory = path_get_directory(path);
    while (!path_is_directory(directory) && strlen(directory) > 1)
        string_assign(&directory, path_get_directory(directory));
    string_list_add_unique(watched_directories, directory);
}

/* Appends to `paths` the matches in `directory` of the first `length` bytes of `pattern`. */
static void add_matches(string_list *paths, const char *directory, const char *pattern,
                        size_t length)
{
    [[gnu::cleanup(buffer_free)]] struct buffer escaped_directory = {};
    for (const char *cursor = directory; *cursor; cursor++)
        buffer_append_format(&escaped_directory, "%s%c",
                             strchr(PATH_WILDCARDS "\\", *cursor) ? "\\" : "", *cursor);
    AUTO_FREE char *full_pattern = check_allocation(strndup(pattern, length));
    string_assign(&full_pattern, glob_resolve_path(escaped_directory.data, full_pattern));
    glob_t matches;
    if (glob(full_pattern, 0, nullptr, &matches) == 0) {
        for (size_t i = 0; i < matches.gl_pathc; i++)
            ARRAY_PUSH(paths, string_copy(matches.gl_pathv[i]));
        globfree(&matches);
    }
}

/*
 * Removes the trailing slash of `directory`, and returns whether ** descends into it. __pycache__
 * is skipped, because Python writes there during a run and would change its own build.
 */
static bool should_enter_directory(char *directory)
{
    struct stat status;
    directory[strlen(directory) - 1] = '\0'; /* lstat() follows a symlink that ends in a slash */
    return strcmp(path_get_basename(directory), "__pycache__") != 0 &&
           lstat(directory, &status) == 0 && S_ISDIR(status.st_mode);
}

static void search_directory(string_list *paths, const char *directory, const char *pattern,
                             string_list *watched_directories);

/* Appends to `paths` the matches of `pattern` in `directory` and in all its descendants. */
static void search_directory_tree(string_list *paths, const char *directory, const char *pattern,
                                  string_list *watched_directories)
{
    string_list_add_unique(watched_directories, directory);
    search_directory(paths, directory, pattern, watched_directories);
    [[gnu::cleanup(string_list_free)]] string_list subdirectories = {};
    add_matches(&subdirectories, directory, "*/", strlen("*/"));
    for (size_t i = 0; i < subdirectories.count; i++)
        if (path_is_directory(subdirectories.items[i]) &&
            should_enter_directory(subdirectories.items[i]))
            search_directory_tree(paths, subdirectories.items[i], pattern, watched_directories);
}

/* Returns the first ** in `pattern` that is a complete path component, or nullptr. */
static const char *find_globstar(const char *pattern)
{
    for (const char *cursor = pattern; (cursor = strstr(cursor, "**")); cursor++)
        if ((cursor == pattern || cursor[-1] == '/') && (!cursor[2] || cursor[2] == '/'))
            return cursor;
    return nullptr;
}

static void search_directory(string_list *paths, const char *directory, const char *pattern,
                             string_list *watched_directories)
{
    const char *globstar = find_globstar(pattern);
    const char *end = globstar ? globstar : pattern + strlen(pattern);
    const char *wildcard = pattern + strcspn(pattern, PATH_WILDCARDS);
    /* The "_" replaces the wildcard, so that the prefix has a basename even after a slash. */
    AUTO_FREE char *literal_prefix = string_format("%.*s_", (int)(wildcard - pattern), pattern);
    string_assign(&literal_prefix, glob_resolve_path(directory, literal_prefix));
    glob_add_nearest_directory(watched_directories, literal_prefix);
    for (const char *slash = wildcard; (slash = strchr(slash, '/')) && slash < end; slash++) {
        [[gnu::cleanup(string_list_free)]] string_list intermediate_directories = {};
        add_matches(&intermediate_directories, directory, pattern, (size_t)(slash + 1 - pattern));
        for (size_t i = 0; i < intermediate_directories.count; i++)
            string_list_add_unique(watched_directories, intermediate_directories.items[i]);
    }

    [[gnu::cleanup(string_list_free)]] string_list globstar_roots = {};
    add_matches(globstar ? &globstar_roots : paths, directory, pattern, (size_t)(end - pattern));
    for (size_t i = 0; i < globstar_roots.count; i++)
        search_directory_tree(paths, globstar_roots.items[i], end[2] && end[3] ? end + 3 : "*",
                              watched_directories);
}

string_list glob_find_paths(const char *directory, const char *pattern,
                            string_list *watched_directories)
{
    string_list paths = {0};
    char *path = glob_resolve_path(directory, pattern);
    if (!path_has_wildcards(pattern) || access(path, F_OK) == 0 || sandbox_hides_path(path)) {
        ARRAY_PUSH(&paths, path);
        return paths;
    }
    free(path);
    search_directory(&paths, directory, pattern, watched_directories);
    return paths;
}

string_list glob_find_files(const char *directory, const char *pattern,
                            string_list *watched_directories)
{
    AUTO_FREE char *path = glob_resolve_path(directory, pattern);
    bool is_literal = !path_has_wildcards(pattern);
    bool is_directory = is_literal && path_is_directory(path);
    string_list paths = is_directory ? glob_find_paths(path, "**", watched_directories)
                                     : glob_find_paths(directory, pattern, watched_directories);
    size_t kept_count = 0;
    for (size_t i = 0; i < paths.count; i++) {
        if ((is_literal && !is_directory) || path_is_regular_file(paths.items[i]))
            paths.items[kept_count++] = paths.items[i];
        else
            free(paths.items[i]);
    }
    paths.count = kept_count;
    return paths;
}

char *glob_find_program(const char *directory, const char *name, const char *search_path)
{
    if (strchr(name, '/'))
        return glob_resolve_path(directory, name);
    AUTO_FREE char *path_entries =
        string_copy(search_path ? search_path : "/usr/local/bin:/usr/bin:/bin");
    char *path = nullptr;
    for (char *cursor = path_entries, *path_entry; !path && (path_entry = strsep(&cursor, ":"));) {
        path = path_join(path_entry, name);
        if (*path_entry != '/' || !path_is_regular_file(path) || access(path, X_OK) != 0)
            string_assign(&path, nullptr);
    }
    return path ? path : glob_resolve_path(directory, name);
}
