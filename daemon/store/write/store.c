#include "store/write/store.h"

#include "base/clock.h"
#include "base/file.h"
#include "base/strings.h"
#include "store/write/writer.h"

enum { ACTIVITY_DELAY_MS = 100 };

struct store {
    struct store_listener listener;
    struct writer *writer;
    struct lookup *lookup;
    uv_async_t progress;
    size_t pending_bytes;
    size_t pending_catalog_count;
    struct activity activity;
    uv_timer_t activity_timer;
};

static void on_writer_progress(uv_async_t *handle)
{
    struct store *store = CONTAINER_OF(handle, struct store, progress);
    struct change_list durable = TAILQ_HEAD_INITIALIZER(durable);
    struct post_commit_work work;
    bool usable = writer_collect(store->writer, &durable, &work);

    struct change *change;
    TAILQ_FOREACH (change, &durable, link) {
        store->pending_bytes -= change->estimated_bytes;
        store->pending_catalog_count -= change->kind == CHANGE_CATALOG;
        if (change->callback.on_durable)
            change->callback.on_durable(change->callback.context, change->callback.argument);
    }
    change_list_free(&durable);
    if (usable)
        store->listener.on_commit(store->listener.context, &work);
    else
        store->listener.on_lost(store->listener.context);
    pending_file_list_free(&work.pending_files);
}

static void submit_change(struct store *store, struct change contents)
{
    struct change *change = NEW(struct change);
    *change = contents;
    change->estimated_bytes = change_estimate_bytes(change);
    store->pending_bytes += change->estimated_bytes;
    store->pending_catalog_count += change->kind == CHANGE_CATALOG;
    writer_submit(store->writer, change);
}

/*
 * Hashes the executable. A version number is not enough, since any build may interpret paths or
 * texts differently.
 */
static struct digest compute_program_digest(void)
{
    [[gnu::cleanup(buffer_free)]] struct buffer program = {};
    /* The fallback differs at each start, which only causes files to be reidentified. */
    if (!file_read("/proc/self/exe", SIZE_MAX, &program))
        buffer_append_string(&program, clock_format_iso(clock_get_realtime_ns()).text);
    return digest_compute(program.data, program.length);
}

struct store *store_open(uv_loop_t *loop, const char *path, struct store_listener listener,
                         char **error)
{
    struct store *store = NEW(struct store);
    store->listener = listener;
    store->writer = writer_open(path, listener.results, &store->progress, error);
    if (store->writer && !(store->lookup = lookup_open(path, error))) {
        writer_stop(store->writer);
        writer_close(store->writer);
    }
    if (!store->lookup) {
        free(store);
        return nullptr;
    }
    uv_async_init(loop, &store->progress, on_writer_progress);
    uv_timer_init(loop, &store->activity_timer);
    submit_change(store,
                  (struct change){.kind = CHANGE_START, .program = compute_program_digest()});
    return store;
}

struct lookup *store_get_lookup(struct store *store)
{
    return store->lookup;
}

const struct database_files *store_get_files(const struct store *store)
{
    return writer_get_files(store->writer);
}

void store_submit_catalog(struct store *store, struct catalog *catalog)
{
    submit_change(store, (struct change){.kind = CHANGE_CATALOG,
                                         .catalog = catalog_retain(catalog),
                                         .urgent = true});
}

/* A deletion is not urgent, so that both halves of a rename are likely to share a commit. */
void store_submit_deletion(struct store *store, const char *path, struct commit_callback callback)
{
    submit_change(store, (struct change){.kind = CHANGE_DELETION,
                                         .file.path = string_copy(path),
                                         .callback = callback});
}

void store_submit_file(struct store *store, struct file_record file,
                       struct commit_callback callback)
{
    submit_change(store, (struct change){.kind = CHANGE_FILE,
                                         .file = file,
                                         .callback = callback,
                                         .urgent = !file.in_queue && !file.is_recheck});
}

void store_submit_run(struct store *store, struct run_record run, struct commit_callback callback)
{
    submit_change(store, (struct change){
                             .kind = CHANGE_RUN, .run = run, .callback = callback, .urgent = true});
}

/* Forces a commit. If the activity is already stored, the transaction writes nothing. */
static void on_activity_timeout(uv_timer_t *timer)
{
    submit_change(CONTAINER_OF(timer, struct store, activity_timer),
                  (struct change){.kind = CHANGE_NONE, .urgent = true});
}

void store_set_activity(struct store *store, struct activity activity)
{
    if (activity.unread_count == store->activity.unread_count &&
        activity.rescan_cause == store->activity.rescan_cause)
        return;
    store->activity = activity;
    writer_set_activity(store->writer, activity);
    if (!uv_is_active((uv_handle_t *)&store->activity_timer))
        uv_timer_start(&store->activity_timer, on_activity_timeout, ACTIVITY_DELAY_MS, 0);
}

void store_maintain(struct store *store)
{
    writer_request_maintenance(store->writer);
}

bool store_is_ready(const struct store *store)
{
    return store->pending_catalog_count == 0 || writer_is_failing(store->writer);
}

bool store_is_congested(const struct store *store)
{
    return store->pending_bytes > MAX_PENDING_BYTES;
}

bool store_is_idle(const struct store *store)
{
    return store->pending_bytes == 0;
}

void store_stop(struct store *store)
{
    writer_stop(store->writer);
    uv_close((uv_handle_t *)&store->progress, nullptr);
    uv_close((uv_handle_t *)&store->activity_timer, nullptr);
}

void store_close(struct store *store)
{
    if (!store)
        return;
    lookup_close(store->lookup);
    writer_close(store->writer);
    free(store);
}
