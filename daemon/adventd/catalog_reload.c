#include "adventd/catalog_reload.h"

#include "base/log.h"
#include "base/strings.h"
#include "catalog/load.h"
#include "runner/file_monitor.h"

#include <string.h>

enum { DEBOUNCE_MS = 100 };

/*
 * Performs one step at a time: reading the config if requested, loading a catalog, and watching the
 * catalog's directories.
 */
struct catalog_reloader {
    uv_loop_t *loop;
    struct pool *pool;
    const struct config_flags *flags;
    struct catalog_reloader_listener listener;
    struct catalog *catalog;
    struct file_monitor monitor;
    uv_timer_t expiry_timer; /* Fires after `catalog->reload_delay_ms`. */
    uv_work_t work;

    bool busy;
    bool stopped;
    bool check_requested;
    bool reload_requested;
    bool force_requested;
    bool force_in_progress; /* The current step is a forced check. */

    /* Results of the work that runs on the thread pool. */
    struct config *new_config;
    char *error_message;
    bool has_new_watches;
};

static void start_next_step(struct catalog_reloader *reloader);

static void end_step(struct catalog_reloader *reloader)
{
    reloader->busy = false;
    start_next_step(reloader);
}

static void update_watches(uv_work_t *work)
{
    struct catalog_reloader *reloader = CONTAINER_OF(work, struct catalog_reloader, work);
    reloader->has_new_watches =
        file_monitor_set_directories(&reloader->monitor, &reloader->catalog->watched_directories);
}

static void on_watches_updated(uv_work_t *work, int)
{
    struct catalog_reloader *reloader = CONTAINER_OF(work, struct catalog_reloader, work);
    /* A file may have changed after it was read and before its directory was watched. */
    if (reloader->has_new_watches)
        catalog_reloader_schedule_check(reloader, false);
    end_step(reloader);
}

static void log_solver_changes(const struct catalog *catalog, const struct catalog *old_catalog)
{
    for (size_t i = 0; i < catalog->solvers.count; i++) {
        const struct solver *solver = &catalog->solvers.items[i];
        const struct build *build = solver->build;
        const struct solver *old_solver =
            catalog_find_solver(old_catalog, build->puzzle, solver->name);
        if (!old_solver || strcmp(old_solver->build->digest.hex, build->digest.hex) != 0)
            log_write(LOG_INFO, "%u day %u: %s build %.12s of %s", build->puzzle.year,
                      build->puzzle.day, old_solver ? "new" : "first", build->digest.hex,
                      solver->name);
    }
    for (size_t i = 0; i < old_catalog->solvers.count; i++) {
        const struct solver *solver = &old_catalog->solvers.items[i];
        struct puzzle puzzle = solver->build->puzzle;
        if (!catalog_find_solver(catalog, puzzle, solver->name))
            log_write(LOG_INFO, "%u day %u: %s is no longer available", puzzle.year, puzzle.day,
                      solver->name);
    }
}

static void on_catalog_expired(uv_timer_t *timer)
{
    catalog_reloader_schedule_check(CONTAINER_OF(timer, struct catalog_reloader, expiry_timer),
                                    false);
}

static void install_catalog(struct catalog_reloader *reloader, struct catalog *catalog)
{
    struct catalog *old_catalog = reloader->catalog;
    for (size_t i = 0; i < catalog->problems.count; i++)
        if (!catalog_find_problem(old_catalog, catalog->problems.items[i].message))
            log_write(LOG_ERR, "%s", catalog->problems.items[i].message);
    catalog_log_warnings(catalog, old_catalog);
    log_solver_changes(catalog, old_catalog);
    reloader->catalog = catalog_retain(catalog);
    if (reloader->force_in_progress || !catalog_is_equal(catalog, old_catalog))
        reloader->listener.on_catalog_changed(reloader->listener.context, catalog);
    if (catalog->reload_delay_ms)
        uv_timer_start(&reloader->expiry_timer, on_catalog_expired,
                       (uint64_t)catalog->reload_delay_ms, 0);
    reloader->force_in_progress = false;
    catalog_release(old_catalog);
}

static void end_reload(struct catalog_reloader *reloader, bool succeeded)
{
    if (succeeded)
        log_write(LOG_INFO, "reloaded the config");
    else
        log_write(LOG_ERR, "the config was not reloaded; the previous config remains in effect");
    reloader->listener.on_config_reloaded(reloader->listener.context);
}

static void on_catalog_loaded(void *context, struct catalog *catalog)
{
    struct catalog_reloader *reloader = context;
    bool is_config_reload = catalog->config != reloader->catalog->config;
    if (!reloader->stopped) {
        bool is_rejected =
            is_config_reload && catalog_log_new_problems(catalog, &reloader->catalog->problems);
        if (!is_rejected)
            install_catalog(reloader, catalog);
        if (is_config_reload)
            end_reload(reloader, !is_rejected);
        uv_queue_work(reloader->loop, &reloader->work, update_watches, on_watches_updated);
    }
    catalog_release(catalog);
}

static void restore_startup_path(char **path, const char *startup_path, const char *key)
{
    if (!*path || strcmp(*path, startup_path) != 0)
        log_write(LOG_WARNING, "the %s remains %s until the daemon is restarted", key,
                  startup_path);
    string_assign(path, string_copy(startup_path));
}

static void read_config(uv_work_t *work)
{
    struct catalog_reloader *reloader = CONTAINER_OF(work, struct catalog_reloader, work);
    struct config *config = config_locate(reloader->flags, &reloader->error_message);
    if (config) {
        restore_startup_path(&config->inbox, reloader->catalog->config->inbox, "inbox");
        restore_startup_path(&config->database, reloader->catalog->config->database, "database");
    }
    reloader->new_config = config;
}

static void on_config_read(uv_work_t *work, int)
{
    struct catalog_reloader *reloader = CONTAINER_OF(work, struct catalog_reloader, work);
    if (reloader->new_config) {
        catalog_load(reloader->pool, reloader->new_config, reloader->catalog, on_catalog_loaded,
                     reloader);
        config_release(reloader->new_config);
        return;
    }
    log_write(LOG_ERR, "%s", reloader->error_message);
    string_assign(&reloader->error_message, nullptr);
    if (!reloader->stopped)
        end_reload(reloader, false);
    end_step(reloader);
}

static void start_next_step(struct catalog_reloader *reloader)
{
    if (reloader->busy || reloader->stopped ||
        !(reloader->reload_requested || reloader->check_requested))
        return;
    reloader->busy = true;
    if (reloader->reload_requested) {
        reloader->reload_requested = false;
        uv_queue_work(reloader->loop, &reloader->work, read_config, on_config_read);
        return;
    }
    reloader->force_in_progress = reloader->force_requested;
    reloader->check_requested = reloader->force_requested = false;
    catalog_load(reloader->pool, reloader->catalog->config, reloader->catalog, on_catalog_loaded,
                 reloader);
}

static void on_check_due(struct file_monitor *monitor)
{
    struct catalog_reloader *reloader = CONTAINER_OF(monitor, struct catalog_reloader, monitor);
    reloader->check_requested = true;
    start_next_step(reloader);
}

void catalog_reloader_schedule_check(struct catalog_reloader *reloader, bool force)
{
    reloader->force_requested |= force;
    file_monitor_schedule_check(&reloader->monitor);
}

void catalog_reloader_reload_config(struct catalog_reloader *reloader)
{
    reloader->reload_requested = true;
    start_next_step(reloader);
}

bool catalog_reloader_is_idle(const struct catalog_reloader *reloader)
{
    return !reloader->force_requested && !reloader->force_in_progress;
}

struct catalog_reloader *catalog_reloader_open(uv_loop_t *loop, struct pool *pool,
                                               struct catalog *catalog,
                                               const struct config_flags *flags,
                                               struct catalog_reloader_listener listener)
{
    struct catalog_reloader *reloader = NEW(struct catalog_reloader);
    *reloader = (struct catalog_reloader){loop,
                                          pool,
                                          flags,
                                          listener,
                                          catalog_retain(catalog),
                                          .monitor = {DEBOUNCE_MS, on_check_due},
                                          .busy = true};
    file_monitor_open(&reloader->monitor, loop);
    uv_timer_init(loop, &reloader->expiry_timer);
    uv_queue_work(loop, &reloader->work, update_watches, on_watches_updated);
    return reloader;
}

void catalog_reloader_stop(struct catalog_reloader *reloader)
{
    reloader->stopped = true;
    file_monitor_stop(&reloader->monitor);
    uv_close((uv_handle_t *)&reloader->expiry_timer, nullptr);
}

void catalog_reloader_free(struct catalog_reloader *reloader)
{
    if (!reloader)
        return;
    file_monitor_free(&reloader->monitor);
    catalog_release(reloader->catalog);
    free(reloader);
}
