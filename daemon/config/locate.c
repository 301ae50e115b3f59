#include "config/locate.h"

#include "base/path.h"
#include "base/strings.h"

#include <unistd.h>

#define SYSTEM_CONFIG SYSCONF_DIR "/adventd/adventd.yaml"

/*
 * Returns the path of `name` under the XDG base directory in `variable`, which defaults to
 * `home_subdirectory` in $HOME. Returns nullptr if neither is set. The caller frees the result.
 */
static char *get_xdg_path(const char *variable, const char *home_subdirectory, const char *name)
{
    const char *base_directory = getenv(variable);
    const char *home = getenv("HOME");
    if (base_directory && *base_directory == '/')
        return string_format("%s/adventd/%s", base_directory, name);
    return home && *home ? string_format("%s/%s/adventd/%s", home, home_subdirectory, name)
                         : nullptr;
}

static char *get_data_path(const char *name)
{
    return get_xdg_path("XDG_DATA_HOME", ".local/share", name);
}

bool config_is_in_data_directory(const char *path)
{
    AUTO_FREE char *directory = get_data_path("");
    if (directory)
        string_assign(&directory, path_make_absolute(directory));
    return directory && path_is_within(path, directory);
}

static bool is_existing_path(const char *path)
{
    return path && access(path, F_OK) == 0;
}

/* Returns the path of the config file, or nullptr for the defaults. The caller frees the result. */
static char *find_config_file(const struct config_flags *flags)
{
    if (flags->config || (flags->inbox && flags->database))
        return string_copy(flags->config);
    char *config_path = get_xdg_path("XDG_CONFIG_HOME", ".config", "adventd.yaml");
    if (is_existing_path(config_path))
        return config_path;
    free(config_path);

    AUTO_FREE char *database = get_data_path("adventd.db");
    bool use_system_config = flags->fall_back_to_system && !is_existing_path(database) &&
                             is_existing_path(SYSTEM_CONFIG);
    return use_system_config ? string_copy(SYSTEM_CONFIG) : nullptr;
}

/*
 * Makes `*path` absolute. `flag_value` overrides `*path`, and `default_name` in the data directory
 * is the fallback.
 */
static void resolve_path_setting(char **path, const char *flag_value, const char *default_name)
{
    if (flag_value)
        string_assign(path, string_copy(flag_value));
    else if (!*path)
        *path = get_data_path(default_name);
    if (*path)
        string_assign(path, path_make_absolute(*path));
}

struct config *config_locate(const struct config_flags *flags, char **error_message)
{
    AUTO_FREE char *config_path = find_config_file(flags);
    struct config *config =
        config_path ? config_read(config_path, error_message) : config_create_default();
    if (config) {
        resolve_path_setting(&config->inbox, flags->inbox, "inbox");
        resolve_path_setting(&config->database, flags->database, "adventd.db");
        config->shared_inbox = flags->shared_inbox;
    }
    return config;
}
