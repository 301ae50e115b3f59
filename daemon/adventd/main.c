/* The entry point of adventd, which parses the command line and runs the requested action. */
#include "base/file.h"
#include "config.h"

#include "adventd/check.h"
#include "adventd/service.h"
#include "base/exit.h"
#include "base/log.h"
#include "store/write/erase.h"

#include <getopt.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

static const char help_text[] =
    "Usage: adventd [OPTION]...\n"
    "Watches a directory for Advent of Code inputs, solves them and stores the answers in SQLite.\n"
    "\n"
    "  --config FILE    the config (default: ~/.config/adventd/adventd.yaml, if it exists)\n"
    "  --inbox DIR      the directory to watch (default: ~/.local/share/adventd/inbox)\n"
    "  --database FILE  the database (default: ~/.local/share/adventd/adventd.db)\n"
    "  --shared-inbox   other users can write to the inbox, so reject solvers with paths in it\n"
    "  --show           log the bundled solver's answers even if you have your own solver\n"
    "  --once           process the files in the inbox, then exit\n"
    "  --check-config   check the config and load its plugins, then exit\n"
    "  --check-reload   like --check-config, but ignore errors that the daemon already has\n"
    "  --forget GLOB    erase the matching files from the database, then exit\n"
    "  --help           show this text\n"
    "  --version        show the version\n"
    "\n"
    "Examples:\n"
    "  adventd --inbox ~/aoc --database ~/aoc.db\n"
    "  adventd --config adventd.yaml --check-config\n"
    "  adventd --forget '2020/*'\n"
    "\n"
    "SIGHUP reloads the config. See adventd(8), adventd.yaml(5) and adventctl(1).\n";

enum action {
    ACTION_RUN,
    ACTION_ONCE,
    ACTION_CHECK_CONFIG,
    ACTION_CHECK_RELOAD,
    ACTION_FORGET,
    ACTION_HELP,
    ACTION_VERSION,
    ACTION_USAGE_ERROR
};

struct daemon_options {
    enum action action;
    struct config_flags flags;
    const char *glob;
    bool show_spoilers;
};

static void select_action(struct daemon_options *options, enum action action)
{
    if (options->action != ACTION_RUN && options->action < ACTION_HELP && action < ACTION_HELP) {
        log_write(LOG_ERR,
                  "specify only one of --once, --check-config, --check-reload and --forget");
        action = ACTION_USAGE_ERROR;
    }
    options->action = MAX(options->action, action);
}

static struct daemon_options parse_options(int argc, char **argv)
{
    enum {
        OPTION_CONFIG = ACTION_USAGE_ERROR + 1,
        OPTION_INBOX,
        OPTION_DATABASE,
        OPTION_SHARED_INBOX,
        OPTION_SHOW
    };
    static const struct option long_options[] = {
        {"config", required_argument, nullptr, OPTION_CONFIG},
        {"inbox", required_argument, nullptr, OPTION_INBOX},
        {"database", required_argument, nullptr, OPTION_DATABASE},
        {"shared-inbox", no_argument, nullptr, OPTION_SHARED_INBOX},
        {"show", no_argument, nullptr, OPTION_SHOW},
        {"once", no_argument, nullptr, ACTION_ONCE},
        {"check-config", no_argument, nullptr, ACTION_CHECK_CONFIG},
        {"check-reload", no_argument, nullptr, ACTION_CHECK_RELOAD},
        {"forget", required_argument, nullptr, ACTION_FORGET},
        {"help", no_argument, nullptr, ACTION_HELP},
        {"version", no_argument, nullptr, ACTION_VERSION},
        {0},
    };

    struct daemon_options options = {ACTION_RUN};
    for (int option, index; (option = getopt_long(argc, argv, "", long_options, &index)) != -1;) {
        if (option == '?') {
            select_action(&options, ACTION_USAGE_ERROR);
        } else if (long_options[index].has_arg && !*optarg) {
            log_write(LOG_ERR, "--%s requires a non-empty value", long_options[index].name);
            select_action(&options, ACTION_USAGE_ERROR);
        } else if (option == OPTION_CONFIG) {
            options.flags.config = optarg;
        } else if (option == OPTION_INBOX) {
            options.flags.inbox = optarg;
        } else if (option == OPTION_DATABASE) {
            options.flags.database = optarg;
        } else if (option == OPTION_SHARED_INBOX) {
            options.flags.shared_inbox = true;
        } else if (option == OPTION_SHOW) {
            options.show_spoilers = true;
        } else {
            options.glob = option == ACTION_FORGET ? optarg : options.glob;
            select_action(&options, (enum action)option);
        }
    }
    if (optind < argc) {
        log_write(LOG_ERR, "unexpected argument '%s'; to solve one file, use adventctl solve",
                  argv[optind]);
        select_action(&options, ACTION_USAGE_ERROR);
    }
    return options;
}

static int erase_matching_files(const char *database, const char *glob)
{
    struct erase_counts counts = {0};
    AUTO_FREE char *error = store_erase_files(database, glob, &counts);
    if (error) {
        log_write(LOG_ERR, "%s", error);
        return EXIT_FAILURE;
    }
    log_write(LOG_INFO, "erased the records matching %s: files %d, runs %d, inputs %d", glob,
              counts.file_count, counts.run_count, counts.input_count);
    return EXIT_SUCCESS;
}

static int run_action(const struct daemon_options *options)
{
    AUTO_FREE char *error = nullptr;
    struct config *config = config_locate(&options->flags, &error);
    int status = EXIT_USAGE;
    if (!config)
        log_write(LOG_ERR, "%s", error);
    else if (!config->database || (!config->inbox && options->action != ACTION_FORGET))
        log_write(LOG_ERR,
                  "HOME is not set; specify --inbox and --database, or a --config that sets both");
    else if (options->action == ACTION_FORGET)
        status = erase_matching_files(config->database, options->glob);
    else if (options->action == ACTION_CHECK_CONFIG || options->action == ACTION_CHECK_RELOAD)
        status = check_config(config, options->action == ACTION_CHECK_RELOAD);
    else
        status = service_run(
            config, &options->flags,
            (struct service_options){options->action == ACTION_ONCE, options->show_spoilers});
    config_release(config);
    return status;
}

int main(int argc, char **argv)
{
    if (!file_reserve_standard_descriptors())
        return EXIT_FAILURE;
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN); /* Exceeding the file size limit is handled like a full disk. */
    struct daemon_options options = parse_options(argc, argv);
    if (options.action == ACTION_USAGE_ERROR) {
        fputs("Try 'adventd --help'.\n", stderr);
        return EXIT_USAGE;
    }
    if (options.action == ACTION_HELP || options.action == ACTION_VERSION) {
        const char *text = options.action == ACTION_HELP ? help_text : PACKAGE_STRING "\n";
        return file_write_all(STDOUT_FILENO, text, strlen(text)) ? EXIT_SUCCESS : EXIT_FAILURE;
    }
    return run_action(&options);
}
