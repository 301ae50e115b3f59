/*
 * The config's `inputs` key: glob patterns that select input files and identify their puzzles. All
 * paths are relative to the inbox.
 */
#ifndef CONFIG_INPUT_PATTERNS_H
#define CONFIG_INPUT_PATTERNS_H

#include "base/regex.h"
#include "config/placeholders.h"
#include "config/yaml_tree.h"

struct input_pattern {
    char *text;
    struct regex *regex;
    ARRAY(const struct placeholder *) groups; /* the placeholder of each capture group */
};

typedef ARRAY(struct input_pattern) input_patterns;

/* Compiles the strings in `list` into `patterns`. Returns false and sets `error` on failure. */
[[nodiscard]] bool input_patterns_parse(input_patterns *patterns, const struct yaml_tree_node *list,
                                        struct config_error *error);
void input_patterns_free(input_patterns *patterns);

/*
 * Returns the first pattern that matches `path`, or nullptr. Sets `*puzzle` to the year and day
 * that the pattern captures, with 0 for a value that is not captured.
 */
const struct input_pattern *input_patterns_match(const input_patterns *patterns, const char *path,
                                                 struct puzzle *puzzle);

/* Returns whether a file below `directory` could match one of `patterns`. */
bool input_patterns_may_match_below(const input_patterns *patterns, const char *directory);

/* Returns whether one of `patterns` has a directory component that is exactly `name`. */
bool input_patterns_have_literal_directory(const input_patterns *patterns, const char *name);

/* Returns whether the last component of `pattern` has no wildcard. */
bool input_pattern_has_literal_basename(const struct input_pattern *pattern);

#endif
