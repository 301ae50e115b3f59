/* Reloads the catalog when a solver's files change, and reloads the config on request. */
#ifndef ADVENTD_CATALOG_RELOAD_H
#define ADVENTD_CATALOG_RELOAD_H

#include "catalog/catalog.h"
#include "config/locate.h"
#include "pool/pool.h"

struct catalog_reloader;

struct catalog_reloader_listener {
    /*
     * Called when `catalog` differs from the previous catalog, or after a forced check. The
     * listener must retain `catalog` to use it after the call.
     */
    void (*on_catalog_changed)(void *context, struct catalog *catalog);
    /* Called when a config reload ends, whether or not it succeeded. */
    void (*on_config_reloaded)(void *context);
    void *context;
};

/*
 * Starts watching the solver files of `catalog`. `flags` is used to locate the config on each
 * reload, so it must outlive the result.
 */
struct catalog_reloader *catalog_reloader_open(uv_loop_t *loop, struct pool *pool,
                                               struct catalog *catalog,
                                               const struct config_flags *flags,
                                               struct catalog_reloader_listener listener);

/*
 * Schedules a check of the solvers' files after a short debounce delay. If `force` is true,
 * `on_catalog_changed` is called even if the catalog is unchanged.
 */
void catalog_reloader_schedule_check(struct catalog_reloader *reloader, bool force);

/*
 * Starts reloading the config. The old config stays in effect if the new config has an error that
 * the old config did not have.
 */
void catalog_reloader_reload_config(struct catalog_reloader *reloader);

/* Returns true if `on_catalog_changed` has been called for every forced check. */
bool catalog_reloader_is_idle(const struct catalog_reloader *reloader);

/* Stops `reloader`. Call this before pool_stop(). */
void catalog_reloader_stop(struct catalog_reloader *reloader);

/* Frees `reloader`, which may be nullptr. Call this after the event loop has ended. */
void catalog_reloader_free(struct catalog_reloader *reloader);

#endif
