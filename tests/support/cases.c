#include "support/cases.h"

#include "base/file.h"
#include "base/path.h"
#include "base/strings.h"
#include "support/test.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static const char *skip_prefix(const char *line, const char *key)
{
    return strncmp(line, key, strlen(key)) == 0 ? line + strlen(key) : nullptr;
}

static char *unescape_newlines(const char *value)
{
    char *text = string_copy(value);
    char *out = text;
    for (; *value; value++) {
        bool is_escape = skip_prefix(value, "\\n") != nullptr;
        *out++ = (char)(is_escape ? '\n' : *value);
        value += is_escape;
    }
    *out = '\0';
    return text;
}

static bool parse_params(struct test_case *test, const char *value)
{
    char *assignments = string_copy(value);
    bool ok = true;
    for (char *rest = assignments, *assignment; ok && (assignment = strsep(&rest, " "));)
        ok = parameter_values_parse(&test->params, assignment);
    free(assignments);
    return ok;
}

static bool load_input_file(struct test_case *test, const char *value)
{
    char *tests_directory = test_get_source_path("tests");
    char *path = path_join(tests_directory, value);
    bool ok = file_read(path, SIZE_MAX, &test->text);
    free(path);
    free(tests_directory);
    return ok;
}

static bool parse_case_line(struct test_case *test, const char *line)
{
    const struct {
        const char *key;
        char **slot;
    } string_fields[] = {{"part1: ", &test->parts[0]},
                         {"part2: ", &test->parts[1]},
                         {"rejected: ", &test->rejected_line},
                         {"says: ", &test->expected_message},
                         {"resembles: ", &test->expected_grade}};
    const char *value;
    for (size_t i = 0; i < LENGTH(string_fields); i++) {
        if ((value = skip_prefix(line, string_fields[i].key)) && !*string_fields[i].slot) {
            *string_fields[i].slot = unescape_newlines(value);
            return true;
        }
    }
    if ((value = skip_prefix(line, "params: ")))
        return parse_params(test, value);
    if ((value = skip_prefix(line, "file: ")))
        return load_input_file(test, value);
    if (*line == '|')
        buffer_append_format(&test->text, "%s\n", line + (line[1] == ' ' ? 2 : 1));
    return *line == '|';
}

[[noreturn]] static void exit_with_format_error(const char *path, size_t line)
{
    fprintf(stderr, "%s:%zu: invalid case file; tests/support/cases.h describes the format\n", path,
            line);
    exit(EXIT_FAILURE);
}

static void read_case_file(case_list *cases, const char *path)
{
    char name[sizeof "2020/16"];
    snprintf(name, sizeof name, "%s", path + strlen(path) - strlen("2020/16.cases"));
    struct puzzle puzzle;
    struct buffer text = {0};
    if (!puzzle_parse(name, &puzzle) || !file_read(path, SIZE_MAX, &text))
        exit_with_format_error(path, 1);

    size_t initial_count = cases->count;
    size_t line_number = 1;
    for (char *rest = text.data, *line; (line = strsep(&rest, "\n")); line_number++) {
        const char *title = skip_prefix(line, "case: ");
        if (title)
            ARRAY_PUSH(cases, (struct test_case){.name = string_format("%s: %s", name, title),
                                                 .puzzle = puzzle});
        else if (*line && *line != '#' &&
                 (cases->count == initial_count ||
                  !parse_case_line(&cases->items[cases->count - 1], line)))
            exit_with_format_error(path, line_number);
    }
    buffer_free(&text);
}

void cases_read(case_list *cases, const char *pattern)
{
    char *relative_pattern =
        string_format("tests/cases/%s%s.cases", pattern, strchr(pattern, '/') ? "" : "/*");
    char *full_pattern = test_get_source_path(relative_pattern);
    glob_t matches;
    if (glob(full_pattern, 0, nullptr, &matches) != 0)
        exit_with_format_error(full_pattern, 0);
    for (size_t i = 0; i < matches.gl_pathc; i++)
        read_case_file(cases, matches.gl_pathv[i]);
    globfree(&matches);
    free(full_pattern);
    free(relative_pattern);
}

void cases_free(case_list *cases)
{
    for (size_t i = 0; i < cases->count; i++) {
        struct test_case *test = &cases->items[i];
        free(test->name);
        parameter_values_free(&test->params);
        free(test->parts[0]);
        free(test->parts[1]);
        free(test->rejected_line);
        free(test->expected_message);
        free(test->expected_grade);
        buffer_free(&test->text);
    }
    free(cases->items);
}
