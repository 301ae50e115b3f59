/* Finds and hashes the files of a config's solvers. These functions block on disk I/O. */
#ifndef CATALOG_DISCOVER_H
#define CATALOG_DISCOVER_H

#include "catalog/catalog.h"

struct discovered_solver {
    const struct solver_entry *entry;
    struct build *build; /* the catalog owns the reference */
    char *name;
};

typedef ARRAY(struct discovered_solver) discovered_solver_list;
void discovered_solver_list_free(discovered_solver_list *discovered_solvers);

/*
 * Fills in the builds and watched directories of the new `catalog`. A build whose files are
 * unchanged since `previous`, which may be nullptr, is reused without being read. New plugins still
 * have to be described. The caller frees the result with discovered_solver_list_free().
 */
discovered_solver_list discover_builds(struct catalog *catalog, const struct catalog *previous);

/* Hashes and watches the private libraries that were listed when `build` was described. */
void discover_libraries(struct catalog *catalog, struct build *build);

#endif
