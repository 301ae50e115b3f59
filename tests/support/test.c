#include "support/test.h"

#include "base/path.h"

#include <stdio.h>
#include <string.h>

void test_fail(const char *file, int line, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vfprintf(stderr, format, arguments);
    va_end(arguments);
    fputc('\n', stderr);
    _fail(file, line);
    abort();
}

void test_assert_contains(const char *file, int line, const char *text, const char *substring)
{
    if (!text || !strstr(text, substring))
        test_fail(file, line, "substring \"%s\" not found in \"%s\"", substring,
                  text ? text : "(null)");
}

long parse_long(const char *text, const char **end)
{
    char *number_end;
    long number = strtol(text, &number_end, 10);
    *end = number_end;
    return number;
}

static char *resolve_path(const char *environment_variable, const char *default_directory,
                          const char *relative_path)
{
    const char *directory = getenv(environment_variable);
    return path_join(directory ? directory : default_directory, relative_path);
}

char *test_get_source_path(const char *relative_path)
{
    return resolve_path("ADVENTD_SOURCE", "..", relative_path);
}

char *test_get_build_path(const char *relative_path)
{
    return resolve_path("ADVENTD_BUILD", ".", relative_path);
}
