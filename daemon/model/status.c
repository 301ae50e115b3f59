#include "model/status.h"

#include <string.h>

const char *status_get_name(enum status status)
{
    static const char *const names[] = {
        [STATUS_WAITING] = "waiting",         [STATUS_RUNNING] = "running",
        [STATUS_SOLVED] = "solved",           [STATUS_PARTIAL] = "partial",
        [STATUS_REJECTED] = "rejected",       [STATUS_UNIDENTIFIED] = "unidentified",
        [STATUS_NO_SOLVER] = "no_solver",     [STATUS_CRASHED] = "crashed",
        [STATUS_TIMEOUT] = "timeout",         [STATUS_OUT_OF_MEMORY] = "out_of_memory",
        [STATUS_INTERRUPTED] = "interrupted", [STATUS_QUEUED] = "queued",
    };
    return names[status];
}

enum status status_parse(const char *name)
{
    for (enum status status = STATUS_NONE + 1; name && status < STATUS_COUNT; status++)
        if (strcmp(name, status_get_name(status)) == 0)
            return status;
    return STATUS_NONE;
}
