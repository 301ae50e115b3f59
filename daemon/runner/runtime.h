/* An event loop, a worker pool and a catalog, for a program that does not watch an inbox. */
#ifndef RUNNER_RUNTIME_H
#define RUNNER_RUNTIME_H

#include "catalog/catalog.h"
#include "pool/pool.h"
#include "runner/completion.h"

struct runtime {
    uv_loop_t *loop; /* the default loop, which outlives the runtime */
    struct pool *pool;
    struct catalog *catalog;
    struct completion catalog_loaded;
};

/*
 * Initializes `runtime`, and blocks until the solvers of `config` are loaded. On failure, logs the
 * error and returns false; `runtime` must not be closed then.
 */
[[nodiscard]] bool runtime_open(struct runtime *runtime, struct config *config);

/* Stops the workers, runs the event loop until it is empty, and frees the fields of `runtime`. */
void runtime_close(struct runtime *runtime);

#endif
