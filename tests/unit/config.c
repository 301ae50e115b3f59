/* Tests the config parser: the values that it accepts, and its message for each kind of error. */
#include "config/config.h"
#include "base/buffer.h"
#include "base/file.h"
#include "support/test.h"

#include <string.h>

static struct config *parse_valid_config(const char *text)
{
    char *error_message = nullptr;
    struct config *config = config_parse("/etc/x/c.yaml", text, strlen(text), &error_message);
    if (!config)
        FAIL("%s", error_message);
    return config;
}

static void expect_parse_error(const char *text, const char *expected_substring)
{
    char *error_message = nullptr;
    assert_null(config_parse("/c.yaml", text, strlen(text), &error_message));
    assert_contains(error_message, expected_substring);
    free(error_message);
}

static void test_empty_file_uses_defaults(void **)
{
    struct config *config = parse_valid_config("# nothing\n");
    assert_null(config->inbox);
    assert_int_equal(config->year, 0);
    assert_int_equal(config->rescan_ms, 30000);
    assert_int_equal(config->max_input, 16 << 20);
    assert_int_equal(config->limits.timeout_ms, 30000);
    assert_int_equal(config->limits.memory_bytes, INT64_C(2) << 30);
    assert_int_equal(config->solvers.count, 1);
    assert_string_equal(config->solvers.items[0].plugin, "y*.so");
    config_release(config);
}

static void test_parses_values_of_keys(void **)
{
    struct config *config =
        parse_valid_config("inbox: ../in\ndatabase: /d/a.db\nyear: 2020\n"
                           "ignore: [\"*.bak\", old]\nrescan: 2m\nmax_input: 1KiB\n"
                           "timeout: none\nmemory: 3MiB\nworkers: 08\n"
                           "solvers:\n"
                           "  - {plugin: a.so, name: n, params: {b: -1, a: 2}, timeout: 1h}\n"
                           "  - command: [r, \"{input}\"]\n"
                           "    depends: lib/*.R\n"
                           "    puzzle: 2020/02\n"
                           "    memory: none\n");
    assert_string_equal(config->inbox, "/etc/in");
    assert_string_equal(config->database, "/d/a.db");
    assert_int_equal(config->year, 2020);
    assert_string_equal(config->ignore.items[1], "old");
    assert_int_equal(config->rescan_ms, 120'000);
    assert_int_equal(config->max_input, 1024);
    assert_int_equal(config->limits.timeout_ms, 0);
    assert_int_equal(config->limits.memory_bytes, 3 << 20);
    assert_int_equal(config->worker_count, 8);

    assert_int_equal(config->solvers.count, 2);
    const struct solver_entry *plugin = &config->solvers.items[0];
    assert_string_equal(plugin->params.items[0].name, "a");
    assert_int_equal(plugin->params.items[1].value, -1);
    assert_int_equal(plugin->limits.timeout_ms, 3'600'000);
    assert_int_equal(plugin->limits.memory_bytes, LIMIT_UNSET);
    const struct solver_entry *command = plugin + 1;
    assert_string_equal(command->command.items[1], "{input}");
    assert_string_equal(command->depends.items[0], "lib/*.R");
    assert_int_equal(command->puzzles.items[0].day, 2);
    assert_int_equal(command->limits.memory_bytes, 0);
    config_release(config);
}

static void test_errors_report_line_and_fix(void **)
{
    static const char *const cases[][2] = {
        {"year: 2020\nwrokers: 2\n", "/c.yaml:2: unknown key 'wrokers'; did you mean 'workers'?"},
        {"colour: red\n", ":1: unknown key 'colour'; expected one of: inbox, database"},
        {"year: 2020\n\nyear: 2022\n", ":3: duplicate key 'year'; remove it here or on line 1"},
        {"workers: 5x\n", ":1: workers must be an integer from 1 to"},
        {"workers: 0\n", ":1: workers must be an integer from 1 to"},
        {"year: 20\n", ":1: year must be an integer from 2015"},
        {"timeout: 30\n", ":1: timeout must be a duration such as 30s"},
        {"timeout: 99999999999999999h\n", ":1: timeout must be a duration"},
        {"rescan: none\n", ":1: rescan must be a duration"},
        {"memory: 2GB\n", "KiB, MiB or GiB; or none"},
        {"max_input: 1GiB\n", ":1: max_input can be 512MiB at most"},
        {"inbox:\n", ":1: inbox needs one value"},
        {"inbox: ~/aoc\n", ":1: ~ is not expanded"},
        {"inbox: \"a\\0b\"\n", ":1: a value contains a NUL"},
        {"solvers:\n\t- plugin: a.so\n", ":2: YAML does not allow tabs"},
        {"```yaml\nyear: 2020\n```\n", ":1: this looks like Markdown"},
        {"# pasted\nyear:\u00A02020\nworkers: 2\n", ":2: a no-break space follows the colon"},
        {"solvers:\n  - plugin: *.so\n", ":2: a value that starts with * needs quotes"},
        {"ignore: &a [*a]\n", ":1: aliases are not supported"},
        {"year: 2020\n---\nyear: 2022\n", ":2: only one YAML document is allowed"},
        {"year: 2020\nignore: [a\n", "this is not valid YAML"},
        {"year: 2020\ninbox: \xFF\n", ":2: this is not valid YAML"},
        {"- a\n", ":1: expected lines of the form 'key: value'"},
        {"[a]: b\n", ":1: a key must be a string"},
        {"solvers: a.so\n", ":1: solvers must be a list"},
        {"solvers:\n  - a.so\n", ":2: a solver needs either plugin or command"},
        {"solvers:\n  - command: python3 a.py\n", ":2: command must be a list of arguments"},
        {"solvers:\n  - command: [a, {input}]\n", ":2: each item of command must be a string"},
        {"solvers:\n  - command: [a]\n", ":2: a command needs its puzzle"},
        {"solvers:\n  - {command: [a], puzzle: 2020/26}\n", ":2: puzzle must be YEAR/DAY"},
        {"solvers:\n  - {plugin: a.so, puzzle: 2020/1}\n", ":2: a plugin declares its own puzzle"},
        {"solvers:\n  - command: [a, \"{year}\", \"{day}\"]\n", ":2: a command needs its puzzle"},
        {"solvers:\n  - command: [a]\n    puzzle:\n    - 2020\n    - 7\n", ":5: puzzle must be"},
        {"solvers:\n  - command:\n    - a\n    - \"{yaer}/x\"\n",
         ":4: unknown placeholder {yaer}; did you mean '{year}'?"},
        {"solvers:\n  - command: [sh, -c, \"a {dya}\"]\n", ":2: unknown placeholder {dya}"},
        {"solvers:\n  - command: [a, \"{day:02}.py\"]\n", "for two digits, write {dd}"},
        {"solvers:\n  - command: [a, {year}/{dd}.py]\n",
         ":2: a value with a placeholder needs quotes"},
        {"solvers:\n  - command: [a]\n    cwd: {year}\n",
         ":3: cwd needs one value; quote a value that contains braces"},
        {"solvers:\n  - command: [a]\n    cwd: \"{year/x\"\n",
         ":3: {year} needs its closing brace"},
        {"solvers:\n  - command: [\"{day}.sh\"]\n    depends: [\"*.{c,h}\"]\n",
         ":3: unknown placeholder {c,h}"},
        {"solvers:\n  - command: [a]\n    input: \"{input}\"\n", ":3: unknown placeholder {input}"},
        {"solvers:\n  - command: [a]\n    input: /tmp/in\n", ":3: input must be the relative path"},
        {"solvers:\n  - command: [a]\n    env: [A=1]\n", ":3: env must be a map"},
        {"solvers:\n  - command: [a]\n    env: {A=1}\n", ":3: write a variable as 'NAME: value'"},
        {"solvers:\n  - command: [a]\n    answers: line\n", ":3: answers must be labels, lines or"},
        {"solvers:\n  - answers:\n      part1: (a)\n      part2: (a\n",
         ":4: part2 is not a valid regular expression: missing closing"},
        {"solvers:\n  - answers: {part1: '\\d+'}\n", ":2: part1 needs a capture group"},
        {"solvers:\n  - answers: {part1: \"(\\d+)\"}\n",
         ":2: this is not valid YAML: put a string with backslashes in single quotes"},
        {"solvers:\n  - answers: {part3: (a)}\n", ":2: unknown key 'part3'"},
        {"solvers:\n  - plugin: a.so\n    cwd: x\n", ":3: cwd is valid only for a command"},
        {"inputs: []\n", ":1: inputs needs 1 to 64 patterns"},
        {"inputs:\n  - a\n  - \"{days}.txt\"\n",
         ":3: the pattern '{days}.txt': unknown placeholder"},
        {"inputs: [\"a**/b\"]\n", ":1: the pattern 'a**/b': ** must be an entire path component"},
        {"inputs: [\"a[0-9\"]\n", "its [ is never closed"},
        {"inputs: [\"a[9-0]\"]\n", "is not a valid character class"},
        {"inputs: [../a]\n", "it must be a relative path within the inbox"},
        {"inputs: [inputs/]\n", "it must end with a file name or with *"},
        {"solvers:\n  - plugin: a.so\n    params: {n: 1e6}\n", ":3: n must be an integer"},
    };
    for (size_t i = 0; i < LENGTH(cases); i++)
        expect_parse_error(cases[i][0], cases[i][1]);
}

static void test_rejects_deep_nesting(void **)
{
    enum { DEPTH = 500'000 };
    struct buffer text = {0};
    buffer_append_string(&text, "ignore: ");
    memset(buffer_reserve(&text, DEPTH), '[', DEPTH);
    buffer_extend(&text, DEPTH);
    expect_parse_error(text.data, ":1: nested deeper than 16 levels");
    buffer_free(&text);
}

/* With its '#key:' lines uncommented, conf/adventd.yaml must have the default values. */
static void test_shipped_config_documents_defaults(void **)
{
    char *path = test_get_source_path("conf/adventd.yaml");
    struct buffer text = {0};
    assert_true(file_read(path, SIZE_MAX, &text));
    static const char *const keys[] = {"\n#ignore:", "\n#rescan:",  "\n#max_input:", "\n#timeout:",
                                       "\n#memory:", "\n#workers:", "\n#year:"};
    for (size_t i = 0; i < LENGTH(keys); i++) {
        char *key = strstr(text.data, keys[i]);
        assert_non_null(key);
        key[1] = '\n';
    }

    struct config *shipped = parse_valid_config(text.data);
    struct config *defaults = config_create_default();
    assert_int_equal(shipped->ignore.count, 0);
    assert_int_equal(shipped->rescan_ms, defaults->rescan_ms);
    assert_int_equal(shipped->max_input, defaults->max_input);
    assert_memory_equal(&shipped->limits, &defaults->limits, sizeof shipped->limits);
    assert_int_equal(shipped->solvers.count, 1);
    assert_string_equal(shipped->solvers.items[0].plugin, defaults->solvers.items[0].plugin);
    config_release(defaults);
    config_release(shipped);
    buffer_free(&text);
    free(path);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(test_empty_file_uses_defaults),
        cmocka_unit_test(test_parses_values_of_keys),
        cmocka_unit_test(test_errors_report_line_and_fix),
        cmocka_unit_test(test_rejects_deep_nesting),
        cmocka_unit_test(test_shipped_config_documents_defaults),
    };
    return cmocka_run_group_tests(tests, nullptr, nullptr);
}
