#include "catalog/load.h"

#include "base/utf8.h"
#include "catalog/assemble.h"

enum { MAX_QUOTED_OUTPUT_LENGTH = 400 };

struct load {
    uv_work_t work;
    struct pool *pool;
    struct catalog *catalog;
    struct catalog *previous;
    discovered_solver_list discovered_solvers;
    size_t next_build_index; /* the index in `catalog->builds` of the next build to describe */
    struct job job;
    build_list builds_with_libraries; /* plugins whose libraries are not yet hashed */
    catalog_callback *on_loaded;
    void *context;
};

static void describe_next_build(struct load *load);

/*
 * Returns an error message that quotes the worker's last line of output. A sanitizer runtime or a
 * constructor that terminates the worker reports its reason only there.
 */
static char *format_load_error(const struct outcome *outcome)
{
    struct buffer error = {0};
    buffer_append_format(&error, "it does not load: %s", outcome->message);
    struct span remaining = span_trim(span_from_string(outcome->output ? outcome->output : ""));
    struct span last_line = remaining;
    while (remaining.length > 0)
        last_line = span_trim(span_pop_line(&remaining));
    if (last_line.length > 0) {
        buffer_append_string(&error, "; it last printed: ");
        utf8_escape(&error, last_line.start, MIN(last_line.length, MAX_QUOTED_OUTPUT_LENGTH),
                    ESCAPE_INVALID);
    }
    return buffer_detach(&error);
}

static void on_build_described(struct job *job)
{
    struct load *load = CONTAINER_OF(job, struct load, job);
    struct build *build = job->builds[0];
    if (job->requires_original_path && !build->loaded_from_disk) {
        build_clear_description(build);
        build->loaded_from_disk = true;
        load->next_build_index--;
    } else if (outcome_has_failed(&job->outcome)) {
        build->error_message = format_load_error(&job->outcome);
        build->load_timed_out = job->outcome.status == STATUS_TIMEOUT;
    } else if (build_has_libraries(build)) {
        ARRAY_PUSH(&load->builds_with_libraries, build_retain(build));
    }
    job_clear(job);
    describe_next_build(load);
}

static void finish_load(struct load *load)
{
    catalog_assemble(load->catalog, &load->discovered_solvers, load->previous);
    load->on_loaded(load->context, load->catalog);
    catalog_release(load->previous);
    build_list_free(&load->builds_with_libraries);
    discovered_solver_list_free(&load->discovered_solvers);
    free(load);
}

static void hash_libraries(uv_work_t *work)
{
    struct load *load = CONTAINER_OF(work, struct load, work);
    for (size_t i = 0; i < load->builds_with_libraries.count; i++)
        discover_libraries(load->catalog, load->builds_with_libraries.items[i]);
}

static void on_libraries_hashed(uv_work_t *work, int)
{
    finish_load(CONTAINER_OF(work, struct load, work));
}

/* Builds are described sequentially, so that a single worker loads all the stateless plugins. */
static void describe_next_build(struct load *load)
{
    const build_list *builds = &load->catalog->builds;
    while (load->next_build_index < builds->count) {
        struct build *const *build = &builds->items[load->next_build_index++];
        if (!(*build)->is_described && !(*build)->error_message) {
            load->job = (struct job){.kind = JOB_DESCRIBE,
                                     .priority = PRIORITY_METADATA,
                                     .builds = build,
                                     .build_count = 1,
                                     .limits = METADATA_REQUEST_LIMITS,
                                     .on_done = on_build_described};
            pool_submit(load->pool, &load->job);
            return;
        }
    }
    if (load->builds_with_libraries.count > 0)
        uv_queue_work(pool_get_loop(load->pool), &load->work, hash_libraries, on_libraries_hashed);
    else
        finish_load(load);
}

static void run_discovery(uv_work_t *work)
{
    struct load *load = CONTAINER_OF(work, struct load, work);
    load->discovered_solvers = discover_builds(load->catalog, load->previous);
}

static void on_builds_discovered(uv_work_t *work, int)
{
    describe_next_build(CONTAINER_OF(work, struct load, work));
}

static struct load *create_load(struct pool *pool, struct config *config, struct catalog *previous,
                                catalog_callback *on_loaded, void *context)
{
    struct load *load = NEW(struct load);
    load->pool = pool;
    load->catalog = catalog_new(config, previous);
    load->previous = previous ? catalog_retain(previous) : nullptr;
    load->on_loaded = on_loaded;
    load->context = context;
    return load;
}

void catalog_load(struct pool *pool, struct config *config, struct catalog *previous,
                  catalog_callback *on_loaded, void *context)
{
    struct load *load = create_load(pool, config, previous, on_loaded, context);
    uv_queue_work(pool_get_loop(pool), &load->work, run_discovery, on_builds_discovered);
}

void catalog_load_inline(struct pool *pool, struct config *config, catalog_callback *on_loaded,
                         void *context)
{
    struct load *load = create_load(pool, config, nullptr, on_loaded, context);
    run_discovery(&load->work);
    describe_next_build(load);
}
