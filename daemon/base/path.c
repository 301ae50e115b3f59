#include "base/path.h"

#include "base/buffer.h"
#include "base/strings.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

char *path_join(const char *directory, const char *path)
{
    if (*path == '/' || *directory == '\0')
        return string_copy(path);
    if (*path == '\0')
        return string_copy(directory);
    return string_format("%s%s%s", directory, directory[strlen(directory) - 1] == '/' ? "" : "/",
                         path);
}

char *path_get_directory(const char *path)
{
    const char *slash = strrchr(path, '/');
    if (!slash)
        return string_copy(".");
    return check_allocation(strndup(path, (size_t)MAX(slash - path, 1)));
}

char *path_get_top_directory(const char *path)
{
    const char *slash = strchr(path, '/');
    return check_allocation(strndup(path, slash ? (size_t)(slash - path) : 0));
}

/*
 * '0' follows '/' in ASCII, so every path below "a" sorts before "a0". UTF-8 never contains 0xFF.
 */
char *path_get_upper_bound(const char *directory)
{
    return *directory ? string_format("%s0", directory) : string_copy("\xFF");
}

/* Applies ".." to `path` as the kernel does: the parent of a symlink is its target's parent. */
static void move_to_parent_directory(struct buffer *path)
{
    struct stat status;
    char *target = lstat(path->data, &status) == 0 && S_ISLNK(status.st_mode)
                       ? realpath(path->data, nullptr)
                       : nullptr;
    if (target) {
        buffer_remove_prefix(path, path->length);
        buffer_append_string(path, target);
        free(target);
    }
    path->length = (size_t)(strrchr(path->data, '/') - path->data);
    buffer_extend(path, 0);
}

char *path_make_absolute(const char *path)
{
    AUTO_FREE char *working_directory = *path == '/' ? nullptr : getcwd(nullptr, 0);
    AUTO_FREE char *joined_path = path_join(working_directory ? working_directory : "/", path);
    struct buffer out = {0};
    char *rest = joined_path;
    for (const char *component; (component = strsep(&rest, "/"));) {
        if (strcmp(component, "..") == 0 && out.length > 0)
            move_to_parent_directory(&out);
        else if (*component && strcmp(component, ".") != 0 && strcmp(component, "..") != 0)
            buffer_append_format(&out, "/%s", component);
    }
    if (out.length == 0)
        buffer_append_string(&out, "/");
    return buffer_detach(&out);
}

char *path_quote_for_shell(const char *path)
{
    static const char safe_characters[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-./+,:@";
    if (*path && path[strspn(path, safe_characters)] == '\0')
        return string_copy(path);
    struct buffer out = {0};
    buffer_append_string(&out, "'");
    for (; *path; path++) {
        if (*path == '\'')
            buffer_append_string(&out, "'\\''");
        else
            buffer_append(&out, path, 1);
    }
    buffer_append_string(&out, "'");
    return buffer_detach(&out);
}

const char *path_get_basename(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

bool path_has_wildcards(const char *pattern)
{
    return strpbrk(pattern, PATH_WILDCARDS) != nullptr;
}

struct descriptor_path path_format_descriptor(int fd)
{
    struct descriptor_path path;
    snprintf(path.text, sizeof path.text, "/proc/self/fd/%d", fd);
    return path;
}

bool path_is_within(const char *path, const char *directory)
{
    size_t length = strlen(directory);
    return strncmp(path, directory, length) == 0 &&
           (length == 0 || directory[length - 1] == '/' || path[length] == '/' || !path[length]);
}

const char *path_get_relative(const char *path, const char *directory)
{
    if (!path_is_within(path, directory))
        return nullptr;
    path += strlen(directory);
    return path + (*path == '/');
}

bool path_is_stdin(const char *path)
{
    return strcmp(path, "-") == 0;
}
