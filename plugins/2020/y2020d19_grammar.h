/* The rules, numbered again from 0 without gaps. */
#ifndef Y2020D19_GRAMMAR_H
#define Y2020D19_GRAMMAR_H

#include "kit/kit.h"

/* The rules that the puzzle names come first, whether or not the input has them. */
enum { RULE_0, RULE_8, RULE_11, RULE_31, RULE_42 };

/* Follows each alternative in a rule's body. */
constexpr uint32_t END = UINT32_MAX;

struct rule {
    const uint32_t *body; /* rules and ENDs; no alternative is empty */
    uint32_t length;      /* 0 for a letter */
    char letter;          /* or 0 */
};

struct grammar {
    struct rule *rules;
    size_t count;
};

/* Reads the rules and the blank line after them. Rules 8 and 11 come back without their loops. */
struct grammar parse_grammar(struct kit_scanner *scan);

/* Whether rules 0, 8 and 11 are as in the official inputs: 8 11, 42, and 42 31. */
bool has_usual_top(const struct grammar *grammar);

bool has_rules_to_loop(const struct grammar *grammar);

/* Gives rules 8 and 11 the loops of part 2. */
void add_loops(struct grammar *grammar);

#endif
