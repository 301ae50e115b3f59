/*
 * What has been observed of the solvers while they ran. Builds and catalogs are immutable, so this
 * state has a table of its own, which successive catalogs share. Only the event loop's thread may
 * read or change it.
 *
 * A solver that writes to one of its source files creates a new build with each run, which
 * invalidates every run. The writer of a file cannot be determined, and a user who saves the file
 * during each slow run has the same effect. So after three such builds, the solver counts as
 * self-modifying: the file is reported, and the solver is retried with exponential backoff.
 */
#ifndef CATALOG_SOLVER_HEALTH_H
#define CATALOG_SOLVER_HEALTH_H

#include "pool/build.h"

/* The health of one solver's latest build. */
struct solver_health {
    uint64_t build_fingerprint;
    bool has_started_run;
    bool has_finished_run;
    unsigned invalidated_build_count; /* consecutive builds that changed before finishing a run */
    char *modified_path;              /* the source file that changed last, or nullptr */
    int64_t retry_ns;                 /* the end of the backoff, on the monotonic clock */
};

bool solver_health_is_self_modifying(const struct solver_health *health);

/* Returns how long the solver's runs must still be delayed, or 0. */
int64_t solver_health_get_backoff_ms(const struct solver_health *health);

struct health_table;

/* Returns an empty table with one reference. */
struct health_table *health_table_new(void);
struct health_table *health_table_retain(struct health_table *table);
void health_table_release(struct health_table *table);

/*
 * Makes `build` the latest build of its solver, and returns that solver's health. `previous` is the
 * solver's last usable build, or nullptr to end any backoff.
 */
const struct solver_health *health_table_set_build(struct health_table *table,
                                                   const struct build *build,
                                                   const struct build *previous);

/* Returns the health of `build`, or nullptr if `build` is not the latest build of its solver. */
struct solver_health *health_table_find(const struct health_table *table,
                                        const struct build *build);

/* Disables the recognizer of `build` until it is rebuilt. Returns false if it was disabled. */
bool health_table_disable_recognizer(struct health_table *table, const struct build *build);
bool health_table_is_recognizer_disabled(const struct health_table *table,
                                         const struct build *build);

#endif
