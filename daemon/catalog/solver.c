#include "catalog/solver.h"

#include "base/strings.h"
#include "base/suggestions.h"

#include <inttypes.h>
#include <jansson.h>
#include <string.h>

char *solver_format_key(struct puzzle puzzle, const char *build_digest, const char *params_json)
{
    return string_format("%u/%u %s %s", puzzle.year, puzzle.day, build_digest, params_json);
}

static void update_key(struct solver *solver)
{
    json_t *params = check_allocation(json_object());
    for (size_t i = 0; i < solver->params.count; i++)
        json_object_set_new(params, solver->params.items[i].name,
                            json_integer(solver->params.items[i].value));
    string_assign(&solver->params_json, check_allocation(json_dumps(params, JSON_COMPACT)));
    json_decref(params);
    string_assign(&solver->key, solver_format_key(solver->build->puzzle, solver->build->digest.hex,
                                                  solver->params_json));
}

static char *validate_parameter(const struct build *build, const struct parameter_value *assignment)
{
    ARRAY(const char *) names = {0};
    const struct build_param *param = nullptr;
    for (size_t i = 0; i < build->params.count; i++) {
        ARRAY_PUSH(&names, build->params.items[i].name);
        if (strcmp(build->params.items[i].name, assignment->name) == 0)
            param = &build->params.items[i];
    }

    char *error_message = nullptr;
    if (!param) {
        error_message = suggestions_format_hint(assignment->name, names.items, names.count);
        string_assign(&error_message,
                      string_format("unknown parameter '%.40s' for %u day %u; %s", assignment->name,
                                    build->puzzle.year, build->puzzle.day, error_message));
    } else if (assignment->value < param->min || assignment->value > param->max) {
        error_message = string_format("parameter %s must be from %" PRId64 " to %" PRId64,
                                      param->name, param->min, param->max);
    }
    free(names.items);
    return error_message;
}

char *solver_set_params(struct solver *solver, const parameter_values *params,
                        const struct parameter_value **invalid_parameter)
{
    for (size_t i = 0; i < params->count; i++) {
        *invalid_parameter = &params->items[i];
        char *error_message = validate_parameter(solver->build, *invalid_parameter);
        if (error_message)
            return error_message;
    }

    parameter_values merged = {0};
    for (size_t i = 0; i < solver->build->params.count; i++) {
        const struct build_param *param = &solver->build->params.items[i];
        const struct parameter_value *assignment = parameter_values_find(params, param->name);
        if (!assignment)
            assignment = parameter_values_find(&solver->params, param->name);
        if (assignment && assignment->value != param->default_value)
            parameter_values_set(&merged, param->name, assignment->value, assignment->line);
    }
    parameter_values_free(&solver->params);
    solver->params = merged;
    update_key(solver);
    return nullptr;
}

struct solver solver_new(char *name, struct build *build, struct limits limits)
{
    struct solver solver = {.build = build_retain(build), .limits = limits};
    solver.name = name;
    update_key(&solver);
    return solver;
}

struct solver solver_copy(const struct solver *solver)
{
    struct solver copy = solver_new(string_copy(solver->name), solver->build, solver->limits);
    const struct parameter_value *invalid_parameter;
    free(solver_set_params(&copy, &solver->params, &invalid_parameter));
    copy.suspended = solver->suspended;
    return copy;
}

void solver_free(struct solver *solver)
{
    free(solver->name);
    build_release(solver->build);
    parameter_values_free(&solver->params);
    free(solver->params_json);
    free(solver->key);
    *solver = (struct solver){0};
}
