#include "runner/runtime.h"

#include "base/log.h"
#include "catalog/load.h"

#include <errno.h>
#include <string.h>

static void on_catalog_loaded(void *context, struct catalog *catalog)
{
    struct runtime *runtime = context;
    runtime->catalog = catalog;
    completion_signal(&runtime->catalog_loaded);
}

bool runtime_open(struct runtime *runtime, struct config *config)
{
    *runtime = (struct runtime){.loop = uv_default_loop()};
    if (!runtime->loop) {
        log_write(LOG_ERR, "cannot create an event loop: %s", strerror(errno));
        return false;
    }
    AUTO_FREE char *error_message = nullptr;
    runtime->pool = pool_open(runtime->loop, config->worker_count, &error_message);
    if (!runtime->pool) {
        log_write(LOG_ERR, "%s", error_message);
        runtime_close(runtime);
        return false;
    }
    catalog_load_inline(runtime->pool, config, on_catalog_loaded, runtime);
    completion_wait(&runtime->catalog_loaded);
    return true;
}

void runtime_close(struct runtime *runtime)
{
    if (runtime->pool)
        pool_stop(runtime->pool);
    event_loop_drain();
    pool_free(runtime->pool);
    catalog_release(runtime->catalog);
}
