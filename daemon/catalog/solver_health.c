#include "catalog/solver_health.h"

#include "base/clock.h"
#include "base/string_map.h"
#include "base/strings.h"

#include <string.h>

enum { SELF_MODIFICATION_THRESHOLD = 3, INITIAL_BACKOFF_SECONDS = 4 };

struct health_table {
    _Atomic unsigned reference_count;
    struct string_map health_by_solver;
    ARRAY(uint64_t) disabled_recognizers; /* the fingerprints of their builds */
};

bool solver_health_is_self_modifying(const struct solver_health *health)
{
    return health->invalidated_build_count >= SELF_MODIFICATION_THRESHOLD &&
           !health->has_finished_run;
}

int64_t solver_health_get_backoff_ms(const struct solver_health *health)
{
    int64_t remaining_ns =
        solver_health_is_self_modifying(health) ? health->retry_ns - clock_get_monotonic_ns() : 0;
    return remaining_ns > 0 ? remaining_ns / NS_PER_MS + 1 : 0;
}

struct health_table *health_table_new(void)
{
    return health_table_retain(NEW(struct health_table));
}

struct health_table *health_table_retain(struct health_table *table)
{
    table->reference_count++;
    return table;
}

static void free_health(void *health)
{
    free(((struct solver_health *)health)->modified_path);
    free(health);
}

void health_table_release(struct health_table *table)
{
    if (--table->reference_count > 0)
        return;
    string_map_free(&table->health_by_solver, free_health);
    free(table->disabled_recognizers.items);
    free(table);
}

/* Returns the key that all builds of the solver of `build` share. The caller frees the result. */
static char *format_health_key(const struct build *build)
{
    return string_format("%u/%u %s\n%s", build->puzzle.year, build->puzzle.day, build->origin,
                         build->options_key ? build->options_key : "");
}

/* Returns the initial health of `build`, which replaces `previous`, whose health is `old`. */
static struct solver_health inherit_health(const struct solver_health *old,
                                           const struct build *previous, const struct build *build)
{
    const char *changed_path = source_files_find_difference(&previous->sources, &build->sources);
    if (!changed_path || !previous->loaded_from_disk || old->has_finished_run)
        return (struct solver_health){};
    struct solver_health health = {.invalidated_build_count = old->invalidated_build_count,
                                   .retry_ns = old->retry_ns};
    if (old->has_started_run) {
        int64_t backoff_ns = INITIAL_BACKOFF_SECONDS * NS_PER_S;
        health.invalidated_build_count++;
        for (unsigned i = SELF_MODIFICATION_THRESHOLD; i < health.invalidated_build_count; i++)
            backoff_ns *= 2; /* an overflow would take centuries of backoff */
        health.retry_ns = clock_get_monotonic_ns() + backoff_ns;
    } else if (!old->modified_path || strcmp(changed_path, old->modified_path) != 0) {
        /* Without a run, the backoff continues only for a file that another solver may write. */
        return (struct solver_health){};
    }
    health.modified_path = string_copy(changed_path);
    return health;
}

const struct solver_health *health_table_set_build(struct health_table *table,
                                                   const struct build *build,
                                                   const struct build *previous)
{
    AUTO_FREE char *key = format_health_key(build);
    struct solver_health *health = string_map_get(&table->health_by_solver, key);
    if (!health) {
        health = NEW(struct solver_health);
        string_map_put(&table->health_by_solver, key, health);
    }
    uint64_t fingerprint = build_get_fingerprint(build);
    if (health->build_fingerprint != fingerprint) {
        struct solver_health old = *health;
        *health = previous ? inherit_health(&old, previous, build) : (struct solver_health){};
        health->build_fingerprint = fingerprint;
        free(old.modified_path);
    }
    if (!previous)
        health->invalidated_build_count = 0;
    return health;
}

struct solver_health *health_table_find(const struct health_table *table, const struct build *build)
{
    AUTO_FREE char *key = format_health_key(build);
    struct solver_health *health = string_map_get(&table->health_by_solver, key);
    return health && health->build_fingerprint == build_get_fingerprint(build) ? health : nullptr;
}

bool health_table_disable_recognizer(struct health_table *table, const struct build *build)
{
    if (health_table_is_recognizer_disabled(table, build))
        return false;
    ARRAY_PUSH(&table->disabled_recognizers, build_get_fingerprint(build));
    return true;
}

bool health_table_is_recognizer_disabled(const struct health_table *table,
                                         const struct build *build)
{
    for (size_t i = 0; i < table->disabled_recognizers.count; i++)
        if (table->disabled_recognizers.items[i] == build_get_fingerprint(build))
            return true;
    return false;
}
