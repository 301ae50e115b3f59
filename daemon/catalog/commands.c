#include "catalog/commands.h"

#include "base/path.h"
#include "base/strings.h"
#include "catalog/command_expansion.h"
#include "catalog/path_glob.h"
#include "config/command_arguments.h"
#include "config/command_keys.h"

#include <errno.h>
#include <unistd.h>

/* One pattern of `depends` with its cached matches, which consecutive puzzles often share. */
struct dependency {
    char *pattern; /* resolved against the working directory */
    source_file_list files;
    bool ever_matched;
};

struct command_context {
    struct catalog *catalog;
    const struct catalog *previous;
    const struct solver_entry *entry;
    struct dependency *dependencies;
    size_t first_file_index; /* the index of the first argument that is a file, or 0 */
};

/* Returns `command` as a shell command line. The text is hashed into the build's digest. */
static char *format_origin(const struct expanded_command *command)
{
    struct buffer command_line = {0};
    for (size_t i = 0; i < command->arguments.count; i++) {
        AUTO_FREE char *argument = path_quote_for_shell(command->arguments.items[i]);
        buffer_append_format(&command_line, "%s%s", i ? " " : "", argument);
    }
    if (command->cwd) {
        AUTO_FREE char *cwd = path_quote_for_shell(command->cwd);
        buffer_append_format(&command_line, " (in %s)", cwd);
    }
    return buffer_detach(&command_line);
}

/*
 * Serializes the `env`, `input` and `answers` keys for the build's digest. The result is "" if all
 * have their defaults. It is never displayed, because a variable may contain a secret.
 */
static char *format_options_key(const struct invocation *invocation)
{
    struct buffer key = {0};
    buffer_reserve(&key, 0);
    for (size_t i = 0; i < invocation->variables.count; i++)
        buffer_append_format(&key, "env %s\n", invocation->variables.items[i]);
    if (invocation->input_path)
        buffer_append_format(&key, "input %s\n", invocation->input_path);
    if (invocation->answers.style == ANSWERS_LINES)
        buffer_append_string(&key, "lines\n");
    for (size_t part = 0; part < MAX_PARTS; part++)
        if (invocation->answers.patterns[part])
            buffer_append_format(&key, "part%zu %s\n", part + 1,
                                 invocation->answers.patterns[part]);
    return buffer_detach(&key);
}

static char *find_program(const struct invocation *invocation, const char *name)
{
    const char *search_path = getenv("PATH");
    for (size_t i = 0; i < invocation->variables.count; i++)
        if (strncmp(invocation->variables.items[i], "PATH=", strlen("PATH=")) == 0)
            search_path = invocation->variables.items[i] + strlen("PATH=");
    return glob_find_program(invocation->working_directory, name, search_path);
}

/*
 * Resolves the program `name`, and adds it to the arguments and sources of `build`. A program from
 * PATH or outside the user's directories is not copied into the shadow tree.
 */
static void add_program(struct build *build, const char *name, const char *config_directory)
{
    struct invocation *invocation = &build->invocation;
    char *program = find_program(invocation, name);
    ARRAY_PUSH(&invocation->arguments, program);
    source_files_add(&build->sources, string_copy(program));
    const char *relative_path = path_get_relative(program, invocation->working_directory);
    bool is_user_program = strchr(name, '/')
                               ? relative_path || path_is_within(program, config_directory)
                               : relative_path && strcmp(relative_path, name) == 0;
    if (invocation->input_path && is_user_program)
        ARRAY_PUSH(&invocation->scripts, string_copy(program));

    if (!strchr(name, '/') && !path_is_regular_file(program))
        build->error_message =
            string_copy("its program is neither on PATH nor in the config's directory");
    else if (path_is_regular_file(program) && access(program, X_OK) != 0)
        build->error_message = string_format("%s is not executable; run chmod +x on it", program);
}

/* Returns whether `path` was a source file of the same command in the catalog `previous`. */
static bool was_source_file(const struct catalog *previous, const struct build *build,
                            const char *path)
{
    for (size_t i = 0; previous && i < previous->builds.count; i++) {
        const struct build *previous_build = previous->builds.items[i];
        for (size_t k = 0; strcmp(previous_build->origin, build->origin) == 0 &&
                           k < previous_build->sources.count;
             k++)
            if (strcmp(previous_build->sources.items[k].path, path) == 0)
                return true;
    }
    return false;
}

/*
 * Appends `argument` to the command of `build`, and returns whether it names a source file. A
 * missing or inaccessible script counts as a source file, so that the build fails once instead of
 * every run failing.
 */
static bool add_argument(struct command_context *context, struct build *build, const char *argument,
                         bool is_script)
{
    struct invocation *invocation = &build->invocation;
    ARRAY_PUSH(&invocation->arguments, string_copy(argument));
    AUTO_FREE char *path = glob_resolve_path(invocation->working_directory, argument);
    int error = access(path, F_OK) == 0 ? 0 : errno;
    bool is_input = invocation->input_path && strcmp(argument, invocation->input_path) == 0;
    bool is_file =
        !is_input && (path_is_regular_file(path) || error == EACCES || (error && is_script) ||
                      was_source_file(context->previous, build, path));
    if (is_file)
        source_files_add(&build->sources, string_copy(path));
    else if (error == ENOENT) /* `path` may be a file that has not been compiled yet */
        glob_add_nearest_directory(&context->catalog->watched_directories, path);
    if (is_file && invocation->input_path)
        ARRAY_PUSH(&invocation->scripts, string_copy(path));
    return is_file;
}

/*
 * Returns the index in `arguments` of a script that must exist in the working directory, or 0. A
 * script that is found on PATH is not required there, because bash also searches PATH.
 */
static size_t find_required_script(const struct invocation *invocation,
                                   const string_list *arguments)
{
    size_t script_index = arguments_find_script(arguments);
    AUTO_FREE char *path =
        script_index ? find_program(invocation, arguments->items[script_index]) : nullptr;
    return path && path_is_regular_file(path) ? 0 : script_index;
}

/*
 * Sets `dependency->files` to the matches of `pattern` in `directory`, unless they are cached. A
 * missing file is listed, and so breaks the build, unless `is_optional` says that it may exist for
 * only some puzzles.
 */
static void resolve_dependency(struct dependency *dependency, const char *directory,
                               const char *pattern, bool is_optional,
                               string_list *watched_directories)
{
    char *absolute_pattern = glob_resolve_path(directory, pattern);
    bool is_cached = dependency->pattern && strcmp(dependency->pattern, absolute_pattern) == 0;
    string_assign(&dependency->pattern, absolute_pattern);
    if (is_cached)
        return;
    source_files_free(&dependency->files);
    [[gnu::cleanup(string_list_free)]] string_list paths =
        glob_find_files(directory, pattern, watched_directories);
    for (size_t i = 0; i < paths.count; i++) {
        if (!is_optional || path_is_regular_file(paths.items[i]))
            source_files_add(&dependency->files, string_copy(paths.items[i]));
        else
            glob_add_nearest_directory(watched_directories, paths.items[i]);
    }
    dependency->ever_matched |= dependency->files.count > 0;
}

static void add_dependencies(struct command_context *context, struct build *build,
                             const string_list *patterns)
{
    const struct solver_entry *entry = context->entry;
    struct invocation *invocation = &build->invocation;
    for (size_t i = 0; i < patterns->count; i++) {
        struct dependency *dependency = &context->dependencies[i];
        resolve_dependency(dependency, invocation->working_directory, patterns->items[i],
                           placeholders_detect(entry->depends.items[i]),
                           &context->catalog->watched_directories);
        for (size_t k = 0; k < dependency->files.count; k++) {
            const struct source_file *file = &dependency->files.items[k];
            ARRAY_PUSH(&build->sources,
                       (struct source_file){string_copy(file->path), file->fingerprint});
            if (invocation->input_path)
                ARRAY_PUSH(&invocation->support_files, string_copy(file->path));
        }
    }
}

/*
 * Resolves symlinks if `command` runs in a shadow tree, where ".." would otherwise not lead to the
 * parent of a symlink's target. The caller frees the result.
 */
static char *get_working_directory(const struct expanded_command *command)
{
    char *real_path = command->input_path ? realpath(command->working_directory, nullptr) : nullptr;
    return real_path ? real_path : string_copy(command->working_directory);
}

static struct build *create_command_build(struct command_context *context,
                                          const struct expanded_command *command)
{
    const struct solver_entry *entry = context->entry;
    struct build *build = build_new(format_origin(command));
    build->is_described = build->loaded_from_disk = true;
    build->puzzle = command->puzzle;
    build->part_count = puzzle_get_part_count(command->puzzle);
    build->has_custom_cwd = command->cwd != nullptr;
    build->invocation = (struct invocation){.working_directory = get_working_directory(command),
                                            .variables = string_list_copy(&entry->variables),
                                            .answers = answer_rule_copy(&entry->answers),
                                            .part_count = build->part_count,
                                            .input_path = string_copy(command->input_path)};
    build->options_key = format_options_key(&build->invocation);

    const string_list *arguments = &command->arguments;
    size_t script_index = find_required_script(&build->invocation, arguments);
    add_program(build, arguments->items[0], context->catalog->config->base_directory);
    for (size_t i = 1; i < arguments->count; i++)
        if (add_argument(context, build, arguments->items[i], i == script_index) &&
            !context->first_file_index)
            context->first_file_index = i;
    add_dependencies(context, build, &command->depends);
    if (command->error)
        string_assign(&build->error_message, string_copy(command->error));
    return build;
}

/*
 * Returns the basename of the script of `entry`, or else of its program, or else "mine". A basename
 * with a placeholder is skipped, because all puzzles share the name. The caller frees the result.
 */
static char *derive_default_name(const struct solver_entry *entry, size_t first_file_index)
{
    const char *program = entry->command.items[0];
    const char *script =
        strncmp(program, "./", 2) == 0 ? program : entry->command.items[first_file_index];
    const char *const names[] = {path_get_basename(script), path_get_basename(program)};
    for (size_t i = 0; i < LENGTH(names); i++)
        if (!placeholders_detect(names[i]))
            return string_copy(names[i]);
    return string_copy("mine");
}

/* Returns the first argument of `entry` that is a per-puzzle path, or else `entry->cwd`. */
static const char *find_first_puzzle_path(const struct solver_entry *entry)
{
    for (size_t i = 0; i < entry->command.count; i++)
        if (argument_is_puzzle_path(&entry->command, i))
            return entry->command.items[i];
    return entry->cwd;
}

struct command_builds command_builds_create(struct catalog *catalog,
                                            const struct solver_entry *entry,
                                            const struct catalog *previous)
{
    struct command_context context = {
        catalog, previous, entry,
        check_allocation(calloc(entry->depends.count + 1, sizeof(struct dependency)))};
    struct command_builds result = {0};
    expanded_command_list commands =
        command_expand(catalog->config, entry, &catalog->watched_directories);
    for (size_t i = 0; i < commands.count; i++)
        ARRAY_PUSH(&result.builds, create_command_build(&context, &commands.items[i]));
    result.default_name = derive_default_name(entry, context.first_file_index);

    if (commands.count == 0)
        catalog_add_warning(catalog, entry->line,
                            "the command cannot run yet: %s does not exist for any puzzle; "
                            "compile or create it first",
                            find_first_puzzle_path(entry));
    for (size_t i = 0; i < entry->depends.count; i++) {
        if (commands.count > 0 && !context.dependencies[i].ever_matched)
            catalog_add_warning(catalog, entry->line, "%s under depends matches no file",
                                entry->depends.items[i]);
        free(context.dependencies[i].pattern);
        source_files_free(&context.dependencies[i].files);
    }
    free(context.dependencies);
    expanded_command_list_free(&commands);
    return result;
}
