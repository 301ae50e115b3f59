/* The worker's request loop. channel/frame.h describes the protocol. */
#ifndef WORKER_SERVE_H
#define WORKER_SERVE_H

/*
 * Handles requests on CHANNEL_FD, and exits when the parent closes the channel. `temp_directory` is
 * created only if a request runs a command.
 */
[[noreturn]] void serve_requests(const char *temp_directory);

#endif
