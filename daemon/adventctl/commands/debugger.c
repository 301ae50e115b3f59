#include "adventctl/commands/debugger.h"

#include "adventctl/session/input_files.h"
#include "adventctl/session/session.h"
#include "base/exit.h"
#include "base/file.h"
#include "base/log.h"
#include "base/path.h"
#include "base/strings.h"
#include "system/install_paths.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

/*
 * Returns a descriptor of an in-memory file with the normalized contents of `path`. The descriptor
 * stays open across exec, until the process exits. Logs an error and returns -1 on failure.
 */
static int create_input_fd(const char *path, int64_t max_input_bytes)
{
    [[gnu::cleanup(read_result_free)]] struct read_result read_result =
        read_input_file(path, max_input_bytes);
    if (!read_result.input) {
        log_write(LOG_ERR, "%s: %s", path, read_result.message);
        return -1;
    }
    int fd = file_create_in_memory("input", read_result.input->text, read_result.input->length);
    if (fd < 0)
        log_write(LOG_ERR, "cannot copy %s: %s", path, strerror(errno));
    else
        fcntl(fd, F_SETFD, 0);
    return fd;
}

static string_list build_debugger_argv(const struct options *options, int input_fd)
{
    string_list arguments = {0};
    for (const char *cursor = options->values[OPTION_UNDER]; *(cursor += strspn(cursor, " "));) {
        size_t length = strcspn(cursor, " ");
        ARRAY_PUSH(&arguments, check_allocation(strndup(cursor, length)));
        cursor += length;
    }
    ARRAY_PUSH(&arguments, install_paths_get_worker());
    ARRAY_PUSH(&arguments, string_copy("--direct"));
    ARRAY_PUSH(&arguments, path_make_absolute(options->values[OPTION_PLUGIN]));
    /* The path uses this process's ID, because a debugger may not pass `input_fd` to its child. */
    ARRAY_PUSH(&arguments, string_format("/proc/%d/fd/%d", getpid(), input_fd));
    for (size_t i = 0; i < options->params.count; i++)
        ARRAY_PUSH(&arguments, string_format("%s=%" PRId64, options->params.items[i].name,
                                             options->params.items[i].value));
    ARRAY_PUSH(&arguments, nullptr);
    return arguments;
}

/*
 * Validates the --param values, which the worker does not check, and returns an exit status. This
 * check loads the plugin, so the caller skips it when there are no values: a plugin that fails to
 * load can then still be debugged.
 */
static int validate_parameters(const struct options *options)
{
    struct session session;
    int status = session_open(&session, options);
    if (status != EXIT_SUCCESS)
        return status;
    struct solver solver = solver_copy(session.solvers.items[0]);
    const struct parameter_value *invalid_parameter;
    AUTO_FREE char *error_message =
        solver_set_params(&solver, &options->params, &invalid_parameter);
    if (error_message)
        status = options_report_usage_error(options, "%s", error_message);
    solver_free(&solver);
    session_close(&session);
    return status;
}

int debugger_run(const struct options *options)
{
    if (!options->values[OPTION_PLUGIN] || options->positionals.count > 1)
        return options_report_usage_error(options, "--under needs --plugin and one file");
    if (options->values[OPTION_JSON] || options->values[OPTION_PICTURE])
        return options_report_usage_error(options,
                                          "--under cannot be combined with --json or --picture");
    int status = options->params.count > 0 ? validate_parameters(options) : EXIT_SUCCESS;
    if (status != EXIT_SUCCESS)
        return status;
    struct config *config = options_load_config(options);
    if (!config)
        return EXIT_USAGE;
    AUTO_CLOSE int input_fd = create_input_fd(options->positionals.items[0], config->max_input);
    config_release(config);
    if (input_fd < 0)
        return EXIT_FAILURE;

    [[gnu::cleanup(string_list_free)]] string_list arguments =
        build_debugger_argv(options, input_fd);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    execvp(arguments.items[0], arguments.items);
    log_write(LOG_ERR, "cannot run %s: %s", arguments.items[0], strerror(errno));
    return EXIT_USAGE;
}
