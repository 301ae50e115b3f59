#include "adventctl/cli/command.h"
#include "adventctl/output/json.h"
#include "adventctl/output/table.h"
#include "adventctl/session/database_reader.h"
#include "base/exit.h"
#include "base/log.h"
#include "base/strings.h"
#include "base/units.h"
#include "runner/runtime.h"
#include "store/apply/preview.h"

#include <errno.h>
#include <unistd.h>

static json_int_t get_integer_member(const json_t *object, const char *key)
{
    return json_integer_value(json_object_get(object, key));
}

static void append_parameter_description(struct buffer *out, const json_t *parameter,
                                         const json_t *values)
{
    const char *name = json_string_value(json_object_get(parameter, "name"));
    const char *help = json_string_value(json_object_get(parameter, "help"));
    bool is_set = json_object_get(values, name) != nullptr;
    json_int_t default_value = get_integer_member(parameter, "default");
    buffer_append_format(out, "%s=%lld", name,
                         is_set ? get_integer_member(values, name) : default_value);
    if (help && *help)
        buffer_append_format(out, ": %s", help);
    buffer_append_format(out, " (%lld to %lld", get_integer_member(parameter, "min"),
                         get_integer_member(parameter, "max"));
    if (is_set)
        buffer_append_format(out, ", by default %lld", default_value);
    buffer_append_string(out, ")\n");
}

static void add_parameter_note(struct table *table, const struct solver_row *row)
{
    json_t *parameters = json_loads(row->parameters, 0, nullptr);
    json_t *values = json_loads(row->params, 0, nullptr);
    [[gnu::cleanup(buffer_free)]] struct buffer lines = {};
    for (size_t i = 0; i < json_array_size(parameters); i++)
        append_parameter_description(&lines, json_array_get(parameters, i), values);
    table_add_note(table, lines.data);
    json_decref(values);
    json_decref(parameters);
}

static void print_solvers_json(struct cursor rows, struct output *out)
{
    for (struct solver_row row; cursor_read_solver(&rows, &row);)
        output_print_json(out, encode_json_solver(&row));
}

static void print_solvers_table(struct cursor rows, struct output *out)
{
    struct table table = {{"PUZZLE", "SOLVER", "TITLE", "BUILD", ">TIMEOUT", ">MEMORY", "FROM"}};
    for (struct solver_row row; cursor_read_solver(&rows, &row);) {
        struct limits limits = row.limits;
        table_add_row(&table);
        table_add_puzzle(&table, row.puzzle);
        table_add_text(&table, STYLE_BOLD, row.name);
        table_add_text(&table, STYLE_PLAIN, row.title);
        table_add_build(&table, row.build);
        table_add_text(&table, STYLE_PLAIN,
                       limits.timeout_ms ? units_format_ms(limits.timeout_ms).text : "none");
        table_add_text(&table, STYLE_PLAIN,
                       limits.memory_bytes ? units_format_bytes(limits.memory_bytes).text : "none");
        table_add_text(&table, STYLE_PLAIN, row.origin);
        add_parameter_note(&table, &row);
    }
    if (!table_print(&table, out))
        output_print_lines(out, STYLE_PLAIN, "", "No solvers.");
}

static void print_solvers(struct database_reader *reader, const struct options *options,
                          struct output *out)
{
    (options->values[OPTION_JSON] ? print_solvers_json : print_solvers_table)(
        query_solvers(&reader->db, options->puzzle), out);

    struct cursor problems = query_problems(&reader->db);
    for (struct problem_row row; cursor_read_problem(&problems, &row);)
        log_write(LOG_WARNING, "%s", row.message);
    [[gnu::cleanup(string_list_free)]] string_list warnings = query_warnings(&reader->db);
    for (size_t i = 0; i < warnings.count; i++)
        log_write(LOG_WARNING, "%s", warnings.items[i]);
}

/*
 * Lists the solvers of `config` through an in-memory database, for a user who has never run the
 * daemon. Returns an exit status.
 */
static int print_configured_solvers(struct config *config, const struct options *options,
                                    struct output *out)
{
    if (!config->inbox)
        config->inbox = string_copy("");
    struct runtime runtime;
    if (!runtime_open(&runtime, config))
        return EXIT_FAILURE;
    struct database_reader preview = {.path = string_copy("in memory")};
    preview_open_database(&preview.db, runtime.catalog);
    runtime_close(&runtime);
    print_solvers(&preview, options, out);
    return database_reader_close(&preview);
}

static int run_solvers(const struct options *options, struct output *out)
{
    if (options->values[OPTION_DATABASE])
        return database_reader_print(options, out, print_solvers);
    struct config *config = options_load_config(options);
    if (!config)
        return EXIT_USAGE;
    bool is_database_missing =
        !config->database || (access(config->database, F_OK) != 0 && errno == ENOENT);
    int status = is_database_missing ? print_configured_solvers(config, options, out)
                                     : database_reader_print(options, out, print_solvers);
    config_release(config);
    return status;
}

const struct command solvers_command = {
    .name = "solvers",
    .synopsis = "",
    .accepted_options = DATABASE_OPTIONS | OPTION_BIT(JSON),
    .summary = "list the solvers with their parameters and limits",
    .details = "Lists the solvers that the daemon last loaded, with their parameters and limits.\n"
               "If there is no database yet, it lists the solvers in the config.",
    .examples = "adventctl solvers\n"
                "adventctl solvers --puzzle 2020/23",
    .run = run_solvers,
};
