#include "worker/shadow_tree.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/sendfile.h>
#include <unistd.h>

enum { MAX_SIBLING_SIZE = 256 << 10, MAX_SIBLING_COUNT = 512 };

/* The lists contain the absolute paths of the original directories. */
struct shadow_tree {
    const char *root;
    string_list directories; /* the directories that are recreated under `root` */
    /* The subset of `directories` whose small files are copied. */
    string_list sibling_directories;
    size_t copied_sibling_count;
};

/* Returns the path that corresponds to `path` in `tree`. The caller frees the result. */
static char *get_shadow_path(const struct shadow_tree *tree, const char *path)
{
    return string_format("%s%s", tree->root, path);
}

/* Creates `directory` and its ancestors in `tree`, and records them for populate_directory(). */
static bool add_directory(struct shadow_tree *tree, const char *directory, bool copy_siblings)
{
    if (copy_siblings)
        string_list_add_unique(&tree->sibling_directories, directory);
    AUTO_FREE char *path = string_copy(directory);
    while (string_list_add_unique(&tree->directories, path))
        string_assign(&path, path_get_directory(path));
    string_assign(&path, get_shadow_path(tree, directory));
    return file_create_directories(path, ACCESSPERMS);
}

/*
 * Copies `source_path` with the timestamps in `metadata`, so that an interpreter's cache of a
 * script stays valid. Returns false and sets errno on failure.
 */
static bool copy_file(const char *source_path, const char *target_path, const struct stat *metadata)
{
    AUTO_CLOSE int source_fd = open(source_path, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    if (source_fd < 0)
        return false;
    AUTO_CLOSE int target_fd =
        open(target_path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, metadata->st_mode);
    if (target_fd < 0)
        return false;
    ssize_t bytes_sent;
    do
        bytes_sent = sendfile(target_fd, source_fd, nullptr, INT32_MAX);
    while (bytes_sent > 0);
    return bytes_sent == 0 &&
           futimens(target_fd, (struct timespec[]){metadata->st_atim, metadata->st_mtim}) == 0;
}

/*
 * Adds `path` to `tree`: as a copy if it is a readable regular file of at most `max_copy_size`
 * bytes, and otherwise as a symlink. An existing entry is kept.
 */
static bool add_entry(struct shadow_tree *tree, const char *path, int64_t max_copy_size)
{
    AUTO_FREE char *shadow_path = get_shadow_path(tree, path);
    struct stat metadata;
    bool should_copy = max_copy_size > 0 && lstat(path, &metadata) == 0 &&
                       S_ISREG(metadata.st_mode) && metadata.st_size <= max_copy_size &&
                       access(path, R_OK) == 0;
    bool added =
        should_copy ? copy_file(path, shadow_path, &metadata) : symlink(path, shadow_path) == 0;
    tree->copied_sibling_count += should_copy && added && max_copy_size == MAX_SIBLING_SIZE;
    return added || errno == EEXIST || errno == ENOENT;
}

static bool link_input(struct shadow_tree *tree, const char *base_directory,
                       const char *relative_path, const char *input_file)
{
    AUTO_FREE char *path = path_join(base_directory, relative_path);
    string_assign(&path, path_make_absolute(path));
    AUTO_FREE char *directory = path_get_directory(path);
    string_assign(&path, get_shadow_path(tree, path));
    return add_directory(tree, directory, true) && (link(input_file, path) == 0 || errno == EEXIST);
}

/*
 * Links `input_file` at `invocation->input_path`, relative both to the working directory and to the
 * directory of each script.
 */
static bool link_inputs(struct shadow_tree *tree, const struct invocation *invocation,
                        const char *input_file)
{
    bool ok = link_input(tree, invocation->working_directory, invocation->input_path, input_file);
    for (size_t i = 0; ok && i < invocation->scripts.count; i++) {
        AUTO_FREE char *directory = path_get_directory(invocation->scripts.items[i]);
        ok = link_input(tree, directory, invocation->input_path, input_file);
    }
    return ok;
}

static bool add_solver_files(struct shadow_tree *tree, const string_list *files, bool copy_siblings)
{
    bool ok = true;
    for (size_t i = 0; ok && i < files->count; i++) {
        AUTO_FREE char *path = path_make_absolute(files->items[i]);
        AUTO_FREE char *directory = path_get_directory(path);
        ok = add_directory(tree, directory, copy_siblings) && add_entry(tree, path, INT64_MAX);
    }
    return ok;
}

/* Adds each entry of `directory` to `tree`. An unreadable directory is treated as empty. */
static bool populate_directory(struct shadow_tree *tree, const char *directory)
{
    bool copy_siblings = string_list_contains(&tree->sibling_directories, directory);
    bool ok = true;
    DIR *stream = opendir(directory);
    for (const struct dirent *entry; stream && ok && (entry = readdir(stream));) {
        AUTO_FREE char *path = path_join(directory, entry->d_name);
        ok = add_entry(
            tree, path,
            copy_siblings && tree->copied_sibling_count < MAX_SIBLING_COUNT ? MAX_SIBLING_SIZE : 0);
    }
    if (stream)
        closedir(stream);
    return ok;
}

static void redirect_path(const struct shadow_tree *tree, char **path)
{
    string_assign(path, path_make_absolute(*path));
    string_assign(path, get_shadow_path(tree, *path));
}

bool shadow_tree_create(const char *root, struct invocation *invocation, const char *input_file)
{
    struct shadow_tree tree = {.root = root};
    bool ok = add_directory(&tree, invocation->working_directory, true) &&
              link_inputs(&tree, invocation, input_file) &&
              add_solver_files(&tree, &invocation->scripts, true) &&
              add_solver_files(&tree, &invocation->support_files, false);
    for (size_t i = 0; ok && i < tree.directories.count; i++)
        ok = populate_directory(&tree, tree.directories.items[i]);

    redirect_path(&tree, &invocation->working_directory);
    for (size_t i = 0; i < invocation->arguments.count; i++)
        if (string_list_contains(&invocation->scripts, invocation->arguments.items[i]))
            redirect_path(&tree, &invocation->arguments.items[i]);
    string_list_free(&tree.directories);
    string_list_free(&tree.sibling_directories);
    return ok;
}
