/* The rule for extracting a command's answers from its output: the config key `answers`. */
#ifndef MODEL_ANSWER_RULE_H
#define MODEL_ANSWER_RULE_H

#include "base/memory.h"
#include "base/strings.h"
#include "model/puzzle.h"

enum answer_style { ANSWERS_LABELS, ANSWERS_LINES, ANSWERS_PATTERNS };

/* A zero-initialized `struct answer_rule` is the default rule. */
struct answer_rule {
    enum answer_style style;
    char *patterns[MAX_PARTS]; /* each a valid regex with a capture group, or nullptr */
};

static inline struct answer_rule answer_rule_copy(const struct answer_rule *rule)
{
    return (struct answer_rule){rule->style,
                                {string_copy(rule->patterns[0]), string_copy(rule->patterns[1])}};
}

static inline void answer_rule_free(struct answer_rule *rule)
{
    free(rule->patterns[0]);
    free(rule->patterns[1]);
}

#endif
