/* Parses typed values from YAML nodes. On failure, each parser sets `error` and returns false. */
#ifndef CONFIG_VALUES_H
#define CONFIG_VALUES_H

#include "base/strings.h"
#include "config/yaml_tree.h"

#include <stdint.h>

/* Returns the index of `node->key` in `keys`. Sets `error` and returns -1 for an unknown key. */
[[nodiscard]] int value_find_key(const struct yaml_tree_node *node, const char *const *keys,
                                 size_t key_count, struct config_error *error);

/* Replaces `*text` with a copy of the nonempty string in `node`. The caller frees the copy. */
[[nodiscard]] bool value_parse_string(const struct yaml_tree_node *node, char **text,
                                      struct config_error *error);

/* Like value_parse_string(), but rejects a leading "~". `*path` is not resolved. */
[[nodiscard]] bool value_parse_path(const struct yaml_tree_node *node, char **path,
                                    struct config_error *error);

/* Parses an integer from `min` to `max` inclusive into `*value`. */
[[nodiscard]] bool value_parse_int(const struct yaml_tree_node *node, int64_t min, int64_t max,
                                   int64_t *value, struct config_error *error);

/* Appends the strings in `node` to `list`. A single string counts as a list of one item. */
[[nodiscard]] bool value_parse_strings(const struct yaml_tree_node *node, string_list *list,
                                       struct config_error *error);

/* Returns the line number of item `index` of a `node` that value_parse_strings() accepted. */
size_t value_get_item_line(const struct yaml_tree_node *node, size_t index);

/* Parses a duration of at most a year into `*ms`. If `allow_none` is set, "none" yields 0. */
[[nodiscard]] bool value_parse_ms(const struct yaml_tree_node *node, bool allow_none, int64_t *ms,
                                  struct config_error *error);

/* Parses a size such as "16MiB" into `*bytes`. If `allow_none` is set, "none" yields 0. */
[[nodiscard]] bool value_parse_bytes(const struct yaml_tree_node *node, bool allow_none,
                                     int64_t *bytes, struct config_error *error);

#endif
