/* The status of a file or a run. The names are public: the views and --json expose them. */
#ifndef MODEL_STATUS_H
#define MODEL_STATUS_H

enum status {
    STATUS_NONE,
    STATUS_WAITING,
    STATUS_QUEUED,
    STATUS_RUNNING,
    STATUS_SOLVED,
    STATUS_PARTIAL,
    STATUS_REJECTED,
    STATUS_UNIDENTIFIED,
    STATUS_NO_SOLVER,
    STATUS_CRASHED,
    STATUS_TIMEOUT,
    STATUS_OUT_OF_MEMORY,
    STATUS_INTERRUPTED,
    STATUS_COUNT,
};

/* Returns the public name of `status`, or nullptr for STATUS_NONE. */
const char *status_get_name(enum status status);

/* Returns the status whose public name is `name`, or STATUS_NONE if there is no such status. */
enum status status_parse(const char *name);

/* Returns whether a run with `status` ended normally, with all, some or none of its answers. */
static inline bool status_is_completed(enum status status)
{
    return status == STATUS_SOLVED || status == STATUS_PARTIAL;
}

#endif
