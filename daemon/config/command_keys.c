#include "config/command_keys.h"

#include "base/path.h"
#include "base/regex.h"
#include "base/strings.h"
#include "config/command_arguments.h"
#include "config/placeholders.h"
#include "config/values.h"

bool command_parse_puzzles(struct solver_entry *solver, const struct yaml_tree_node *node,
                           struct config_error *error)
{
    const struct yaml_tree_node *items = node->kind == NODE_LIST ? node->children.items : node;
    size_t count = node->kind == NODE_LIST ? node->children.count : 1;
    struct puzzle puzzle = {0};
    size_t parsed_count = 0;
    for (; parsed_count < count && items[parsed_count].text &&
           puzzle_parse(items[parsed_count].text, &puzzle);
         parsed_count++)
        ARRAY_PUSH(&solver->puzzles, puzzle);
    return (parsed_count == count && count > 0) ||
           config_error_set(
               error, count > 0 ? items[parsed_count].line : node->line,
               "puzzle must be YEAR/DAY, as in 2020/22, or a year, or a list of these");
}

bool command_parse_variables(struct solver_entry *solver, const struct yaml_tree_node *node,
                             struct config_error *error)
{
    if (node->kind != NODE_MAP && node->kind != NODE_EMPTY)
        return config_error_set(error, node->line, "env must be a map, as in {PYTHONPATH: lib}");
    for (size_t i = 0; i < node->children.count; i++) {
        const struct yaml_tree_node *variable = &node->children.items[i];
        if (!*variable->key || strchr(variable->key, '='))
            return config_error_set(error, variable->line, "write a variable as 'NAME: value'");
        if (!variable->text && variable->kind != NODE_EMPTY)
            return config_error_set(
                error, variable->line,
                "%.40s needs one value after its colon; for an empty one write \"\"",
                variable->key);
        ARRAY_PUSH(&solver->variables, variable->text
                                           ? string_format("%s=%s", variable->key, variable->text)
                                           : string_copy(variable->key));
    }
    return true;
}

static bool parse_answer_pattern(struct answer_rule *rule, const struct yaml_tree_node *node,
                                 struct config_error *error)
{
    static const char *const keys[MAX_PARTS] = {"part1", "part2"};
    int part = value_find_key(node, keys, LENGTH(keys), error);
    if (part < 0 || !value_parse_string(node, &rule->patterns[part], error))
        return false;
    AUTO_FREE char *error_message = nullptr;
    struct regex *regex = regex_compile(node->text, &error_message);
    if (!regex)
        config_error_set(error, node->line, "%s is not a valid regular expression: %s", node->key,
                         error_message);
    else if (regex_get_group_count(regex) == 0)
        config_error_set(error, node->line,
                         "%s needs a capture group around the answer, as in 'Total: (\\d+)'",
                         node->key);
    regex_free(regex);
    return !error->message;
}

bool command_parse_answers(struct solver_entry *solver, const struct yaml_tree_node *node,
                           struct config_error *error)
{
    if (node->kind == NODE_MAP && node->children.count > 0) {
        solver->answers.style = ANSWERS_PATTERNS;
        for (size_t i = 0; i < node->children.count; i++)
            if (!parse_answer_pattern(&solver->answers, &node->children.items[i], error))
                return false;
        return true;
    }
    bool is_lines_style = node->text && strcmp(node->text, "lines") == 0;
    solver->answers.style = is_lines_style ? ANSWERS_LINES : ANSWERS_LABELS;
    return is_lines_style || (node->text && strcmp(node->text, "labels") == 0) ||
           config_error_set(error, node->line,
                            "answers must be labels, lines or {part1: REGEX, part2: REGEX}");
}

static bool check_placeholders(const char *text, enum text_kind kind, size_t line,
                               struct config_error *error)
{
    AUTO_FREE char *error_message = placeholders_validate(text, kind);
    if (error_message)
        config_error_set(error, line, "%s", error_message);
    return !error->message;
}

bool command_parse_cwd(struct solver_entry *solver, const struct yaml_tree_node *node,
                       struct config_error *error)
{
    return value_parse_path(node, &solver->cwd, error) &&
           check_placeholders(solver->cwd, TEXT_PATH, node->line, error);
}

bool command_parse_input(struct solver_entry *solver, const struct yaml_tree_node *node,
                         struct config_error *error)
{
    if (!value_parse_path(node, &solver->input, error))
        return false;
    const char *name = path_get_basename(solver->input);
    if (*solver->input == '/' || path_has_wildcards(solver->input) || !name[strspn(name, ".")])
        return config_error_set(error, node->line,
                                "input must be the relative path of one file, as in input.txt");
    return check_placeholders(solver->input, TEXT_PATH, node->line, error);
}

bool command_check_placeholders(const struct solver_entry *solver,
                                const struct yaml_tree_node *command,
                                const struct yaml_tree_node *depends, struct config_error *error)
{
    const string_list *arguments = &solver->command;
    for (size_t i = 0; i < arguments->count; i++)
        check_placeholders(arguments->items[i],
                           argument_is_code(arguments, i) ? TEXT_CODE : TEXT_ARGUMENT,
                           value_get_item_line(command, i), error);
    for (size_t i = 0; i < solver->depends.count; i++)
        check_placeholders(solver->depends.items[i], TEXT_PATH, value_get_item_line(depends, i),
                           error);
    return !error->message;
}

unsigned command_get_file_placeholders(const struct solver_entry *solver)
{
    unsigned placeholder_mask = solver->cwd ? placeholders_detect(solver->cwd) : 0;
    for (size_t i = 0; i < solver->command.count; i++)
        if (argument_is_puzzle_path(&solver->command, i))
            placeholder_mask |= placeholders_detect(solver->command.items[i]);
    return placeholder_mask;
}
