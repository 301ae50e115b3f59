/*
 * Parses a YAML document into a tree. The parser is stricter than libyaml: it rejects duplicate
 * keys, aliases, NUL characters, a second document, and nesting beyond YAML_TREE_MAX_DEPTH.
 */
#ifndef CONFIG_YAML_TREE_H
#define CONFIG_YAML_TREE_H

#include "base/memory.h"

enum { YAML_TREE_MAX_DEPTH = 16 };

enum node_kind { NODE_EMPTY, NODE_TEXT, NODE_LIST, NODE_MAP };

struct yaml_tree_node {
    enum node_kind kind;
    size_t line;                           /* for a map entry, the line of its key */
    char *key;                             /* set only for a map entry */
    char *text;                            /* set only for NODE_TEXT */
    ARRAY(struct yaml_tree_node) children; /* the items of a list, or the entries of a map */
};

/* The first error found in a config. The owner of the struct frees `message`. */
struct config_error {
    size_t line;
    char *message;
};

/* Stores `line` and the formatted message unless `error` is already set. Always returns false. */
PRINTF_LIKE(3, 4)
bool config_error_set(struct config_error *error, size_t line, const char *format, ...);

/*
 * Parses `text` into `root`. Returns false and sets `error` on failure. The caller frees `root`
 * with yaml_tree_free() in either case.
 */
[[nodiscard]] bool yaml_tree_parse(const char *text, size_t length, struct yaml_tree_node *root,
                                   struct config_error *error);
void yaml_tree_free(struct yaml_tree_node *node);

#endif
