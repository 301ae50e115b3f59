/* Creates a catalog's solvers, recognizers and problems from the discovered builds. */
#ifndef CATALOG_ASSEMBLE_H
#define CATALOG_ASSEMBLE_H

#include "catalog/discover.h"

/*
 * Fills in `catalog` from `discovered_solvers`, whose plugins must have been described. If a build
 * is broken, its solver keeps the last good build from `previous`, which may be nullptr.
 */
void catalog_assemble(struct catalog *catalog, const discovered_solver_list *discovered_solvers,
                      const struct catalog *previous);

#endif
