/*
 * The entry point of adventctl, which solves inputs with the daemon's code and reads its database.
 */
#include "base/file.h"
#include "config.h"

#include "adventctl/cli/help.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/suggestions.h"

#include <errno.h>
#include <signal.h>
#include <string.h>
#include <unistd.h>

static const struct command *const commands[] = {
    &solve_command,   &bench_command,   &check_command,   &test_command,
    &shrink_command,  &answers_command, &history_command, &status_command,
    &solvers_command, &report_command,  &new_command,
};

/* Returns the command called `name`, or logs an error and returns nullptr. */
static const struct command *find_command(const char *name)
{
    const char *names[LENGTH(commands)];
    for (size_t i = 0; i < LENGTH(commands); i++) {
        names[i] = commands[i]->name;
        if (strcmp(names[i], name) == 0)
            return commands[i];
    }
    AUTO_FREE char *hint = suggestions_format_hint(name, names, LENGTH(names));
    log_write(LOG_ERR, "%s '%s'; %s",
              *name == '-' ? "a command must come before" : "unknown command", name, hint);
    return nullptr;
}

static int run_command(const struct command *command, int argc, char **argv, struct output *out)
{
    [[gnu::cleanup(options_free)]] struct options options = {};
    if (!options_parse(&options, command, argc, argv))
        return EXIT_USAGE;
    if (!options.values[OPTION_HELP])
        return command->run(&options, out);
    help_print_command(out, command);
    return EXIT_SUCCESS;
}

static int dispatch_command(int argc, char **argv, struct output *out)
{
    if (argc < 2) {
        struct output stderr_output = output_open(STDERR_FILENO);
        help_print_program(&stderr_output, commands, LENGTH(commands));
        output_close(&stderr_output);
        return EXIT_USAGE;
    }
    if (strcmp(argv[1], "--version") == 0) {
        output_print_lines(out, STYLE_PLAIN, "", "adventctl " PACKAGE_VERSION);
        return EXIT_SUCCESS;
    }
    bool is_help_request =
        !strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help");
    if (is_help_request && argc == 2) {
        help_print_program(out, commands, LENGTH(commands));
        return EXIT_SUCCESS;
    }
    const struct command *command = find_command(argv[is_help_request ? 2 : 1]);
    if (!command)
        return EXIT_USAGE;
    if (!is_help_request)
        return run_command(command, argc - 1, argv + 1, out);
    help_print_command(out, command);
    return EXIT_SUCCESS;
}

int main(int argc, char **argv)
{
    if (!file_reserve_standard_descriptors())
        return EXIT_FAILURE;
    signal(SIGPIPE, SIG_IGN); /* A worker may die while it is being sent a request. */
    signal(SIGXFSZ, SIG_IGN); /* An oversized write then fails with EFBIG, which is reported. */

    struct output out = output_open(STDOUT_FILENO);
    int status = dispatch_command(argc, argv, &out);
    int write_error = output_close(&out);
    if (write_error == EPIPE) {
        /* The reader closed the pipe, so terminate by SIGPIPE as other Unix filters do. */
        signal(SIGPIPE, SIG_DFL);
        raise(SIGPIPE);
    } else if (write_error) {
        log_write(LOG_ERR, "cannot write to stdout: %s", strerror(write_error));
    }
    return write_error ? EXIT_FAILURE : status;
}
