#include "catalog/command_expansion.h"

#include "base/path.h"
#include "catalog/path_glob.h"
#include "config/command_arguments.h"
#include "config/command_keys.h"
#include "system/systemd_sandbox.h"

#include <errno.h>
#include <time.h>
#include <unistd.h>

static unsigned get_current_year(void)
{
    time_t now = time(nullptr);
    struct tm date;
    return (unsigned)gmtime_r(&now, &date)->tm_year + 1900;
}

/*
 * Returns whether `entry` may cover `puzzle`. A day after the last day of its year is allowed only
 * if `entry->puzzles` lists the day explicitly, or if the command has a file for each day.
 */
static bool is_puzzle_allowed(const struct config *config, const struct solver_entry *entry,
                              unsigned file_placeholders, struct puzzle puzzle)
{
    bool is_day_allowed = puzzle_is_in_calendar(puzzle) || file_placeholders & PLACEHOLDER_DAY;
    for (size_t i = 0; i < entry->puzzles.count; i++)
        if (puzzle_matches_filter(puzzle, entry->puzzles.items[i]) &&
            (is_day_allowed || entry->puzzles.items[i].day))
            return true;
    if (entry->puzzles.count > 0 || !is_day_allowed)
        return false;
    if (file_placeholders & PLACEHOLDER_YEAR)
        return true;
    return config->year ? puzzle.year == config->year : puzzle.year <= get_current_year();
}

/* An inaccessible `path` counts as existing, so that the build can report the permission error. */
static bool is_present_or_inaccessible(const char *path)
{
    return access(path, F_OK) == 0 || errno == EACCES;
}

/*
 * Replaces `*pattern` with the path that it matches in `directory`, and sets `command->error` if
 * several paths match. Returns false if no path matches.
 */
static bool resolve_wildcards(struct expanded_command *command, const char *directory,
                              char **pattern, string_list *watched_directories)
{
    [[gnu::cleanup(string_list_free)]] string_list paths =
        glob_find_paths(directory, *pattern, watched_directories);
    bool found = paths.count > 0 && is_present_or_inaccessible(paths.items[0]);
    if (!found && paths.count > 0)
        glob_add_nearest_directory(watched_directories, paths.items[0]);
    if (paths.count > 1)
        string_assign(&command->error, string_format("%s matches both %s and %s", *pattern,
                                                     paths.items[0], paths.items[1]));
    if (found && path_has_wildcards(*pattern)) {
        const char *relative_path = path_get_relative(paths.items[0], directory);
        string_assign(pattern, string_copy(relative_path ? relative_path : paths.items[0]));
    }
    return found;
}

static string_list expand_templates(const string_list *templates, struct puzzle puzzle)
{
    string_list expanded = {0};
    for (size_t i = 0; i < templates->count; i++)
        ARRAY_PUSH(&expanded, placeholders_expand(templates->items[i], puzzle));
    return expanded;
}

/*
 * Sets `command->working_directory`. Returns false if the directory is specific to the puzzle and
 * does not exist yet. A missing directory that all puzzles share sets `command->error` and returns
 * true, because it is a misconfiguration and not an unsolved day.
 */
static bool resolve_working_directory(struct expanded_command *command, const struct config *config,
                                      const struct solver_entry *entry,
                                      string_list *watched_directories)
{
    command->working_directory = string_copy(config->base_directory);
    if (!entry->cwd)
        return true;
    command->cwd = placeholders_expand(entry->cwd, command->puzzle);
    resolve_wildcards(command, config->base_directory, &command->cwd, watched_directories);
    string_assign(&command->working_directory,
                  glob_resolve_path(config->base_directory, command->cwd));
    string_assign(&command->working_directory, path_make_absolute(command->working_directory));
    AUTO_FREE char *dot_path = path_join(command->working_directory, ".");
    int error = access(dot_path, X_OK) == 0 ? 0 : errno;
    if (error) {
        AUTO_FREE char *reason = sandbox_describe_error(command->working_directory, error);
        string_assign(&command->error, string_format("its working directory %s: %s",
                                                     command->working_directory, reason));
    }
    return !error || error == EACCES || !placeholders_detect(entry->cwd);
}

/* Expands `entry` into `command`. Returns false if a file for `command->puzzle` does not exist. */
static bool expand_entry_for_puzzle(struct expanded_command *command, const struct config *config,
                                    const struct solver_entry *entry,
                                    string_list *watched_directories)
{
    if (!resolve_working_directory(command, config, entry, watched_directories))
        return false;
    command->arguments = expand_templates(&entry->command, command->puzzle);
    for (size_t i = 0; i < command->arguments.count; i++) {
        bool is_required = argument_is_puzzle_path(&entry->command, i);
        if (!is_required && !argument_is_glob(&entry->command, i))
            continue;
        bool exists = resolve_wildcards(command, command->working_directory,
                                        &command->arguments.items[i], watched_directories);
        if (is_required && !exists)
            return false;
    }
    command->depends = expand_templates(&entry->depends, command->puzzle);
    command->input_path =
        entry->input ? placeholders_expand(entry->input, command->puzzle) : nullptr;
    return true;
}

static void expanded_command_free(struct expanded_command *command)
{
    free(command->cwd);
    free(command->working_directory);
    string_list_free(&command->arguments);
    string_list_free(&command->depends);
    free(command->input_path);
    free(command->error);
}

expanded_command_list command_expand(const struct config *config, const struct solver_entry *entry,
                                     string_list *watched_directories)
{
    expanded_command_list commands = {0};
    unsigned file_placeholders = command_get_file_placeholders(entry);
    for (unsigned year = FIRST_YEAR; year <= LAST_YEAR; year++) {
        for (unsigned day = 1; day <= LAST_DAY; day++) {
            struct expanded_command command = {{year, day}};
            if (is_puzzle_allowed(config, entry, file_placeholders, command.puzzle) &&
                expand_entry_for_puzzle(&command, config, entry, watched_directories))
                ARRAY_PUSH(&commands, command);
            else
                expanded_command_free(&command);
        }
    }
    return commands;
}

void expanded_command_list_free(expanded_command_list *commands)
{
    for (size_t i = 0; i < commands->count; i++)
        expanded_command_free(&commands->items[i]);
    free(commands->items);
}
