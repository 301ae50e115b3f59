#include "adventctl/cli/selection.h"

#include "adventctl/cli/command.h"
#include "base/path.h"
#include "base/strings.h"
#include "base/suggestions.h"
#include "base/utf8.h"
#include "config/solvers.h"

bool selection_is_explicit(const struct options *options)
{
    return options->values[OPTION_PLUGIN] || options->values[OPTION_SOLVER] ||
           options->command->solvers == SOLVERS_USER;
}

/* Adapts `config->solvers` to `options`. Returns an allocated error message, or nullptr. */
static char *apply_solver_selection(struct config *config, const struct options *options)
{
    if (options->command_arguments.count > 0) {
        struct inline_command command = {
            options->command_arguments.items, options->command_arguments.count,
            options->values[OPTION_ANSWERS], options->values[OPTION_INPUT], options->puzzle};
        string_assign(&config->base_directory, path_make_absolute("."));
        return config_use_command(&config->solvers, &command);
    }
    AUTO_FREE char *plugin_path = options->values[OPTION_PLUGIN]
                                      ? path_make_absolute(options->values[OPTION_PLUGIN])
                                      : nullptr;
    if (plugin_path)
        solver_entries_use_plugin(&config->solvers, plugin_path);
    else if (!selection_is_explicit(options))
        solver_entries_clear(&config->solvers);
    else if (!options->values[OPTION_SOLVER])
        solver_entries_remove_bundled(&config->solvers);
    return nullptr;
}

struct config *selection_load_config(const struct options *options, char **error_message)
{
    struct config *config = options_try_load_config(options, error_message);
    if (config && (*error_message = apply_solver_selection(config, options))) {
        config_release(config);
        return nullptr;
    }
    return config;
}

/* Returns an allocated error message if a --solver name is not in `catalog`, or else nullptr. */
static char *validate_solver_names(const struct catalog *catalog, const struct options *options)
{
    [[gnu::cleanup(string_list_free)]] string_list available_names = {};
    for (size_t i = 0; options->solver_names.count > 0 && i < catalog->solvers.count; i++)
        string_list_add_unique(&available_names, catalog->solvers.items[i].name);
    for (size_t i = 0; i < options->solver_names.count; i++) {
        const char *name = options->solver_names.items[i];
        if (string_list_contains(&available_names, name))
            continue;
        AUTO_FREE char *hint = suggestions_format_hint(
            name, (const char *const *)available_names.items, available_names.count);
        return string_format("%s has no usable solver named '%s'; %s",
                             catalog->config->file ? catalog->config->file : "the default config",
                             name, hint);
    }
    return nullptr;
}

static void append_escaped_line(struct buffer *lines, const char *line)
{
    buffer_append_separator(lines, "\n");
    utf8_escape(lines, line, strlen(line), ESCAPE_TERMINAL);
}

char *selection_describe_missing(const struct catalog *catalog, const struct options *options)
{
    AUTO_FREE char *error_message = validate_solver_names(catalog, options);
    if (!error_message && (catalog->solvers.count > 0 || (!options->values[OPTION_PLUGIN] &&
                                                          options->command_arguments.count == 0)))
        return nullptr;
    struct buffer description = {0};
    for (size_t i = 0; i < catalog->problems.count; i++)
        append_escaped_line(&description, catalog->problems.items[i].message);
    for (size_t i = 0; i < catalog->warnings.count; i++)
        append_escaped_line(&description, catalog->warnings.items[i]);
    if (!error_message && description.length == 0)
        error_message = string_format("there is no plugin %s", options->values[OPTION_PLUGIN]);
    if (error_message)
        append_escaped_line(&description, error_message);
    return buffer_detach(&description);
}
