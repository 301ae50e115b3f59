#include "catalog/discover.h"

#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"
#include "catalog/build_hash.h"
#include "catalog/commands.h"
#include "catalog/path_glob.h"
#include "system/install_paths.h"

#include <string.h>

struct discovery {
    struct catalog *catalog;
    const struct catalog *previous;
    bool same_config; /* `catalog` and `previous` have the same config */
    char *bundled_directory;
    struct build_hasher hasher;
    discovered_solver_list discovered_solvers;
};

/* A plugin's libraries are not compared, because `candidate` has not been loaded to list them. */
static bool is_matching_build(const struct build *existing, const struct build *candidate)
{
    source_file_list comparable = existing->sources;
    if (!build_is_command(existing))
        comparable.count = 1;
    return build_is_same_solver(existing, candidate) &&
           !source_files_find_difference(&comparable, &candidate->sources);
}

static struct build *find_matching_build(const struct catalog *catalog,
                                         const struct build *candidate)
{
    for (size_t i = 0; catalog && i < catalog->builds.count; i++)
        if (is_matching_build(catalog->builds.items[i], candidate))
            return catalog->builds.items[i];
    return nullptr;
}

/*
 * Watches the directories of the source files of `build`. Skips the files that it shares with
 * `watched_build`, which may be nullptr: a command's builds for consecutive puzzles share most
 * files.
 */
static void watch_source_directories(struct catalog *catalog, const struct build *build,
                                     const struct build *watched_build)
{
    for (size_t i = 0; i < build->sources.count; i++) {
        const char *path = build->sources.items[i].path;
        if (!watched_build || i >= watched_build->sources.count ||
            strcmp(path, watched_build->sources.items[i].path) != 0)
            glob_add_parent_directories(&catalog->watched_directories, path);
    }
}

/*
 * If the previous build of the plugin `candidate` had private libraries, loads `candidate` from
 * disk and watches those libraries. It probably still needs them, and one of them may be broken.
 */
static void inherit_library_state(const struct discovery *discovery, struct build *candidate)
{
    for (size_t i = 0; discovery->previous && i < discovery->previous->solvers.count; i++) {
        const struct build *last_good = discovery->previous->solvers.items[i].build;
        if (build_has_libraries(last_good) && strcmp(last_good->origin, candidate->origin) == 0) {
            candidate->loaded_from_disk = true;
            watch_source_directories(discovery->catalog, last_good, nullptr);
        }
    }
}

/*
 * A plugin that failed to load is retried after a config reload. An unreadable build is retried on
 * every catalog load, as is a plugin that may only lack a library.
 */
static bool can_reuse_build(const struct discovery *discovery, const struct build *previous_build)
{
    if (previous_build->error_message)
        return *previous_build->digest.hex && discovery->same_config &&
               (!previous_build->loaded_from_disk || previous_build->load_timed_out);
    return !build_has_libraries(previous_build) ||
           !source_files_find_changed(&previous_build->sources);
}

/* Returns the matching build of the previous catalog if reusable, or else `candidate`, hashed. */
static struct build *reuse_or_hash_build(struct discovery *discovery, struct build *candidate)
{
    struct build *previous_build = find_matching_build(discovery->previous, candidate);
    if (previous_build && !candidate->error_message && can_reuse_build(discovery, previous_build))
        return previous_build;
    candidate->loaded_from_disk |= previous_build && previous_build->loaded_from_disk;
    inherit_library_state(discovery, candidate);
    if (!candidate->error_message)
        build_hasher_hash_build(&discovery->hasher, candidate);
    return candidate;
}

/* Returns `entry->name`, or else `default_name` without ".so". The caller frees the result. */
static char *derive_solver_name(const struct solver_entry *entry, const char *default_name)
{
    if (entry->name)
        return string_copy(entry->name);
    char *name = utf8_escape_string(default_name, ESCAPE_INVALID);
    size_t length = strlen(name);
    if (length > 3 && strcmp(name + length - 3, ".so") == 0)
        name[length - 3] = '\0';
    return name;
}

/*
 * Adds a solver for `entry`. Takes ownership of `candidate`, whose source files are listed but not
 * yet hashed.
 */
static void add_build(struct discovery *discovery, const struct solver_entry *entry,
                      struct build *candidate, const char *default_name)
{
    struct catalog *catalog = discovery->catalog;
    struct build *build = find_matching_build(catalog, candidate);
    if (!build) {
        build = reuse_or_hash_build(discovery, candidate);
        watch_source_directories(
            catalog, build,
            catalog->builds.count > 0 ? catalog->builds.items[catalog->builds.count - 1] : nullptr);
        ARRAY_PUSH(&catalog->builds, build_retain(build));
    }
    ARRAY_PUSH(&discovery->discovered_solvers,
               (struct discovered_solver){entry, build, derive_solver_name(entry, default_name)});
    build_release(candidate);
}

static void add_plugins(struct discovery *discovery, const struct solver_entry *entry,
                        const char *pattern)
{
    bool bundled = solver_entry_is_bundled(entry);
    const char *directory =
        bundled ? discovery->bundled_directory : discovery->catalog->config->base_directory;
    [[gnu::cleanup(string_list_free)]] string_list paths =
        glob_find_paths(directory, pattern, &discovery->catalog->watched_directories);
    /* A user's plugin may not be compiled yet, but a missing bundled plugin is an error. */
    if (bundled && paths.count == 0)
        ARRAY_PUSH(&paths, path_join(directory, pattern));
    for (size_t i = 0; i < paths.count; i++) {
        struct build *build = build_new(string_copy(paths.items[i]));
        build->bundled = bundled;
        source_files_add(&build->sources, string_copy(paths.items[i]));
        add_build(discovery, entry, build, path_get_basename(paths.items[i]));
    }
}

static void add_commands(struct discovery *discovery, const struct solver_entry *entry)
{
    struct command_builds command_builds = command_builds_create(
        discovery->catalog, entry, discovery->same_config ? discovery->previous : nullptr);
    for (size_t i = 0; i < command_builds.builds.count; i++)
        add_build(discovery, entry, command_builds.builds.items[i], command_builds.default_name);
    free(command_builds.builds.items);
    free(command_builds.default_name);
}

discovered_solver_list discover_builds(struct catalog *catalog, const struct catalog *previous)
{
    const struct config *config = catalog->config;
    struct discovery discovery = {catalog,
                                  previous,
                                  previous && previous->config == config,
                                  install_paths_get_plugin_directory(),
                                  {config}};
    for (size_t i = 0; i < config->solvers.count; i++) {
        const struct solver_entry *entry = &config->solvers.items[i];
        if (entry->plugin)
            add_plugins(&discovery, entry, entry->plugin);
        else
            add_commands(&discovery, entry);
    }
    build_hasher_free(&discovery.hasher);
    free(discovery.bundled_directory);
    return discovery.discovered_solvers;
}

void discovered_solver_list_free(discovered_solver_list *discovered_solvers)
{
    for (size_t i = 0; i < discovered_solvers->count; i++)
        free(discovered_solvers->items[i].name);
    free(discovered_solvers->items);
}

void discover_libraries(struct catalog *catalog, struct build *build)
{
    [[gnu::cleanup(build_hasher_free)]] struct build_hasher hasher = {catalog->config};
    build_hasher_hash_libraries(&hasher, build);
    watch_source_directories(catalog, build, nullptr);
}
