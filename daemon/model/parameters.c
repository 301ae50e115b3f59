#include "model/parameters.h"

#include "base/strings.h"
#include "base/units.h"

#include <string.h>

const struct parameter_value *parameter_values_find(const parameter_values *list, const char *name)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i].name, name) == 0)
            return &list->items[i];
    return nullptr;
}

static int compare_by_name(const void *a, const void *b)
{
    return strcmp(((const struct parameter_value *)a)->name,
                  ((const struct parameter_value *)b)->name);
}

void parameter_values_set(parameter_values *list, const char *name, int64_t value, size_t line)
{
    const struct parameter_value *existing = parameter_values_find(list, name);
    if (existing) {
        list->items[existing - list->items] = (struct parameter_value){existing->name, value, line};
        return;
    }
    ARRAY_PUSH(list, (struct parameter_value){string_copy(name), value, line});
    qsort(list->items, list->count, sizeof *list->items, compare_by_name);
}

bool parameter_values_parse(parameter_values *list, const char *text)
{
    const char *equals = strchr(text, '=');
    int64_t value;
    if (!equals || equals == text || !units_parse_int(equals + 1, &value))
        return false;
    AUTO_FREE char *name = check_allocation(strndup(text, (size_t)(equals - text)));
    parameter_values_set(list, name, value, 0);
    return true;
}

void parameter_values_free(parameter_values *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i].name);
    free(list->items);
    *list = (parameter_values){0};
}
