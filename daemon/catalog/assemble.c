#include "catalog/assemble.h"

#include "base/strings.h"
#include "base/utf8.h"
#include "index.h"

#include <string.h>

/* Reports `message` for config line `line`, unless it is a duplicate. Frees `message`. */
static void add_problem(struct catalog *catalog, const struct discovered_solver *discovered,
                        size_t line, bool in_config, char *message)
{
    char *full_message = catalog_format_location(catalog, line);
    size_t cause_offset = strlen(full_message);
    string_assign(&message, utf8_escape_string(message, ESCAPE_INVALID));
    string_assign(&full_message, string_format("%s%s", full_message, message));
    free(message);
    struct problem *duplicate = catalog_find_problem(catalog, full_message);
    if (duplicate) {
        duplicate->puzzle = (struct puzzle){0}; /* the problem affects several puzzles */
        free(full_message);
        return;
    }
    ARRAY_PUSH(&catalog->problems,
               (struct problem){utf8_escape_string(discovered->build->origin, ESCAPE_INVALID),
                                full_message, cause_offset, in_config,
                                string_copy(discovered->name), discovered->build->puzzle});
}

static const struct solver *find_last_good_solver(const struct catalog *previous,
                                                  const struct discovered_solver *discovered)
{
    for (size_t i = 0; previous && i < previous->solvers.count; i++) {
        const struct solver *solver = &previous->solvers.items[i];
        if ((discovered->entry->plugin ||
             puzzle_is_equal(solver->build->puzzle, discovered->build->puzzle)) &&
            strcmp(solver->build->origin, discovered->build->origin) == 0 &&
            strcmp(solver->name, discovered->name) == 0)
            return solver;
    }
    return nullptr;
}

static bool has_same_origin(const struct build *a, const struct build *b)
{
    if (build_is_command(a) || build_is_command(b))
        return build_is_same_solver(a, b);
    return a->sources.items[0].fingerprint == b->sources.items[0].fingerprint;
}

/*
 * Adds a solver for `build`. If an earlier entry created the same solver, overrides its parameters
 * and limits instead. Returns false after adding a problem to `catalog`.
 */
static bool add_solver(struct catalog *catalog, const struct discovered_solver *discovered,
                       struct build *build, bool suspended)
{
    const struct solver_entry *entry = discovered->entry;
    const char *name = discovered->name;
    struct solver *existing = (struct solver *)catalog_find_solver(catalog, build->puzzle, name);
    if (existing && existing->build != build && !has_same_origin(existing->build, build)) {
        add_problem(catalog, discovered, entry->line, true,
                    string_format("%u day %u already has a solver named %s; give %s a different "
                                  "name, as in 'name: second'",
                                  build->puzzle.year, build->puzzle.day, name, build->origin));
        return false;
    }

    struct solver solver = existing ? solver_copy(existing)
                                    : solver_new(string_copy(name), build, catalog->config->limits);
    solver.suspended |= suspended;
    const struct parameter_value *invalid_parameter;
    char *error_message = solver_set_params(&solver, &entry->params, &invalid_parameter);
    if (error_message) {
        add_problem(catalog, discovered, invalid_parameter->line, true, error_message);
        solver_free(&solver);
        return false;
    }
    if (entry->limits.timeout_ms != LIMIT_UNSET)
        solver.limits.timeout_ms = entry->limits.timeout_ms;
    if (entry->limits.memory_bytes != LIMIT_UNSET)
        solver.limits.memory_bytes = entry->limits.memory_bytes;

    if (existing) {
        solver_free(existing);
        *existing = solver;
    } else {
        ARRAY_PUSH(&catalog->solvers, solver);
    }
    return true;
}

/*
 * Updates the health of the solver `discovered`, whose previous version is `last_good` or nullptr.
 * A config reload ends any backoff. Returns whether the solver must be suspended.
 */
static bool update_health(struct catalog *catalog, const struct discovered_solver *discovered,
                          const struct solver *last_good, const struct catalog *previous)
{
    bool has_history = last_good && previous->config == catalog->config;
    const struct solver_health *health = health_table_set_build(
        catalog->health, discovered->build, has_history ? last_good->build : nullptr);
    if (solver_health_is_self_modifying(health))
        add_problem(catalog, discovered, discovered->entry->line, false,
                    string_format("%s is suspended: %s keeps changing while it runs, and is part "
                                  "of its build; if the solver writes that file, do not pass it as "
                                  "a separate argument or match it under depends",
                                  discovered->build->origin, health->modified_path));
    int64_t backoff_ms = solver_health_get_backoff_ms(health);
    if (backoff_ms && (!catalog->reload_delay_ms || backoff_ms < catalog->reload_delay_ms))
        catalog->reload_delay_ms = backoff_ms;
    return backoff_ms > 0;
}

static void add_discovered_solver(struct catalog *catalog,
                                  const struct discovered_solver *discovered,
                                  const struct catalog *previous)
{
    const struct solver *fallback = find_last_good_solver(previous, discovered);
    const struct build *build = discovered->build;
    bool suspended = fallback && fallback->build->loaded_from_disk;
    if (build->error_message)
        add_problem(catalog, discovered, discovered->entry->line, false,
                    string_format("%s cannot be used: %s%s%s", build->origin, build->error_message,
                                  fallback ? "; its last good build is kept" : "",
                                  suspended ? ", and new runs wait" : ""));
    bool added =
        !build->error_message && add_solver(catalog, discovered, discovered->build,
                                            update_health(catalog, discovered, fallback, previous));
    if (!added && fallback)
        add_solver(catalog, discovered, fallback->build, suspended);
}

/* A command for a single puzzle overrides a multi-puzzle command with the same name. */
static bool is_overridden(const discovered_solver_list *discovered_solvers,
                          const struct discovered_solver *discovered)
{
    if (discovered->entry->plugin || solver_entry_has_single_puzzle(discovered->entry))
        return false;
    for (const struct discovered_solver *other = discovered_solvers->items;
         other < discovered_solvers->items + discovered_solvers->count; other++)
        if (solver_entry_has_single_puzzle(other->entry) &&
            puzzle_is_equal(other->build->puzzle, discovered->build->puzzle) &&
            strcmp(other->name, discovered->name) == 0)
            return true;
    return false;
}

/* Returns the higher of the limits `a` and `b`, where 0 means unlimited. */
static int64_t get_higher_limit(int64_t a, int64_t b)
{
    return a == 0 || b == 0 ? 0 : MAX(a, b);
}

/* Solvers that differ only in name share their runs, so each gets the highest of their limits. */
static void merge_shared_limits(struct catalog *catalog)
{
    for (size_t i = 0; i < catalog->solvers.count; i++) {
        struct solver *solver = &catalog->solvers.items[i];
        for (const struct solver *other = nullptr;
             (other = catalog_find_next_solver(catalog, solver->build->puzzle, other));)
            if (strcmp(other->key, solver->key) == 0)
                solver->limits = (struct limits){
                    get_higher_limit(solver->limits.timeout_ms, other->limits.timeout_ms),
                    get_higher_limit(solver->limits.memory_bytes, other->limits.memory_bytes)};
    }
}

/* The index has the bundled days' input signatures, so their recognizers are not called. */
static bool is_in_index(const struct build *build)
{
    for (const struct index_entry *entry = index_entries; build->bundled && entry->year; entry++)
        if (puzzle_is_equal(build->puzzle, (struct puzzle){entry->year, entry->day}))
            return true;
    return false;
}

static void add_recognizer(struct catalog *catalog, struct build *build, bool resident)
{
    if (!build->has_recognizer || build_can_stay_loaded(build) != resident || is_in_index(build))
        return;
    for (size_t i = 0; i < catalog->recognizers.count; i++)
        if (strcmp(catalog->recognizers.items[i]->digest.hex, build->digest.hex) == 0)
            return;
    ARRAY_PUSH(&catalog->recognizers, build_retain(build));
    catalog->resident_recognizer_count += resident;
}

static void add_recognizers(struct catalog *catalog, bool resident)
{
    for (size_t i = 0; i < catalog->solvers.count; i++)
        if (!catalog->solvers.items[i].suspended)
            add_recognizer(catalog, catalog->solvers.items[i].build, resident);
}

static struct digest compute_identification_digest(const struct catalog *catalog)
{
    [[gnu::cleanup(buffer_free)]] struct buffer digest_input = {};
    for (size_t i = 0; i < catalog->recognizers.count; i++)
        buffer_append_string(&digest_input, catalog->recognizers.items[i]->digest.hex);
    for (size_t i = 0; i < catalog->solvers.count; i++) {
        struct puzzle puzzle = catalog->solvers.items[i].build->puzzle;
        if (!puzzle_is_in_calendar(puzzle))
            buffer_append_format(&digest_input, " %u/%u", puzzle.year, puzzle.day);
    }
    return digest_compute(digest_input.data, digest_input.length);
}

void catalog_assemble(struct catalog *catalog, const discovered_solver_list *discovered_solvers,
                      const struct catalog *previous)
{
    for (size_t i = 0; i < discovered_solvers->count; i++)
        if (!is_overridden(discovered_solvers, &discovered_solvers->items[i]))
            add_discovered_solver(catalog, &discovered_solvers->items[i], previous);
    merge_shared_limits(catalog);
    add_recognizers(catalog, true);
    add_recognizers(catalog, false);
    catalog->identification_digest = compute_identification_digest(catalog);
}
