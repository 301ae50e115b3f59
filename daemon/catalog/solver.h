/* A solver is a build with a name, parameter values and limits. */
#ifndef CATALOG_SOLVER_H
#define CATALOG_SOLVER_H

#include "model/limits.h"
#include "model/parameters.h"
#include "pool/build.h"

struct solver {
    char *name;
    struct build *build;
    parameter_values params; /* the values that differ from the defaults */
    char *params_json;       /* `params` as JSON, as the database views show them */
    char *key;               /* puzzle, build and parameters; a run's key adds the input digest */
    struct limits limits;
    bool suspended; /* the build's files are unusable: results are kept, and new runs wait */
};

/* Returns the `key` of a solver with these values. The caller frees the result. */
char *solver_format_key(struct puzzle puzzle, const char *build_digest, const char *params_json);

/*
 * Merges `params` into the parameters of `solver`, and returns nullptr. If a parameter is unknown
 * or out of range, leaves `solver` unchanged, points `*invalid_parameter` at the parameter, and
 * returns an error message that the caller frees.
 */
[[nodiscard]] char *solver_set_params(struct solver *solver, const parameter_values *params,
                                      const struct parameter_value **invalid_parameter);

/* Returns a solver with default parameters. Takes ownership of `name`, and retains `build`. */
struct solver solver_new(char *name, struct build *build, struct limits limits);
struct solver solver_copy(const struct solver *solver);
void solver_free(struct solver *solver);

#endif
