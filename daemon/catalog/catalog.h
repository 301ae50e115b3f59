/*
 * A snapshot of the solvers that a config resolves to. A catalog is immutable: a rebuild or a
 * reload creates a new catalog, and each run retains the catalog with which it started.
 */
#ifndef CATALOG_CATALOG_H
#define CATALOG_CATALOG_H

#include "base/strings.h"
#include "catalog/solver.h"
#include "catalog/solver_health.h"
#include "config/config.h"

/* An error that prevents a solver from running as configured. */
struct problem {
    char *origin; /* the `origin` of the affected build */
    char *message;
    size_t cause_offset;  /* the offset in `message` after the "FILE:LINE: " prefix */
    bool in_config;       /* the error is in the config, not in a file that it names */
    char *solver_name;    /* the name of the affected solver, or nullptr */
    struct puzzle puzzle; /* all zeros unless exactly one puzzle is affected */
};

typedef ARRAY(struct problem) problem_list;
void problem_list_free(problem_list *problems);

struct catalog {
    _Atomic unsigned reference_count;
    struct config *config;
    struct health_table *health; /* shared with the catalogs before and after this one */
    ARRAY(struct solver) solvers;
    /* The plugins with a recognizer that the index does not cover. Resident plugins are first. */
    build_list recognizers;
    size_t resident_recognizer_count;
    /* A hash of `recognizers` and of the days outside the calendar that have a solver. */
    struct digest identification_digest;
    problem_list problems;
    string_list warnings;            /* likely misconfigurations that do not stop any solver */
    build_list builds;               /* all discovered builds, including broken builds */
    string_list watched_directories; /* directories in which a change can alter the catalog */
    int64_t reload_delay_ms;         /* the delay until the earliest backoff ends, or 0 */
};

/*
 * Returns an empty catalog with one reference. It retains `config`, and shares the health table of
 * `previous` unless that is nullptr.
 */
struct catalog *catalog_new(struct config *config, const struct catalog *previous);
struct catalog *catalog_retain(struct catalog *catalog);
void catalog_release(struct catalog *catalog); /* `catalog` may be nullptr */

/*
 * Returns the message prefix "FILE:LINE: " for `line` of the config, or "" if there is no config
 * file or `line` is 0. The caller frees the result.
 */
char *catalog_format_location(const struct catalog *catalog, size_t line);

/* Appends a warning to `catalog->warnings`, prefixed with the location of config line `line`. */
PRINTF_LIKE(3, 4)
void catalog_add_warning(struct catalog *catalog, size_t line, const char *format, ...);

/* Logs each warning of `catalog` that is not in `previous`, which may be nullptr. */
void catalog_log_warnings(const struct catalog *catalog, const struct catalog *previous);

/*
 * Returns the next solver of `puzzle` after `previous`, or nullptr if there is none. If `previous`
 * is nullptr, returns the first solver.
 */
const struct solver *catalog_find_next_solver(const struct catalog *catalog, struct puzzle puzzle,
                                              const struct solver *previous);

/* Returns the solver of `puzzle` named `name`, or nullptr. */
const struct solver *catalog_find_solver(const struct catalog *catalog, struct puzzle puzzle,
                                         const char *name);

/* Returns the first solver whose key equals `key`, or nullptr. */
const struct solver *catalog_find_solver_by_key(const struct catalog *catalog, const char *key);

/* Returns the problem whose full message equals `message`, or nullptr. */
struct problem *catalog_find_problem(const struct catalog *catalog, const char *message);

/*
 * Logs each problem of `catalog` that is not in `known_problems`, which may come from another
 * config. Returns whether any problem was logged.
 */
bool catalog_log_new_problems(const struct catalog *catalog, const problem_list *known_problems);

/* Returns whether `a` and `b` assign the same puzzle and message to every file. */
bool catalog_has_same_identification(const struct catalog *a, const struct catalog *b);

/* Returns whether `a` and `b` have the same config, solvers, problems and warnings. */
bool catalog_is_equal(const struct catalog *a, const struct catalog *b);

#endif
