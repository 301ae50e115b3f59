/* Loads a catalog: hashes the solvers' files, and has workers describe the plugins. */
#ifndef CATALOG_LOAD_H
#define CATALOG_LOAD_H

#include "catalog/catalog.h"
#include "pool/pool.h"

/* The limits of describe and recognize requests, which are independent of the limits of runs. */
#define METADATA_REQUEST_LIMITS                                                                    \
    ((struct limits){.timeout_ms = 5000, .memory_bytes = INT64_C(2) << 30})

/* Receives the new `catalog`, and takes ownership of one reference to it. */
typedef void catalog_callback(void *context, struct catalog *catalog);

/*
 * Loads the catalog of `config` without blocking the event loop, then calls `on_loaded` with
 * `context`. Reuses the unchanged builds of `previous`, which may be nullptr. Only one load at a
 * time may use the same `previous`.
 */
void catalog_load(struct pool *pool, struct config *config, struct catalog *previous,
                  catalog_callback *on_loaded, void *context);

/*
 * Works like catalog_load(), but reads the solvers' files on the calling thread, which saves a
 * short command the start of libuv's thread pool. `on_loaded` may be called before this function
 * returns.
 */
void catalog_load_inline(struct pool *pool, struct config *config, catalog_callback *on_loaded,
                         void *context);

#endif
