#include "config/config.h"

#include "base/file.h"
#include "base/path.h"
#include "config/solvers.h"
#include "config/values.h"

#include <errno.h>
#include <sched.h>
#include <string.h>

enum { MAX_WORKERS = 256, MAX_INPUT_LIMIT = 512 << 20 };

enum config_key {
    KEY_INBOX,
    KEY_DATABASE,
    KEY_YEAR,
    KEY_INPUTS,
    KEY_IGNORE,
    KEY_RESCAN,
    KEY_MAX_INPUT,
    KEY_TIMEOUT,
    KEY_MEMORY,
    KEY_WORKERS,
    KEY_SOLVERS
};

static const char *const keys[] = {"inbox",     "database", "year",   "inputs",  "ignore", "rescan",
                                   "max_input", "timeout",  "memory", "workers", "solvers"};

static unsigned count_available_cpus(void)
{
    cpu_set_t cpus;
    int count = sched_getaffinity(0, sizeof cpus, &cpus) == 0 ? CPU_COUNT(&cpus) : 1;
    return (unsigned)MIN(count, MAX_WORKERS);
}

struct config *config_create_default(void)
{
    struct config *config = NEW(struct config);
    config->reference_count = 1;
    config->base_directory = path_make_absolute(".");
    config->rescan_ms = 30000;
    config->max_input = 16 << 20;
    config->limits = (struct limits){.timeout_ms = 30000, .memory_bytes = INT64_C(2) << 30};
    config->worker_count = count_available_cpus();
    solver_entries_use_plugin(&config->solvers, "y*.so");
    return config;
}

/* Parses `node` into `*path`, resolved against `config->base_directory`. */
static bool parse_absolute_path(const struct config *config, const struct yaml_tree_node *node,
                                char **path, struct config_error *error)
{
    if (!value_parse_path(node, path, error))
        return false;
    string_assign(path, path_join(config->base_directory, *path));
    string_assign(path, path_make_absolute(*path));
    return true;
}

static bool parse_unsigned(const struct yaml_tree_node *node, unsigned min, unsigned max,
                           unsigned *out, struct config_error *error)
{
    int64_t value;
    if (!value_parse_int(node, min, max, &value, error))
        return false;
    *out = (unsigned)value;
    return true;
}

static bool parse_key(struct config *config, const struct yaml_tree_node *node,
                      struct config_error *error)
{
    switch (value_find_key(node, keys, LENGTH(keys), error)) {
    case KEY_INBOX:
        return parse_absolute_path(config, node, &config->inbox, error);
    case KEY_DATABASE:
        return parse_absolute_path(config, node, &config->database, error);
    case KEY_YEAR:
        return parse_unsigned(node, FIRST_YEAR, LAST_YEAR, &config->year, error);
    case KEY_INPUTS:
        return input_patterns_parse(&config->inputs, node, error);
    case KEY_IGNORE:
        return value_parse_strings(node, &config->ignore, error);
    case KEY_RESCAN:
        return value_parse_ms(node, false, &config->rescan_ms, error);
    case KEY_MAX_INPUT:
        return value_parse_bytes(node, false, &config->max_input, error) &&
               (config->max_input <= MAX_INPUT_LIMIT ||
                config_error_set(error, node->line, "max_input can be 512MiB at most"));
    case KEY_TIMEOUT:
        return value_parse_ms(node, true, &config->limits.timeout_ms, error);
    case KEY_MEMORY:
        return value_parse_bytes(node, true, &config->limits.memory_bytes, error);
    case KEY_WORKERS:
        return parse_unsigned(node, 1, MAX_WORKERS, &config->worker_count, error);
    case KEY_SOLVERS:
        solver_entries_clear(&config->solvers);
        return config_parse_solvers(&config->solvers, node, error);
    default:
        return false;
    }
}

static bool parse_root(struct config *config, const struct yaml_tree_node *root,
                       struct config_error *error)
{
    if (root->kind != NODE_MAP && root->kind != NODE_EMPTY)
        return config_error_set(error, root->line, "expected lines of the form 'key: value'");
    for (size_t i = 0; i < root->children.count; i++)
        if (!parse_key(config, &root->children.items[i], error))
            return false;
    return true;
}

struct config *config_parse(const char *path, const char *text, size_t length, char **error_message)
{
    struct config *config = config_create_default();
    config->file = path_make_absolute(path);
    string_assign(&config->base_directory, path_get_directory(config->file));

    struct yaml_tree_node root;
    struct config_error error = {0};
    if (!yaml_tree_parse(text, length, &root, &error) || !parse_root(config, &root, &error)) {
        *error_message = string_format("%s:%zu: %s", config->file, error.line, error.message);
        config_release(config);
        config = nullptr;
    }
    free(error.message);
    yaml_tree_free(&root);
    return config;
}

struct config *config_read(const char *path, char **error_message)
{
    [[gnu::cleanup(buffer_free)]] struct buffer text = {0};
    if (file_read(path, CONFIG_MAX_SIZE, &text))
        return config_parse(path, text.data, text.length, error_message);
    if (errno == EFBIG)
        *error_message = string_format("%s: a config can be 1 MiB at most", path);
    else
        *error_message = string_format("%s: cannot read the config: %s", path, strerror(errno));
    return nullptr;
}

struct config *config_retain(struct config *config)
{
    config->reference_count++;
    return config;
}

void config_release(struct config *config)
{
    if (!config || --config->reference_count > 0)
        return;
    solver_entries_clear(&config->solvers);
    free(config->solvers.items);
    input_patterns_free(&config->inputs);
    string_list_free(&config->ignore);
    free(config->database);
    free(config->inbox);
    free(config->base_directory);
    free(config->file);
    free(config);
}
