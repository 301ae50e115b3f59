/*
 * 2021 day 14, Extended Polymerization.
 *
 * What grows between two neighbours depends on them alone, so it is enough to count each kind of
 * pair. A step at most doubles the length, which keeps all counts well within 128 bits.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { ELEMENTS = 26, STEPS1 = 10, STEPS2 = 40 };

struct rule {
    uint8_t left;
    uint8_t right;
    uint8_t middle;
    kit_int128 uses; /* in the present step */
};

typedef KIT_ARRAY(struct rule) rule_list;

struct polymer {
    kit_int128 elements[ELEMENTS];
    kit_int128 pairs[ELEMENTS][ELEMENTS];
};

static void parse_template(struct kit_scanner *scan, struct polymer *polymer)
{
    struct kit_span line = kit_parse_line(scan, "A-Z", "a capital");
    for (size_t i = 0; i < line.length; i++) {
        polymer->elements[line.start[i] - 'A']++;
        if (i > 0)
            polymer->pairs[line.start[i - 1] - 'A'][line.start[i] - 'A']++;
    }
}

static uint8_t parse_element(struct kit_scanner *scan)
{
    if (*scan->cursor < 'A' || *scan->cursor > 'Z')
        kit_reject_unexpected(scan->run, scan->cursor, "a capital");
    return (uint8_t)(*scan->cursor++ - 'A');
}

static rule_list parse_rules(struct kit_scanner *scan)
{
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line and the rules");
    rule_list rules = {0};
    bool has_rule[ELEMENTS][ELEMENTS] = {0};
    for (; kit_has_input(scan); kit_expect_literal(scan, "\n")) {
        const char *start = scan->cursor;
        struct rule rule = {.left = parse_element(scan)};
        rule.right = parse_element(scan);
        kit_expect_literal(scan, " -> ");
        rule.middle = parse_element(scan);
        if (has_rule[rule.left][rule.right])
            kit_reject_input(scan->run, start, "this pair already has a rule");
        has_rule[rule.left][rule.right] = true;
        KIT_PUSH(scan->run, &rules, rule);
    }
    return rules;
}

static void grow(struct polymer *polymer, const rule_list *rules, int steps)
{
    struct rule *end = rules->items + rules->count;
    for (; steps > 0; steps--) {
        for (struct rule *rule = rules->items; rule < end; rule++) {
            rule->uses = polymer->pairs[rule->left][rule->right];
            polymer->pairs[rule->left][rule->right] = 0;
        }
        for (const struct rule *rule = rules->items; rule < end; rule++) {
            polymer->pairs[rule->left][rule->middle] += rule->uses;
            polymer->pairs[rule->middle][rule->right] += rule->uses;
            polymer->elements[rule->middle] += rule->uses;
        }
    }
}

/* From the most common element to the least common one that occurs. */
static kit_int128 spread(const struct polymer *polymer)
{
    kit_int128 most = 0;
    for (size_t i = 0; i < ELEMENTS; i++)
        most = KIT_MAX(most, polymer->elements[i]);
    kit_int128 least = most;
    for (size_t i = 0; i < ELEMENTS; i++)
        if (polymer->elements[i] > 0)
            least = KIT_MIN(least, polymer->elements[i]);
    return most - least;
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct polymer polymer = {0};
    parse_template(&scan, &polymer);
    rule_list rules = parse_rules(&scan);
    grow(&polymer, &rules, STEPS1);
    kit_answer_int128(run, 1, spread(&polymer));
    grow(&polymer, &rules, STEPS2 - STEPS1);
    kit_answer_int128(run, 2, spread(&polymer));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[A-Z]\n\n%[A-Z] -> %[A-Z]\n"},
};

KIT_PUZZLE(.year = 2021, .day = 14, .parts = 2, .title = "Extended Polymerization")
