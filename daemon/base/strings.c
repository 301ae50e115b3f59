#include "base/strings.h"

#include <stdio.h>
#include <string.h>

char *string_copy(const char *string)
{
    return string ? check_allocation(strdup(string)) : nullptr;
}

char *string_vformat(const char *format, va_list arguments)
{
    char *string;
    return check_allocation(vasprintf(&string, format, arguments) < 0 ? nullptr : string);
}

char *string_format(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    char *string = string_vformat(format, arguments);
    va_end(arguments);
    return string;
}

char *string_replace_all(const char *string, const char *substring, const char *replacement)
{
    char *result = string_copy("");
    for (const char *match; (match = strstr(string, substring)); string = match + strlen(substring))
        string_assign(
            &result, string_format("%s%.*s%s", result, (int)(match - string), string, replacement));
    string_assign(&result, string_format("%s%s", result, string));
    return result;
}

void string_assign(char **variable, char *string)
{
    free(*variable);
    *variable = string;
}

void string_append_clause(char **message, const char *clause)
{
    if (clause)
        string_assign(message,
                      *message ? string_format("%s; %s", *message, clause) : string_copy(clause));
}

bool string_list_contains(const string_list *list, const char *string)
{
    for (size_t i = 0; i < list->count; i++)
        if (strcmp(list->items[i], string) == 0)
            return true;
    return false;
}

bool string_list_add_unique(string_list *list, const char *string)
{
    if (string_list_contains(list, string))
        return false;
    ARRAY_PUSH(list, string_copy(string));
    return true;
}

string_list string_list_copy(const string_list *list)
{
    string_list copy = {0};
    for (size_t i = 0; i < list->count; i++)
        ARRAY_PUSH(&copy, string_copy(list->items[i]));
    return copy;
}

static int compare_strings(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

void string_list_sort(string_list *list)
{
    if (list->count > 1)
        qsort(list->items, list->count, sizeof *list->items, compare_strings);
}

void string_list_free(string_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->items[i]);
    free(list->items);
    *list = (string_list){0};
}
