#include "catalog/inbox_guard.h"

#include "base/path.h"
#include "base/strings.h"
#include "catalog/path_glob.h"

#include <string.h>

/* Resolves the symlinks in the longest existing prefix of `path`. The caller frees the result. */
static char *resolve_symlinks(const char *path)
{
    char *real_path = realpath(path, nullptr);
    if (real_path)
        return real_path;
    char *directory = path_get_directory(path);
    if (strcmp(directory, path) != 0) {
        string_assign(&directory, resolve_symlinks(directory));
        string_assign(&directory, path_join(directory, path_get_basename(path)));
    }
    return directory;
}

bool inbox_guard_is_untrusted(const struct config *config, const char *path)
{
    if (!config->shared_inbox)
        return false;
    AUTO_FREE char *inbox = resolve_symlinks(config->inbox);
    AUTO_FREE char *ancestor = string_copy(path);
    for (; strlen(ancestor) > 1; string_assign(&ancestor, path_get_directory(ancestor))) {
        AUTO_FREE char *real_path = resolve_symlinks(ancestor);
        if (path_is_within(real_path, inbox))
            return true;
    }
    return false;
}

static char *resolve_untrusted_path(const struct config *config, const char *directory,
                                    const char *name)
{
    char *path = glob_resolve_path(directory, name);
    if (!inbox_guard_is_untrusted(config, path))
        string_assign(&path, nullptr);
    return path;
}

/* Splits `argument` at `separators`. A token may start with a short option, as in -Iinbox/lib. */
static char *find_untrusted_token(const struct config *config, const char *directory,
                                  const char *argument, const char *separators)
{
    AUTO_FREE char *tokens = string_copy(argument);
    char *path = nullptr;
    for (char *cursor = tokens, *token; !path && (token = strsep(&cursor, separators));)
        if (*token)
            path = resolve_untrusted_path(
                config, directory, token + (token[0] == '-' && token[1] && token[2] ? 2 : 0));
    return path;
}

char *inbox_guard_find_untrusted_path(const struct config *config, const char *directory,
                                      const char *argument)
{
    char *path = resolve_untrusted_path(config, directory, argument);
    if (!path)
        path = find_untrusted_token(config, directory, argument,
                                    "'\"="); /* paths may contain spaces */
    return path ? path : find_untrusted_token(config, directory, argument, "'\"= \t\n;&|<>()`,:");
}
