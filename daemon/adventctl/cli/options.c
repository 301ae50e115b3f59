#include "adventctl/cli/options.h"

#include "adventctl/cli/command.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/path.h"
#include "base/suggestions.h"
#include "base/units.h"
#include "config/locate.h"

#include <ctype.h>
#include <getopt.h>
#include <string.h>

enum {
    MAX_RUNS = 1'000'000,
    GETOPT_POSITIONAL = 1,     /* getopt_long()'s result for a positional argument */
    GETOPT_FIRST_OPTION = 256, /* added to an option's ID to give getopt_long()'s result */
};

const struct option_spec option_specs[OPTION_COUNT] = {
    [OPTION_PUZZLE] = {"puzzle", "YEAR[/DAY]", "the puzzle, as in 2020/19, or only its year"},
    [OPTION_PARAM] = {"param", "NAME=NUMBER", "set a parameter of the solver; may be repeated"},
    [OPTION_PLUGIN] = {"plugin", "FILE", "use this plugin instead of the bundled solvers"},
    [OPTION_SOLVER] = {"solver", "NAME", "use the config's solver of this name"},
    [OPTION_ANSWERS] = {"answers", "RULE", "labels, lines or {part1: REGEX, part2: REGEX}"},
    [OPTION_INPUT] = {"input", "PATH", "the fixed path at which COMMAND opens its input"},
    [OPTION_PART] = {"part", "N", "1 or 2; the default is the first wrong part"},
    [OPTION_BUDGET] = {"budget", "TIME", "stop after this long, as in 10s; the default is 1m"},
    [OPTION_PICTURE] = {"picture", "OUT.svg", "save the solver's drawing of the input"},
    [OPTION_UNDER] = {"under", "PROGRAM", "run --plugin under a debugger or a similar tool"},
    [OPTION_RUNS] = {"runs", "N", "the number of runs for each file"},
    [OPTION_FOLLOW] = {"follow", nullptr, "keep printing rows as they change"},
    [OPTION_WATCH] = {"watch", nullptr, "keep running, and test again when a file changes"},
    [OPTION_SHOW] = {"show", nullptr, "also show answers that only the bundled solver knows"},
    [OPTION_ALL] = {"all", nullptr, "list every file, without truncating the output"},
    [OPTION_LANG] = {"lang", "LANGUAGE", "c (the default), python or rust"},
    [OPTION_MARKDOWN] = {"markdown", nullptr, "print a table for a README"},
    [OPTION_JSON] = {"json", nullptr, "print one JSON object per line"},
    [OPTION_CONFIG] = {"config", "FILE", "read this config instead of the default"},
    [OPTION_DATABASE] = {"database", "FILE", "read this database, not the config's"},
    [OPTION_HELP] = {"help", nullptr, "print this help"},
};

int options_report_usage_error(const struct options *options, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *message = string_vformat(format, arguments);
    va_end(arguments);
    log_write(LOG_ERR, "%s", message);
    log_write(LOG_INFO, "see 'adventctl %s --help'", options->command->name);
    return EXIT_USAGE;
}

static void add_solver_name(struct options *options, const char *name)
{
    if (options->command->solvers == SOLVERS_ONE)
        string_list_free(&options->solver_names);
    string_list_add_unique(&options->solver_names, name);
}

/* Stores `value` for the option `id`. Returns an allocated error message, or nullptr. */
static char *parse_option(struct options *options, enum option_id id, const char *value)
{
    options->values[id] = value ? value : "";
    if (!value)
        return nullptr;
    if (!*value)
        return string_format("--%s needs %s", option_specs[id].name, option_specs[id].value_name);
    if (id == OPTION_SOLVER)
        add_solver_name(options, value);
    if (id == OPTION_PUZZLE && !puzzle_parse(value, &options->puzzle))
        return string_format("--puzzle takes YEAR/DAY or YEAR, as in 2020/19, not '%s'", value);
    if (id == OPTION_PARAM && !parameter_values_parse(&options->params, value))
        return string_format("--param takes NAME=NUMBER, as in moves=100, not '%s'", value);
    if (id == OPTION_RUNS && (!units_parse_int(value, &options->run_count) ||
                              options->run_count < 1 || options->run_count > MAX_RUNS))
        return string_format("--runs takes an integer from 1 to %d, not '%s'", MAX_RUNS, value);
    if (id == OPTION_PART && !(options->part = parse_part_number(value)))
        return string_format("--part takes 1 or 2, not '%s'", value);
    if (id == OPTION_BUDGET && !units_parse_ms(value, &options->budget_ms))
        return string_format("--budget takes a duration with a unit, as in 30s or 5m, not '%s'",
                             value);
    return nullptr;
}

static char *format_unknown_option_error(const struct options *options,
                                         const struct option *long_options, const char *argument)
{
    [[gnu::cleanup(string_list_free)]] string_list names = {};
    for (; long_options->name; long_options++)
        ARRAY_PUSH(&names, string_format("--%s", long_options->name));
    AUTO_FREE char *option_name = check_allocation(strndup(argument, strcspn(argument, "=")));
    AUTO_FREE char *hint =
        suggestions_format_hint(option_name, (const char *const *)names.items, names.count);
    return string_format("%s has no flag '%s'; %s", options->command->name, option_name, hint);
}

/*
 * Applies `getopt_result`, which getopt_long() returned for `argument`, to `options`. Returns an
 * allocated error message, or nullptr.
 */
static char *parse_argument(struct options *options, const struct option *long_options,
                            int getopt_result, const char *argument)
{
    if (getopt_result == GETOPT_POSITIONAL) {
        ARRAY_PUSH(&options->positionals, argument);
        return nullptr;
    }
    if (getopt_result == 'h')
        return parse_option(options, OPTION_HELP, nullptr);
    if (getopt_result >= GETOPT_FIRST_OPTION)
        return parse_option(options, (enum option_id)(getopt_result - GETOPT_FIRST_OPTION), optarg);
    if (getopt_result == ':')
        return parse_option(options, (enum option_id)(optopt - GETOPT_FIRST_OPTION), "");
    if (optopt >= GETOPT_FIRST_OPTION)
        return string_format("--%s takes no value",
                             option_specs[optopt - GETOPT_FIRST_OPTION].name);
    return format_unknown_option_error(options, long_options, argument);
}

static char *parse_arguments(struct options *options, int argc, char **argv)
{
    struct option long_options[OPTION_COUNT + 1] = {0};
    struct option *next_option = long_options;
    for (int id = 0; id < OPTION_COUNT; id++)
        if ((options->command->accepted_options | OPTION_BIT(HELP)) >> id & 1)
            *next_option++ =
                (struct option){option_specs[id].name,
                                option_specs[id].value_name ? required_argument : no_argument,
                                nullptr, GETOPT_FIRST_OPTION + id};

    char *error_message = nullptr;
    bool has_inline_command = false;
    while (!error_message && optind < argc) {
        const char *argument = argv[optind];
        bool is_negative_number = argument[0] == '-' && isdigit((unsigned char)argument[1]);
        optind += is_negative_number;
        int getopt_result = is_negative_number
                                ? GETOPT_POSITIONAL
                                : getopt_long(argc, argv, "-:h", long_options, nullptr);
        has_inline_command =
            getopt_result < 0 && options->command->accepted_options & INLINE_COMMAND_OPTIONS;
        if (getopt_result < 0)
            break;
        error_message = parse_argument(options, long_options, getopt_result, argument);
    }
    if (has_inline_command && (optind == argc || !*argv[optind]))
        return string_copy("a command must follow --");
    for (; !error_message && optind < argc; optind++) { /* the arguments after "--" */
        if (has_inline_command)
            ARRAY_PUSH(&options->command_arguments, argv[optind]);
        else
            ARRAY_PUSH(&options->positionals, argv[optind]);
    }
    return error_message;
}

static char *format_extra_argument_error(const struct options *options)
{
    const char *command_name = options->command->name;
    size_t max_count = options->command->max_positional_count;
    const char *argument = options->positionals.items[max_count];
    if (max_count == 0)
        return string_format("unexpected argument '%s': %s accepts no arguments", argument,
                             command_name);
    return string_format("unexpected argument '%s': %s accepts at most %zu argument%s", argument,
                         command_name, max_count, max_count == 1 ? "" : "s");
}

/*
 * Checks the argument count and option conflicts. Returns an allocated error message, or nullptr.
 */
static char *validate_options(const struct options *options)
{
    const struct command *command = options->command;
    if (options->positionals.count < command->min_positional_count)
        return string_format("%s needs %s", command->name, command->synopsis);
    if (options->positionals.count > command->max_positional_count)
        return format_extra_argument_error(options);
    if (options->values[OPTION_PLUGIN] && options->values[OPTION_SOLVER])
        return string_copy("--plugin cannot be combined with --solver");
    if (options->command_arguments.count > 0 &&
        (options->values[OPTION_PLUGIN] || options->values[OPTION_SOLVER]))
        return string_copy("a command after -- cannot be combined with --plugin or --solver");
    if (options->command_arguments.count == 0 &&
        (options->values[OPTION_ANSWERS] || options->values[OPTION_INPUT]))
        return string_copy("--answers and --input require a command after --; for a solver in the "
                           "config, set its 'answers' and 'input' keys");
    size_t stdin_count = 0;
    for (size_t i = 0; command->max_positional_count == SIZE_MAX && i < options->positionals.count;
         i++)
        stdin_count += path_is_stdin(options->positionals.items[i]);
    if (stdin_count > 1)
        return string_copy("stdin can be read only once, so pass '-' at most once");
    return nullptr;
}

bool options_parse(struct options *options, const struct command *command, int argc, char **argv)
{
    *options = (struct options){.command = command};
    AUTO_FREE char *error_message = parse_arguments(options, argc, argv);
    if (!error_message && !options->values[OPTION_HELP])
        error_message = validate_options(options);
    if (!error_message)
        return true;
    options_report_usage_error(options, "%s", error_message);
    return false;
}

void options_free(struct options *options)
{
    parameter_values_free(&options->params);
    string_list_free(&options->solver_names);
    free(options->positionals.items);
    free(options->command_arguments.items);
}

unsigned parse_part_number(const char *text)
{
    return strcmp(text, "1") == 0 ? 1 : strcmp(text, "2") == 0 ? 2 : 0;
}

bool options_include_solver(const struct options *options, const char *name)
{
    return options->solver_names.count == 0 || string_list_contains(&options->solver_names, name);
}

struct config *options_try_load_config(const struct options *options, char **error_message)
{
    return config_locate(&(struct config_flags){.config = options->values[OPTION_CONFIG],
                                                .fall_back_to_system = true},
                         error_message);
}

struct config *options_load_config(const struct options *options)
{
    AUTO_FREE char *error_message = nullptr;
    struct config *config = options_try_load_config(options, &error_message);
    if (!config)
        log_write(LOG_ERR, "%s", error_message);
    return config;
}
