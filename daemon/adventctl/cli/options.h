/* Parses and validates the command line. */
#ifndef ADVENTCTL_CLI_OPTIONS_H
#define ADVENTCTL_CLI_OPTIONS_H

#include "base/strings.h"
#include "config/config.h"
#include "model/parameters.h"

enum option_id {
    OPTION_PUZZLE,
    OPTION_PARAM,
    OPTION_PLUGIN,
    OPTION_SOLVER,
    OPTION_ANSWERS,
    OPTION_INPUT,
    OPTION_PART,
    OPTION_BUDGET,
    OPTION_PICTURE,
    OPTION_UNDER,
    OPTION_RUNS,
    OPTION_FOLLOW,
    OPTION_WATCH,
    OPTION_SHOW,
    OPTION_ALL,
    OPTION_LANG,
    OPTION_MARKDOWN,
    OPTION_JSON,
    OPTION_CONFIG,
    OPTION_DATABASE,
    OPTION_HELP,
    OPTION_COUNT,
};

#define OPTION_BIT(name) (1U << OPTION_##name)
constexpr unsigned SOLVING_OPTIONS = OPTION_BIT(PUZZLE) | OPTION_BIT(PARAM) | OPTION_BIT(PLUGIN) |
                                     OPTION_BIT(SOLVER) | OPTION_BIT(CONFIG);
/* A command that accepts these options also accepts an inline solver command after "--". */
constexpr unsigned INLINE_COMMAND_OPTIONS = OPTION_BIT(ANSWERS) | OPTION_BIT(INPUT);
constexpr unsigned USER_SOLVER_OPTIONS =
    (SOLVING_OPTIONS & ~OPTION_BIT(PARAM)) | INLINE_COMMAND_OPTIONS;
constexpr unsigned DATABASE_OPTIONS =
    OPTION_BIT(PUZZLE) | OPTION_BIT(CONFIG) | OPTION_BIT(DATABASE);

struct option_spec {
    const char *name;
    const char *value_name; /* the value's placeholder in --help, or nullptr if there is no value */
    const char *help;
};

extern const struct option_spec option_specs[OPTION_COUNT];

struct options {
    const struct command *command;

    /* The last value of each option: "" if the option has no value, nullptr if it is absent. */
    const char *values[OPTION_COUNT];

    struct puzzle puzzle;
    parameter_values params;
    int64_t run_count;        /* --runs, or 0 if absent */
    unsigned part;            /* --part, or 0 if absent */
    int64_t budget_ms;        /* --budget, or 0 if absent */
    string_list solver_names; /* the values of --solver, without duplicates */
    ARRAY(const char *) positionals;
    ARRAY(const char *) command_arguments; /* the inline solver command after "--" */
};

/*
 * Parses the arguments of `command` into `options`; `argv[0]` is the command's name. Logs an error
 * and returns false if they are invalid. The caller calls options_free() in either case.
 */
[[nodiscard]] bool options_parse(struct options *options, const struct command *command, int argc,
                                 char **argv);
void options_free(struct options *options);

/* Returns 1 or 2 if `text` is that part number, and 0 otherwise. */
unsigned parse_part_number(const char *text);

/* Returns true if --solver selects the solver `name`, or if `options` has no --solver. */
bool options_include_solver(const struct options *options, const char *name);

/* Logs the formatted error message and a reference to --help. Returns EXIT_USAGE. */
PRINTF_LIKE(2, 3)
int options_report_usage_error(const struct options *options, const char *format, ...);

/*
 * Loads the config that --config names, or else the default config. The caller releases the result.
 * Logs an error and returns nullptr on failure.
 */
[[nodiscard]] struct config *options_load_config(const struct options *options);

/*
 * Like options_load_config(), but on failure sets `*error_message` instead of logging it. The
 * caller frees the message.
 */
[[nodiscard]] struct config *options_try_load_config(const struct options *options,
                                                     char **error_message);

#endif
