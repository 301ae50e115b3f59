/* Prepares the environment of a command, and detects whether the command read its input. */
#ifndef WORKER_COMMAND_ENVIRONMENT_H
#define WORKER_COMMAND_ENVIRONMENT_H

#include "channel/invocation.h"

/* The descriptors stay open until the process exits. */
struct command_environment {
    int stdin_fd;        /* an in-memory file that contains the input */
    bool has_input_file; /* whether the input is also in a regular file */
    int inotify_fd;      /* reports that the regular file was opened, or is -1 */
    char *shadow_root;   /* the root of the shadow tree, or nullptr; the caller frees it */
};

/*
 * Initializes `environment` for running `invocation` on `input`. Creates `temp_directory`, changes
 * the working directory and environment variables of this process, and substitutes the input's path
 * into `invocation->arguments`. Returns nullptr on success, or an error message that the caller
 * frees.
 */
[[nodiscard]] char *command_environment_prepare(struct command_environment *environment,
                                                struct invocation *invocation,
                                                const struct buffer *input,
                                                const char *temp_directory);

/* Returns true only if the command certainly read neither stdin nor the input file. */
bool command_environment_is_input_unread(const struct command_environment *environment);

#endif
