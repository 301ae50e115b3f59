#include "adventctl/shrink/command_hint.h"

#include "adventctl/session/session.h"
#include "base/path.h"
#include "base/strings.h"
#include "base/utf8.h"

#include <string.h>

bool shrink_is_applicable(const struct run_row *row)
{
    return !row->bundled && !row->input_unread && has_bundled_solver(row->puzzle);
}

/*
 * Appends `argument`, quoted for a shell. Bytes that are unsafe for a terminal are written as \xNN
 * inside $'...', where the shell decodes them.
 */
static void append_quoted_argument(struct buffer *line, const char *argument)
{
    AUTO_FREE char *quoted = utf8_escape_string(argument, ESCAPE_TERMINAL);
    if (strcmp(quoted, argument) == 0) {
        string_assign(&quoted, path_quote_for_shell(argument));
    } else {
        string_assign(&quoted, string_replace_all(argument, "\\", "\\\\"));
        string_assign(&quoted, string_replace_all(quoted, "'", "\\x27"));
        string_assign(&quoted, utf8_escape_string(quoted, ESCAPE_TERMINAL));
        string_assign(&quoted, string_format("$'%s'", quoted));
    }
    buffer_append_format(line, " %s", quoted);
}

/* Appends `path`, relative to the working directory if it is inside that directory. */
static void append_path_argument(struct buffer *line, const char *path)
{
    AUTO_FREE char *working_directory = path_make_absolute(".");
    const char *relative_path = *path == '/' ? path_get_relative(path, working_directory) : path;
    append_quoted_argument(line, relative_path && *relative_path != '-' ? relative_path : path);
}

static void append_option_if_set(struct buffer *line, const struct options *options,
                                 enum option_id option)
{
    if (options->values[option]) {
        buffer_append_format(line, " --%s", option_specs[option].name);
        append_quoted_argument(line, options->values[option]);
    }
}

char *shrink_format_command_hint(const struct options *options, struct wrong_run run)
{
    struct buffer line = {0};
    buffer_append_string(&line, "adventctl shrink");
    if (run.config) {
        buffer_append_string(&line, " --config");
        append_path_argument(&line, run.config);
    }
    if (!options->values[OPTION_PLUGIN] && options->command_arguments.count == 0) {
        buffer_append_string(&line, " --solver");
        append_quoted_argument(&line, run.solver);
    }
    append_option_if_set(&line, options, OPTION_PLUGIN);
    append_option_if_set(&line, options, OPTION_ANSWERS);
    append_option_if_set(&line, options, OPTION_INPUT);
    buffer_append_format(&line, " --puzzle %u/%u", run.puzzle.year, run.puzzle.day);
    append_path_argument(&line, run.path);
    for (size_t i = 0; i < options->command_arguments.count; i++) {
        buffer_append_string(&line, i == 0 ? " --" : "");
        append_quoted_argument(&line, options->command_arguments.items[i]);
    }
    return buffer_detach(&line);
}
