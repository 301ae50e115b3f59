#include "adventctl/test/change_monitor.h"

#include "adventctl/cli/selection.h"
#include "adventctl/session/input_files.h"
#include "base/strings.h"
#include "catalog/discover.h"
#include "catalog/path_glob.h"
#include "system/file_metadata.h"

#include <inttypes.h>
#include <poll.h>
#include <unistd.h>

enum {
    DEBOUNCE_MS = 40,
    RESCAN_INTERVAL_MS = 2000, /* The rescan detects changes that produce no event. */
};

/* The monitored files at one time. */
struct snapshot {
    struct buffer state; /* their paths and fingerprints, as text */
    string_list directories;
};

static void add_directories(struct snapshot *snapshot, const string_list *directories)
{
    for (size_t i = 0; i < directories->count; i++)
        ARRAY_PUSH(&snapshot->directories, string_copy(directories->items[i]));
}

static void add_file_state(struct snapshot *snapshot, const char *path)
{
    buffer_append_format(&snapshot->state, "%s %" PRId64 "\n", path, file_get_fingerprint(path));
}

static void add_solvers(struct snapshot *snapshot, struct change_monitor *monitor,
                        struct config *config)
{
    struct catalog *catalog = catalog_new(config, nullptr);
    discovered_solver_list discovered = discover_builds(catalog, monitor->catalog);
    for (size_t i = 0; i < discovered.count; i++) {
        const struct build *build = discovered.items[i].build;
        buffer_append_format(&snapshot->state, "%s %s %" PRIu64 "\n", build->origin,
                             build->error_message ? build->error_message : "",
                             build_get_fingerprint(build));
    }
    discovered_solver_list_free(&discovered);
    for (size_t i = 0; i < monitor->libraries.count; i++)
        glob_add_parent_directories(&snapshot->directories, monitor->libraries.items[i].path);
    add_directories(snapshot, &catalog->watched_directories);
    catalog_release(monitor->catalog);
    monitor->catalog = catalog;
}

static void add_inputs(struct snapshot *snapshot, const struct options *options,
                       const struct config *config)
{
    [[gnu::cleanup(input_files_free)]] struct input_files files = input_files_list(options, config);
    add_directories(snapshot, &files.watched_directories);
    for (size_t i = 0; i < files.list.count; i++) {
        add_file_state(snapshot, files.list.items[i].path);
        [[gnu::cleanup(string_list_free)]] string_list known_answer_paths =
            known_answers_list_paths(files.list.items[i].path);
        for (size_t k = 0; k < known_answer_paths.count; k++)
            add_file_state(snapshot, known_answer_paths.items[k]);
    }
}

/*
 * Returns a digest of the state of the monitored files, and watches their directories. The existing
 * watches remain while the config is invalid.
 */
static struct digest scan_files(struct change_monitor *monitor)
{
    struct snapshot snapshot = {};
    AUTO_FREE char *error = nullptr;
    struct config *config = selection_load_config(monitor->options, &error);
    if (config && config->file) {
        glob_add_parent_directories(&snapshot.directories, config->file);
        add_file_state(&snapshot, config->file);
    }
    if (config) {
        add_solvers(&snapshot, monitor, config);
        add_inputs(&snapshot, monitor->options, config);
        if (file_monitor_set_directories(&monitor->files, &snapshot.directories))
            file_monitor_schedule_check(&monitor->files);
    }
    buffer_append_string(&snapshot.state, error ? error : "");
    struct digest digest = digest_compute(snapshot.state.data, snapshot.state.length);
    buffer_free(&snapshot.state);
    string_list_free(&snapshot.directories);
    config_release(config);
    return digest;
}

static void on_check_due(struct file_monitor *files)
{
    struct change_monitor *monitor = CONTAINER_OF(files, struct change_monitor, files);
    struct digest state = scan_files(monitor);
    uv_update_time(uv_default_loop());
    uv_timer_again(&monitor->rescan_timer);
    if (strcmp(state.hex, monitor->state.hex) == 0 &&
        !source_files_find_changed(&monitor->libraries))
        return;
    source_files_free(&monitor->libraries);
    monitor->state = state;
    monitor->has_changed = true;
    completion_signal(monitor->completion);
}

static void on_rescan_timer(uv_timer_t *timer)
{
    file_monitor_schedule_check(&CONTAINER_OF(timer, struct change_monitor, rescan_timer)->files);
}

void change_monitor_open(struct change_monitor *monitor, const struct options *options,
                         struct completion *completion)
{
    *monitor = (struct change_monitor){options, completion, .files = {DEBOUNCE_MS, on_check_due}};
    file_monitor_open(&monitor->files, uv_default_loop());
    uv_timer_init(uv_default_loop(), &monitor->rescan_timer);
    uv_timer_start(&monitor->rescan_timer, on_rescan_timer, RESCAN_INTERVAL_MS, RESCAN_INTERVAL_MS);
    uv_unref((uv_handle_t *)&monitor->rescan_timer);
    monitor->state = scan_files(monitor);
}

void change_monitor_add_libraries(struct change_monitor *monitor, const struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->builds.count; i++) {
        const struct build *build = catalog->builds.items[i];
        for (size_t k = 1; build_has_libraries(build) && k < build->sources.count; k++) {
            struct source_file library = build->sources.items[k];
            ARRAY_PUSH(&monitor->libraries,
                       (struct source_file){string_copy(library.path), library.fingerprint});
            file_monitor_schedule_check(&monitor->files); /* which watches its directory */
        }
    }
}

void change_monitor_close(struct change_monitor *monitor)
{
    file_monitor_stop(&monitor->files);
    uv_close((uv_handle_t *)&monitor->rescan_timer, nullptr);
    event_loop_drain();
    file_monitor_free(&monitor->files);
    catalog_release(monitor->catalog);
    source_files_free(&monitor->libraries);
}
