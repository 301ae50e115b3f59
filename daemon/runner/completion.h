/* The one blocking wait, for commands that have to wait for an asynchronous result. */
#ifndef RUNNER_COMPLETION_H
#define RUNNER_COMPLETION_H

/* A zero-initialized `struct completion` is not signaled. */
struct completion {
    bool is_signaled;
};

/* Makes completion_wait() return for `completion`. This may be called before the wait. */
void completion_signal(struct completion *completion);

/*
 * Runs the default event loop until `completion` is signaled, and then resets `completion`. The
 * loop is not reentrant, so this must not be called from one of its callbacks.
 */
void completion_wait(struct completion *completion);

/* Runs the default event loop until no referenced handle or request is left. */
void event_loop_drain(void);

#endif
