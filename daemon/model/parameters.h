/* Values of a solver's parameters, sorted by name. */
#ifndef MODEL_PARAMETERS_H
#define MODEL_PARAMETERS_H

#include "base/memory.h"

#include <stdint.h>

struct parameter_value {
    char *name;
    int64_t value;
    size_t line; /* the line number in the config, or 0 */
};

typedef ARRAY(struct parameter_value) parameter_values;

/* Returns the element of `list` that is named `name`, or nullptr. */
const struct parameter_value *parameter_values_find(const parameter_values *list, const char *name);

/* Sets the `value` and `line` of the parameter `name`, and adds it to `list` if necessary. */
void parameter_values_set(parameter_values *list, const char *name, int64_t value, size_t line);

/* Parses `text` as NAME=INTEGER and sets that parameter. Returns false if `text` is malformed. */
[[nodiscard]] bool parameter_values_parse(parameter_values *list, const char *text);

void parameter_values_free(parameter_values *list);

#endif
