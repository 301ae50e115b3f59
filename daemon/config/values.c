#include "config/values.h"

#include "base/suggestions.h"
#include "base/units.h"

#include <inttypes.h>
#include <string.h>

constexpr int64_t MAX_DURATION_MS = INT64_C(365) * 24 * 3600 * 1000;

int value_find_key(const struct yaml_tree_node *node, const char *const *keys, size_t key_count,
                   struct config_error *error)
{
    for (size_t i = 0; i < key_count; i++)
        if (strcmp(node->key, keys[i]) == 0)
            return (int)i;
    AUTO_FREE char *hint = suggestions_format_hint(node->key, keys, key_count);
    config_error_set(error, node->line, "unknown key '%.40s'; %s", node->key, hint);
    return -1;
}

bool value_parse_string(const struct yaml_tree_node *node, char **text, struct config_error *error)
{
    if (node->kind == NODE_MAP)
        return config_error_set(
            error, node->line, "%s needs one value; quote a value that contains braces", node->key);
    if (!node->text || !*node->text)
        return config_error_set(error, node->line, "%s needs one value after its colon", node->key);
    string_assign(text, string_copy(node->text));
    return true;
}

bool value_parse_path(const struct yaml_tree_node *node, char **path, struct config_error *error)
{
    return value_parse_string(node, path, error) &&
           (**path != '~' ||
            config_error_set(error, node->line, "~ is not expanded here; write the full path"));
}

bool value_parse_int(const struct yaml_tree_node *node, int64_t min, int64_t max, int64_t *value,
                     struct config_error *error)
{
    if (node->text && units_parse_int(node->text, value) && *value >= min && *value <= max)
        return true;
    if (min == INT64_MIN)
        return config_error_set(error, node->line, "%.40s must be an integer", node->key);
    return config_error_set(error, node->line, "%s must be an integer from %" PRId64 " to %" PRId64,
                            node->key, min, max);
}

bool value_parse_strings(const struct yaml_tree_node *node, string_list *list,
                         struct config_error *error)
{
    if (node->kind == NODE_MAP)
        return config_error_set(error, node->line, "%s must be a list, as in [one, two]",
                                node->key);
    if (node->text)
        ARRAY_PUSH(list, string_copy(node->text));
    for (size_t i = 0; i < node->children.count; i++) {
        const struct yaml_tree_node *item = &node->children.items[i];
        if (!item->text)
            return config_error_set(
                error, item->line,
                "each item of %s must be a string; put it in quotes, as in \"{input}\"", node->key);
        ARRAY_PUSH(list, string_copy(item->text));
    }
    return true;
}

size_t value_get_item_line(const struct yaml_tree_node *node, size_t index)
{
    return node->kind == NODE_LIST ? node->children.items[index].line : node->line;
}

/* Sets `*value` to 0, and returns whether `node` is "none" and `allow_none` is set. */
static bool parse_none(const struct yaml_tree_node *node, bool allow_none, int64_t *value)
{
    *value = 0;
    return allow_none && node->text && strcmp(node->text, "none") == 0;
}

bool value_parse_ms(const struct yaml_tree_node *node, bool allow_none, int64_t *ms,
                    struct config_error *error)
{
    return parse_none(node, allow_none, ms) ||
           (node->text && units_parse_ms(node->text, ms) && *ms <= MAX_DURATION_MS) ||
           config_error_set(error, node->line,
                            "%s must be a duration such as 30s: a positive integer with ms, s, m "
                            "or h, up to one year%s",
                            node->key, allow_none ? "; or none" : "");
}

bool value_parse_bytes(const struct yaml_tree_node *node, bool allow_none, int64_t *bytes,
                       struct config_error *error)
{
    return parse_none(node, allow_none, bytes) ||
           (node->text && units_parse_bytes(node->text, bytes)) ||
           config_error_set(
               error, node->line,
               "%s must be a size such as 16MiB: a positive integer with KiB, MiB or GiB%s",
               node->key, allow_none ? "; or none" : "");
}
