#include "runner/completion.h"

#include <uv.h>

void completion_signal(struct completion *completion)
{
    completion->is_signaled = true;
    /* After a timer or idle callback, the current iteration would otherwise block for I/O. */
    uv_stop(uv_default_loop());
}

void completion_wait(struct completion *completion)
{
    while (!completion->is_signaled)
        uv_run(uv_default_loop(), UV_RUN_ONCE);
    completion->is_signaled = false;
}

void event_loop_drain(void)
{
    /* completion_signal() can make uv_run() return while handles are still active. */
    while (uv_run(uv_default_loop(), UV_RUN_DEFAULT))
        continue;
}
