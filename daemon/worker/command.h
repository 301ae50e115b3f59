/* Runs a solver that is an external program, and reports the outcome as frames. */
#ifndef WORKER_COMMAND_H
#define WORKER_COMMAND_H

#include "channel/invocation.h"

/*
 * Runs `invocation` on `input`, and writes the answers, the elapsed time and any failure to `sink`.
 * Creates `temp_directory`. A process may call this function only once, because the call changes
 * the working directory, the environment variables and the signal mask.
 */
void command_run(struct invocation *invocation, const struct buffer *input,
                 const char *temp_directory, struct frame_sink sink);

#endif
