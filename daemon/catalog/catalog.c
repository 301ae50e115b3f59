#include "catalog/catalog.h"

#include "base/log.h"
#include "base/utf8.h"

#include <string.h>

void problem_list_free(problem_list *problems)
{
    for (size_t i = 0; i < problems->count; i++) {
        free(problems->items[i].origin);
        free(problems->items[i].message);
        free(problems->items[i].solver_name);
    }
    free(problems->items);
}

struct catalog *catalog_new(struct config *config, const struct catalog *previous)
{
    struct catalog *catalog = NEW(struct catalog);
    catalog->reference_count = 1;
    catalog->config = config_retain(config);
    catalog->health = previous ? health_table_retain(previous->health) : health_table_new();
    return catalog;
}

struct catalog *catalog_retain(struct catalog *catalog)
{
    catalog->reference_count++;
    return catalog;
}

void catalog_release(struct catalog *catalog)
{
    if (!catalog || --catalog->reference_count > 0)
        return;
    for (size_t i = 0; i < catalog->solvers.count; i++)
        solver_free(&catalog->solvers.items[i]);
    free(catalog->solvers.items);
    problem_list_free(&catalog->problems);
    string_list_free(&catalog->warnings);
    build_list_free(&catalog->recognizers);
    build_list_free(&catalog->builds);
    string_list_free(&catalog->watched_directories);
    health_table_release(catalog->health);
    config_release(catalog->config);
    free(catalog);
}

char *catalog_format_location(const struct catalog *catalog, size_t line)
{
    const char *file = catalog->config->file;
    char *location = file && line > 0 ? string_format("%s:%zu: ", file, line) : string_copy("");
    string_assign(&location, utf8_escape_string(location, ESCAPE_INVALID));
    return location;
}

void catalog_add_warning(struct catalog *catalog, size_t line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    AUTO_FREE char *text = string_vformat(format, arguments);
    va_end(arguments);
    AUTO_FREE char *location = catalog_format_location(catalog, line);
    ARRAY_PUSH(&catalog->warnings, string_format("%s%s", location, text));
}

void catalog_log_warnings(const struct catalog *catalog, const struct catalog *previous)
{
    for (size_t i = 0; i < catalog->warnings.count; i++)
        if (!previous || !string_list_contains(&previous->warnings, catalog->warnings.items[i]))
            log_write(LOG_WARNING, "%s", catalog->warnings.items[i]);
}

const struct solver *catalog_find_next_solver(const struct catalog *catalog, struct puzzle puzzle,
                                              const struct solver *previous)
{
    size_t start_index = previous ? (size_t)(previous - catalog->solvers.items) + 1 : 0;
    for (size_t i = start_index; i < catalog->solvers.count; i++)
        if (puzzle_is_equal(catalog->solvers.items[i].build->puzzle, puzzle))
            return &catalog->solvers.items[i];
    return nullptr;
}

const struct solver *catalog_find_solver(const struct catalog *catalog, struct puzzle puzzle,
                                         const char *name)
{
    const struct solver *solver = catalog_find_next_solver(catalog, puzzle, nullptr);
    while (solver && strcmp(solver->name, name) != 0)
        solver = catalog_find_next_solver(catalog, puzzle, solver);
    return solver;
}

const struct solver *catalog_find_solver_by_key(const struct catalog *catalog, const char *key)
{
    for (size_t i = 0; i < catalog->solvers.count; i++)
        if (strcmp(catalog->solvers.items[i].key, key) == 0)
            return &catalog->solvers.items[i];
    return nullptr;
}

struct problem *catalog_find_problem(const struct catalog *catalog, const char *message)
{
    for (size_t i = 0; i < catalog->problems.count; i++)
        if (strcmp(catalog->problems.items[i].message, message) == 0)
            return &catalog->problems.items[i];
    return nullptr;
}

/* All errors in the same solver file count as one problem, even if the message changes. */
static bool is_known_problem(const struct problem *problem, const problem_list *known_problems)
{
    for (size_t i = 0; i < known_problems->count; i++)
        if (strcmp(problem->origin, known_problems->items[i].origin) == 0 &&
            (!problem->in_config ||
             strstr(known_problems->items[i].message, problem->message + problem->cause_offset)))
            return true;
    return false;
}

bool catalog_log_new_problems(const struct catalog *catalog, const problem_list *known_problems)
{
    bool has_new_problem = false;
    for (size_t i = 0; i < catalog->problems.count; i++) {
        if (!is_known_problem(&catalog->problems.items[i], known_problems)) {
            log_write(LOG_ERR, "%s", catalog->problems.items[i].message);
            has_new_problem = true;
        }
    }
    return has_new_problem;
}

bool catalog_has_same_identification(const struct catalog *a, const struct catalog *b)
{
    return a->config == b->config &&
           strcmp(a->identification_digest.hex, b->identification_digest.hex) == 0;
}

/* Builds are compared by address, because a load reuses each unchanged, valid build. */
bool catalog_is_equal(const struct catalog *a, const struct catalog *b)
{
    bool is_equal = catalog_has_same_identification(a, b) && a->solvers.count == b->solvers.count &&
                    a->problems.count == b->problems.count &&
                    a->warnings.count == b->warnings.count;
    for (size_t i = 0; is_equal && i < a->solvers.count; i++)
        is_equal = a->solvers.items[i].build == b->solvers.items[i].build &&
                   a->solvers.items[i].suspended == b->solvers.items[i].suspended;
    for (size_t i = 0; is_equal && i < a->problems.count; i++)
        is_equal = strcmp(a->problems.items[i].message, b->problems.items[i].message) == 0;
    for (size_t i = 0; is_equal && i < a->warnings.count; i++)
        is_equal = strcmp(a->warnings.items[i], b->warnings.items[i]) == 0;
    return is_equal;
}
