/* The parent's handle to a worker process: its lifetime, its channel and its output. */
#ifndef POOL_PROCESS_H
#define POOL_PROCESS_H

#include "channel/frame.h"

#include <uv.h>

struct process;

struct process_listener {
    /* Handles `frame`. Returns false if `frame` is invalid, which is a protocol error. */
    bool (*on_frame)(void *context, const struct frame *frame);
    void (*on_protocol_error)(void *context); /* the channel is not read after this call */
    void (*on_exit)(void *context, int exit_status, int signal_number); /* the last callback */
    void *context;
};

/*
 * Starts `program` and stores the handle in `*out`. Returns 0 or a libuv error code. The handle
 * frees itself after `listener.on_exit`.
 */
[[nodiscard]] int process_start(uv_loop_t *loop, const char *program,
                                struct process_listener listener, struct process **out);

/* Returns the buffer to which the caller appends requests, for process_flush() to send. */
struct buffer *process_get_request_buffer(struct process *process);

/* Starts sending the buffered requests. The event loop sends whatever would block. */
void process_flush(struct process *process);

/*
 * Returns the last 64 KiB that `process` printed since the previous call, as valid UTF-8 with login
 * tokens redacted, or nullptr if there is no output. The caller frees the result.
 */
char *process_detach_output(struct process *process);

/* Returns the resident memory of the solver and all its descendants, in bytes. */
int64_t process_get_resident_bytes(const struct process *process);

/* Returns whether `process` exited before reading all its requests. Call this from `on_exit`. */
bool process_has_unread_requests(const struct process *process);

void process_send_signal(struct process *process, int signal_number);

#endif
