#include "base/path.h"
#include "base/strings.h"
#include "config.h"

#include "adventd/service.h"

#include "adventd/catalog_reload.h"
#include "adventd/ingest.h"
#include "adventd/notify.h"
#include "adventd/permissions.h"
#include "adventd/result_log.h"
#include "base/exit.h"
#include "base/log.h"
#include "catalog/load.h"
#include "system/systemd_sandbox.h"

#include <errno.h>
#include <inttypes.h>
#include <sched.h>
#include <unistd.h>

enum { STATUS_INTERVAL_MS = 500, LOG_FLUSH_TIMEOUT_MS = 300 };

static const int handled_signals[] = {SIGTERM, SIGINT, SIGHUP};

struct service {
    uv_loop_t loop;
    const struct config_flags *flags;
    struct result_listener result_log;
    bool once;
    int exit_status;
    bool ready;
    bool stopped;
    bool finished; /* True if --once processed the whole inbox. */
    bool stop_signal_received;
    bool reload_deferred;
    bool reload_unreported; /* A reload has ended, and systemd has not been notified yet. */

    struct pool *pool;
    struct store *store;
    struct queue *queue;
    /* `reloader` and `ingest` are nullptr until the first catalog is loaded. */
    struct catalog_reloader *reloader;
    struct ingest *ingest;
    struct config *config;

    uv_signal_t signals[LENGTH(handled_signals)];
    uv_timer_t rescan_timer;
    uv_timer_t watchdog_timer;
    uv_timer_t status_timer;
};

static void stop_service(struct service *service, int exit_status)
{
    if (service->stopped)
        return;
    service->stopped = true;
    service->exit_status = exit_status;
    notify_systemd("STOPPING=1");
    if (service->ingest) {
        ingest_stop(service->ingest);
        catalog_reloader_stop(service->reloader);
    }
    queue_stop(service->queue);
    pool_stop(service->pool);
    store_stop(service->store);
    uv_close((uv_handle_t *)&service->rescan_timer, nullptr);
    uv_close((uv_handle_t *)&service->watchdog_timer, nullptr);
    uv_close((uv_handle_t *)&service->status_timer, nullptr);
}

static void on_status_timer(uv_timer_t *timer)
{
    struct queue_counts counts =
        queue_get_counts(CONTAINER_OF(timer, struct service, status_timer)->queue);
    AUTO_FREE char *message = string_format(
        "STATUS=%zu running, %zu%s queued; since startup %" PRIu64 " solved, %" PRIu64 " unsolved",
        counts.running, counts.waiting, counts.has_backlog ? " or more" : "", counts.solved,
        counts.unsolved);
    notify_systemd(message);
}

static void report_readiness(struct service *service)
{
    bool should_report =
        service->ready ? service->reload_unreported : ingest_is_ready(service->ingest);
    if (!should_report || !store_is_ready(service->store))
        return;
    if (!service->ready)
        log_write(LOG_INFO, "ready");
    service->ready = true;
    service->reload_unreported = false;
    notify_systemd("READY=1");
}

static void on_progress(void *context)
{
    struct service *service = context;
    if (service->stopped || !service->ingest)
        return;
    report_readiness(service);
    if (!uv_is_active((uv_handle_t *)&service->status_timer))
        uv_timer_start(&service->status_timer, on_status_timer, STATUS_INTERVAL_MS, 0);
    if (service->once && ingest_is_idle(service->ingest) && queue_is_idle(service->queue) &&
        catalog_reloader_is_idle(service->reloader) && store_is_idle(service->store)) {
        service->finished = true;
        stop_service(service, EXIT_SUCCESS);
    }
}

static void on_commit(void *context, const struct post_commit_work *work)
{
    struct service *service = context;
    queue_handle_commit(service->queue, work);
    if (service->ingest && work->needs_rescan)
        ingest_rescan(service->ingest);
    if (service->ingest)
        ingest_handle_commit(service->ingest);
}

static void on_database_lost(void *service)
{
    stop_service(service, EXIT_FAILURE);
}

static void on_rescan_timer(uv_timer_t *timer)
{
    struct service *service = CONTAINER_OF(timer, struct service, rescan_timer);
    ingest_rescan(service->ingest);
    catalog_reloader_schedule_check(service->reloader, false);
    store_maintain(service->store);
}

static void on_catalog_changed(void *context, struct catalog *catalog)
{
    struct service *service = context;
    struct config *config = catalog->config;
    queue_set_catalog(service->queue, catalog);
    store_submit_catalog(service->store, catalog);
    if (service->ingest)
        ingest_set_catalog(service->ingest, catalog);
    if (config == service->config)
        return;

    service->config = config;
    pool_resize(service->pool, config->worker_count);
    if (!service->once)
        uv_timer_start(&service->rescan_timer, on_rescan_timer, (uint64_t)config->rescan_ms,
                       (uint64_t)config->rescan_ms);
    if (service->ingest)
        ingest_rescan(service->ingest);
}

static void on_stale_build(void *context)
{
    catalog_reloader_schedule_check(((struct service *)context)->reloader, true);
}

static void on_config_reloaded(void *context)
{
    struct service *service = context;
    service->reload_unreported = true;
    report_readiness(service);
}

static void request_reload(struct service *service)
{
    service->reload_deferred = !service->reloader;
    if (service->ready)
        notify_systemd("RELOADING=1");
    if (service->reloader)
        catalog_reloader_reload_config(service->reloader);
}

static void on_signal(uv_signal_t *handle, int signal_number)
{
    struct service *service = handle->data;
    service->stop_signal_received |= signal_number != SIGHUP;
    if (service->stopped)
        return;
    if (signal_number == SIGHUP) {
        request_reload(service);
    } else {
        log_write(LOG_INFO, "stopping");
        stop_service(service, EXIT_SUCCESS);
    }
}

/*
 * Logs the warnings and problems of `catalog`. Returns true if any problem is in the config itself.
 */
static bool log_catalog_problems(const struct catalog *catalog)
{
    bool has_config_error = false;
    catalog_log_warnings(catalog, nullptr);
    for (size_t i = 0; i < catalog->problems.count; i++) {
        log_write(LOG_ERR, "%s", catalog->problems.items[i].message);
        has_config_error |= catalog->problems.items[i].in_config;
    }
    return has_config_error;
}

static void on_first_catalog_loaded(void *context, struct catalog *catalog)
{
    struct service *service = context;
    if (!service->stopped && log_catalog_problems(catalog))
        stop_service(service, EXIT_USAGE);
    if (!service->stopped) {
        log_write(LOG_INFO, "%zu solvers, %u workers", catalog->solvers.count,
                  catalog->config->worker_count);
        on_catalog_changed(service, catalog);
        service->reloader = catalog_reloader_open(
            &service->loop, service->pool, catalog, service->flags,
            (struct catalog_reloader_listener){on_catalog_changed, on_config_reloaded, service});
        service->ingest =
            ingest_open(&service->loop, catalog, service->pool, service->store, service->queue,
                        (struct ingest_listener){on_progress, service});
        if (service->reload_deferred)
            request_reload(service);
    }
    catalog_release(catalog);
}

static void on_watchdog_timer(uv_timer_t *)
{
    notify_systemd("WATCHDOG=1");
}

/*
 * Creates `inbox` if necessary and checks that it is readable. Returns nullptr, or an error message
 * that the caller frees.
 */
static char *prepare_inbox(const char *inbox)
{
    AUTO_FREE char *dot_path = path_join(inbox, ".");
    if (sandbox_create_directories(inbox, permissions_get_inbox_mode(inbox)) &&
        access(dot_path, R_OK | X_OK) == 0)
        return nullptr;
    AUTO_FREE char *reason = sandbox_describe_error(inbox, errno);
    return string_format("cannot use the inbox %s: %s", inbox, reason);
}

static char *start_service(struct service *service, struct config *config)
{
    uv_loop_t *loop = &service->loop;
    permissions_protect_database(config->database);
    char *error = prepare_inbox(config->inbox);
    if (error ||
        !(service->store = store_open(
              loop, config->database,
              (struct store_listener){on_commit, on_database_lost, service, &service->result_log},
              &error)))
        return error;
    if (!(service->pool = pool_open(loop, config->worker_count, &error))) {
        store_stop(service->store);
        return error;
    }
    pool_enable_spare_worker(service->pool);
    service->queue = queue_open(loop, service->pool, service->store,
                                (struct queue_listener){on_stale_build, on_progress, service});
    uv_timer_init(loop, &service->rescan_timer);
    uv_timer_init(loop, &service->status_timer);
    uv_timer_init(loop, &service->watchdog_timer);
    uint64_t watchdog_ms = notify_get_watchdog_interval_ms();
    if (watchdog_ms)
        uv_timer_start(&service->watchdog_timer, on_watchdog_timer, watchdog_ms, watchdog_ms);
    catalog_load(service->pool, config, nullptr, on_first_catalog_loaded, service);
    return nullptr;
}

/*
 * The signal handles do not keep the event loop alive. They stay installed until exit, so that a
 * second signal does not kill the daemon during shutdown.
 */
static void install_signal_handlers(struct service *service)
{
    for (size_t i = 0; i < LENGTH(handled_signals); i++) {
        uv_signal_init(&service->loop, &service->signals[i]);
        service->signals[i].data = service;
        uv_signal_start(&service->signals[i], on_signal, handled_signals[i]);
        uv_unref((uv_handle_t *)&service->signals[i]);
    }
}

static void remove_signal_handlers(struct service *service)
{
    sigset_t blocked;
    sigemptyset(&blocked);
    for (size_t i = 0; i < LENGTH(handled_signals); i++)
        sigaddset(&blocked, handled_signals[i]);
    sigprocmask(SIG_BLOCK, &blocked, nullptr);
    for (size_t i = 0; i < LENGTH(handled_signals); i++)
        uv_close((uv_handle_t *)&service->signals[i], nullptr);
    uv_run(&service->loop, UV_RUN_DEFAULT);
}

/*
 * After --once has finished, waits for the log until a stop signal arrives, because the reader may
 * be a pager. Any other exit waits at most LOG_FLUSH_TIMEOUT_MS.
 */
static void flush_log_at_exit(struct service *service)
{
    /* Without a referenced handle, uv_run() would not poll for signals. */
    uv_ref((uv_handle_t *)&service->signals[0]);
    while (!log_flush(LOG_FLUSH_TIMEOUT_MS) && service->finished && !service->stop_signal_received)
        uv_run(&service->loop, UV_RUN_NOWAIT);
}

/*
 * Each file passes through several threads. Under SCHED_BATCH, a woken thread does not preempt the
 * running thread, and so finds several files to process when it runs. An idle core still runs the
 * woken thread immediately. Threads and workers inherit the policy.
 */
static void enable_batch_scheduling(void)
{
    if (sched_getscheduler(0) == SCHED_OTHER)
        sched_setscheduler(0, SCHED_BATCH, &(struct sched_param){0});
}

int service_run(struct config *config, const struct config_flags *flags,
                struct service_options options)
{
    struct service service = {.flags = flags,
                              .result_log = result_log_create(options.show_spoilers),
                              .once = options.once};
    enable_batch_scheduling();
    log_start_buffering();
    log_write(LOG_INFO, "version " PACKAGE_VERSION ", config %s, inbox %s, database %s",
              config->file ? config->file : "(none)", config->inbox, config->database);
    uv_loop_init(&service.loop);
    install_signal_handlers(&service);
    AUTO_FREE char *error = start_service(&service, config);
    if (error) {
        log_write(LOG_ERR, "%s", error);
        service.stopped = true;
        service.exit_status = EXIT_FAILURE;
    }
    uv_run(&service.loop, UV_RUN_DEFAULT);

    if (service.finished && lookup_count_unsolved(store_get_lookup(service.store)) != 0)
        service.exit_status = EXIT_FAILURE;
    store_close(service.store);
    ingest_free(service.ingest);
    catalog_reloader_free(service.reloader);
    queue_free(service.queue);
    pool_free(service.pool);
    flush_log_at_exit(&service);
    remove_signal_handlers(&service);
    uv_loop_close(&service.loop);
    return service.exit_status;
}
