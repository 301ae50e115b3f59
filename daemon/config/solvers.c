#include "config/solvers.h"

#include "base/strings.h"
#include "config/command_keys.h"
#include "config/values.h"

/* KEY_DEPENDS and the keys after it apply only to commands. */
enum solver_key {
    KEY_PLUGIN,
    KEY_COMMAND,
    KEY_NAME,
    KEY_PARAMS,
    KEY_TIMEOUT,
    KEY_MEMORY,
    KEY_DEPENDS,
    KEY_PUZZLE,
    KEY_CWD,
    KEY_ENV,
    KEY_INPUT,
    KEY_ANSWERS,
    KEY_COUNT
};

static const char *const keys[] = {"plugin",  "command", "name", "params", "timeout", "memory",
                                   "depends", "puzzle",  "cwd",  "env",    "input",   "answers"};

static bool parse_params(parameter_values *params, const struct yaml_tree_node *map,
                         struct config_error *error)
{
    if (map->kind != NODE_MAP && map->kind != NODE_EMPTY)
        return config_error_set(error, map->line, "params must be a map, as in {cups: 1000}");
    for (size_t i = 0; i < map->children.count; i++) {
        const struct yaml_tree_node *node = &map->children.items[i];
        int64_t value;
        if (!value_parse_int(node, INT64_MIN, INT64_MAX, &value, error))
            return false;
        parameter_values_set(params, node->key, value, node->line);
    }
    return true;
}

static bool parse_key(struct solver_entry *solver, enum solver_key key,
                      const struct yaml_tree_node *node, struct config_error *error)
{
    switch (key) {
    case KEY_PLUGIN:
        return value_parse_string(node, &solver->plugin, error);
    case KEY_COMMAND:
        if (node->kind != NODE_LIST || node->children.count == 0)
            return config_error_set(
                error, node->line,
                "command must be a list of arguments, as in [python3, day22.py]");
        return value_parse_strings(node, &solver->command, error);
    case KEY_DEPENDS:
        return value_parse_strings(node, &solver->depends, error);
    case KEY_PUZZLE:
        return command_parse_puzzles(solver, node, error);
    case KEY_CWD:
        return command_parse_cwd(solver, node, error);
    case KEY_ENV:
        return command_parse_variables(solver, node, error);
    case KEY_INPUT:
        return command_parse_input(solver, node, error);
    case KEY_ANSWERS:
        return command_parse_answers(solver, node, error);
    case KEY_NAME:
        return value_parse_string(node, &solver->name, error);
    case KEY_PARAMS:
        return parse_params(&solver->params, node, error);
    case KEY_TIMEOUT:
        return value_parse_ms(node, true, &solver->limits.timeout_ms, error);
    case KEY_MEMORY:
        return value_parse_bytes(node, true, &solver->limits.memory_bytes, error);
    default:
        return false;
    }
}

/* Returns a static error message if `solver` has missing or conflicting keys, or else nullptr. */
static const char *validate_key_combination(const struct solver_entry *solver)
{
    bool is_command = solver->command.count > 0;
    if (is_command == (solver->plugin != nullptr))
        return "a solver needs either plugin or command, as in '- plugin: ./mine.so'";
    if (is_command && solver->puzzles.count == 0 && !command_get_file_placeholders(solver))
        return "a command needs its puzzle, as in 'puzzle: 2020/22' or 'puzzle: 2020', or else a "
               "path with placeholders, as in \"{year}/{dd}.py\"";
    if (is_command && solver->params.count > 0)
        return "a command has no params; pass them as arguments";
    if (!is_command && solver->puzzles.count > 0)
        return "a plugin declares its own puzzle; remove the 'puzzle' key";
    if (!is_command && solver->depends.count > 0)
        return "a plugin depends only on its file and the libraries that it loads; remove the "
               "'depends' key";
    return nullptr;
}

static bool parse_entry(struct solver_entry *solver, const struct yaml_tree_node *item,
                        struct config_error *error)
{
    const struct yaml_tree_node *key_nodes[KEY_COUNT] = {0};
    for (size_t i = 0; item->kind == NODE_MAP && i < item->children.count; i++) {
        const struct yaml_tree_node *node = &item->children.items[i];
        int key = value_find_key(node, keys, LENGTH(keys), error);
        if (key < 0 || !parse_key(solver, (enum solver_key)key, node, error))
            return false;
        key_nodes[key] = node;
    }
    if (!solver->plugin &&
        !command_check_placeholders(solver, key_nodes[KEY_COMMAND], key_nodes[KEY_DEPENDS], error))
        return false;
    const char *error_message = validate_key_combination(solver);
    if (error_message)
        return config_error_set(error, item->line, "%s", error_message);
    for (enum solver_key key = KEY_CWD; solver->plugin && key < KEY_COUNT; key++)
        if (key_nodes[key])
            return config_error_set(error, key_nodes[key]->line,
                                    "%s is valid only for a command; remove it", keys[key]);
    return true;
}

bool config_parse_solvers(solver_entry_list *entries, const struct yaml_tree_node *list,
                          struct config_error *error)
{
    if (list->kind != NODE_LIST)
        return config_error_set(
            error, list->line,
            "solvers must be a list of items such as '- plugin: \"y*.so\"', or []");
    for (size_t i = 0; i < list->children.count; i++) {
        const struct yaml_tree_node *item = &list->children.items[i];
        if (!parse_entry(solver_entries_add(entries, item->line), item, error))
            return false;
    }
    return true;
}

/*
 * Adds `puzzle` to `solver->puzzles`. Year 0 adds every year and day 0 matches every day, so that
 * the command applies to whichever puzzle a file is identified as.
 */
static void add_matching_puzzles(struct solver_entry *solver, struct puzzle puzzle)
{
    for (unsigned year = FIRST_YEAR; year <= LAST_YEAR; year++)
        if (!puzzle.year || year == puzzle.year)
            ARRAY_PUSH(&solver->puzzles, (struct puzzle){year, puzzle.day});
}

char *config_use_command(solver_entry_list *entries, const struct inline_command *command)
{
    solver_entries_clear(entries);
    struct solver_entry *solver = solver_entries_add(entries, 0);
    for (size_t i = 0; i < command->argument_count; i++)
        ARRAY_PUSH(&solver->command, string_copy(command->arguments[i]));
    add_matching_puzzles(solver, command->puzzle);

    struct config_error error = {0};
    [[gnu::cleanup(yaml_tree_free)]] struct yaml_tree_node answers = {0};
    [[gnu::cleanup(yaml_tree_free)]] struct yaml_tree_node input = {
        NODE_TEXT, .key = string_copy("input"), string_copy(command->input)};
    bool valid = (!command->answers ||
                  (yaml_tree_parse(command->answers, strlen(command->answers), &answers, &error) &&
                   command_parse_answers(solver, &answers, &error))) &&
                 (!command->input || command_parse_input(solver, &input, &error)) &&
                 command_check_placeholders(solver, &(struct yaml_tree_node){0}, nullptr, &error);
    return valid ? nullptr : error.message;
}
