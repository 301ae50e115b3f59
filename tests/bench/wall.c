/*
 * Runs each command RUNS times, in round-robin order, and prints the median wall time of each in
 * µs.
 *
 *     wall RUNS PROGRAM ARGUMENT... [-- PROGRAM ARGUMENT...]...
 */
#include "base/clock.h"
#include "bench/median.h"

#include <err.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

struct command {
    char **arguments;
    double *times_us;
};

static double time_process(char **arguments)
{
    posix_spawn_file_actions_t file_actions;
    posix_spawn_file_actions_init(&file_actions);
    posix_spawn_file_actions_addopen(&file_actions, STDOUT_FILENO, "/dev/null", O_WRONLY, 0);
    int64_t start_ns = clock_get_monotonic_ns();
    pid_t child;
    int status;
    if (!arguments[0] ||
        posix_spawnp(&child, arguments[0], &file_actions, nullptr, arguments, environ) != 0 ||
        waitpid(child, &status, 0) < 0 || status != 0)
        errx(EXIT_FAILURE, "%s failed", arguments[0] ? arguments[0] : "an empty command");
    double elapsed_us = (double)(clock_get_monotonic_ns() - start_ns) / 1000;
    posix_spawn_file_actions_destroy(&file_actions);
    return elapsed_us;
}

int main(int argc, char **argv)
{
    size_t run_count = argc > 2 ? strtoul(argv[1], nullptr, 10) : 0;
    if (run_count == 0)
        errx(2, "usage: wall RUNS PROGRAM ARGUMENT... [-- PROGRAM ARGUMENT...]...");
    ARRAY(struct command) commands = {0};
    for (int i = 1; i + 1 < argc; i++) {
        if (i == 1 || strcmp(argv[i], "--") == 0) {
            argv[i] = nullptr;
            ARRAY_PUSH(&commands,
                       (struct command){argv + i + 1,
                                        check_allocation(calloc(run_count, sizeof(double)))});
        }
    }
    for (size_t run = 0; run < run_count; run++)
        for (size_t i = 0; i < commands.count; i++)
            commands.items[i].times_us[run] = time_process(commands.items[i].arguments);
    for (size_t i = 0; i < commands.count; i++) {
        printf("%.0f\n", sort_and_get_median(commands.items[i].times_us, run_count));
        free(commands.items[i].times_us);
    }
    free(commands.items);
    return EXIT_SUCCESS;
}
