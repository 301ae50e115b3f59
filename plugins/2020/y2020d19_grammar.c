#include "y2020d19_grammar.h"

#include "kit/map.h"

#include <inttypes.h>

static const int64_t named_numbers[] = {
    [RULE_0] = 0, [RULE_8] = 8, [RULE_11] = 11, [RULE_31] = 31, [RULE_42] = 42};

#define RULE_OF(...)                                                                               \
    {(const uint32_t[]){__VA_ARGS__}, KIT_LENGTH(((const uint32_t[]){__VA_ARGS__}))}
static const struct rule usual_0 = RULE_OF(RULE_8, RULE_11, END);
static const struct rule plain_8 = RULE_OF(RULE_42, END);
static const struct rule plain_11 = RULE_OF(RULE_42, RULE_31, END);
static const struct rule looping_8 = RULE_OF(RULE_42, END, RULE_42, RULE_8, END);
static const struct rule looping_11 =
    RULE_OF(RULE_42, RULE_31, END, RULE_42, RULE_11, RULE_31, END);

struct parser {
    struct kit_scanner scan;
    struct grammar grammar;
    struct kit_map indexes; /* from a rule's number to its index plus one */
    const char **mentions;  /* by index: where the number first stands, or nullptr */
    uint32_t *next_symbol;
};

static bool is_defined(const struct rule *rule)
{
    return rule->length > 0 || rule->letter != 0;
}

static bool same_rule(const struct rule *a, const struct rule *b)
{
    return a->letter == b->letter && a->length == b->length &&
           (a->length == 0 || memcmp(a->body, b->body, a->length * sizeof *a->body) == 0);
}

static inline uint32_t index_of(struct parser *parser, int64_t number)
{
    uint64_t *known = kit_map_put(&parser->indexes, (uint64_t)number);
    if (*known == 0) {
        parser->grammar.rules[parser->grammar.count] = (struct rule){0};
        parser->mentions[parser->grammar.count] = nullptr;
        *known = ++parser->grammar.count;
    }
    return (uint32_t)(*known - 1);
}

[[gnu::always_inline]] static inline uint32_t parse_number(struct parser *parser)
{
    const char *at = parser->scan.cursor;
    uint32_t index = index_of(parser, kit_parse_int(&parser->scan, 0, INT64_MAX));
    if (!parser->mentions[index])
        parser->mentions[index] = at;
    return index;
}

static struct rule parse_letter(struct kit_scanner *scan)
{
    char letter = *scan->cursor;
    if (letter < '!' || letter > '~')
        kit_reject_unexpected(scan->run, scan->cursor, "a letter");
    scan->cursor++;
    kit_expect_literal(scan, "\"");
    return (struct rule){.letter = letter};
}

static struct rule parse_alternatives(struct parser *parser)
{
    struct kit_scanner *scan = &parser->scan;
    uint32_t *body = parser->next_symbol;
    do {
        do
            *parser->next_symbol++ = parse_number(parser);
        while (scan->cursor[1] != '|' && kit_accept_literal(scan, " "));
        *parser->next_symbol++ = END;
    } while (kit_accept_literal(scan, " | "));
    return (struct rule){body, (uint32_t)(parser->next_symbol - body)};
}

static void parse_rule(struct parser *parser)
{
    struct kit_scanner *scan = &parser->scan;
    const char *line = scan->cursor;
    if (!kit_is_digit(*line))
        kit_reject_unexpected(scan->run, line,
                              "a rule's number, or a blank line before the messages");
    struct rule *rule = &parser->grammar.rules[parse_number(parser)];
    kit_expect_literal(scan, ": ");
    struct rule given =
        kit_accept_literal(scan, "\"") ? parse_letter(scan) : parse_alternatives(parser);
    if (!given.letter && kit_accept_literal(scan, " |"))
        kit_reject_unexpected(scan->run, scan->cursor, "a space and a number");
    kit_expect_literal(scan, "\n");
    if (is_defined(rule) && !same_rule(rule, &given))
        kit_reject_input(scan->run, line,
                         "this rule was already given, differently; keep one of the two");
    *rule = given;
}

static void check_all_defined(const struct parser *parser)
{
    struct kit_run *run = parser->scan.run;
    const char *first = run->end;
    for (size_t i = 0; i < parser->grammar.count; i++)
        if (!is_defined(&parser->grammar.rules[i]) && parser->mentions[i])
            first = KIT_MIN(first, parser->mentions[i]);
    if (first < run->end) {
        struct kit_scanner scan = {run, first};
        kit_reject_input(run, first, "rule %" PRId64 " is used here but never defined",
                         kit_parse_int(&scan, 0, INT64_MAX));
    }
    if (!is_defined(&parser->grammar.rules[RULE_0]))
        kit_reject_input(run, nullptr, "there is no rule 0 to match the messages against");
}

static void remove_loops(const struct kit_run *run, struct rule *rules)
{
    bool loops_8 = same_rule(&rules[RULE_8], &looping_8);
    bool loops_11 = same_rule(&rules[RULE_11], &looping_11);
    if (loops_8)
        rules[RULE_8] = plain_8;
    if (loops_11)
        rules[RULE_11] = plain_11;
    if (loops_8 && loops_11)
        kit_add_note(run, "rules 8 and 11 already loop; part 1 uses '8: 42' and '11: 42 31'");
    else if (loops_8)
        kit_add_note(run, "rule 8 already loops; part 1 uses '8: 42'");
    else if (loops_11)
        kit_add_note(run, "rule 11 already loops; part 1 uses '11: 42 31'");
}

struct grammar parse_grammar(struct kit_scanner *scan)
{
    struct kit_run *run = scan->run;
    size_t most = kit_get_text_length(run) / 2 + KIT_LENGTH(named_numbers); /* rules, and symbols */
    struct parser parser = {.scan = *scan,
                            .grammar.rules = KIT_NEW(run, struct rule, most),
                            .indexes = kit_create_map(run, 256),
                            .mentions = KIT_NEW(run, const char *, most),
                            .next_symbol = KIT_NEW(run, uint32_t, most)};
    for (size_t i = 0; i < KIT_LENGTH(named_numbers); i++)
        index_of(&parser, named_numbers[i]);
    do
        parse_rule(&parser);
    while (kit_has_input(&parser.scan) && !kit_accept_literal(&parser.scan, "\n"));
    check_all_defined(&parser);
    remove_loops(run, parser.grammar.rules);
    *scan = parser.scan;
    return parser.grammar;
}

bool has_usual_top(const struct grammar *grammar)
{
    const struct rule *rules = grammar->rules;
    return same_rule(&rules[RULE_0], &usual_0) && same_rule(&rules[RULE_8], &plain_8) &&
           same_rule(&rules[RULE_11], &plain_11);
}

bool has_rules_to_loop(const struct grammar *grammar)
{
    const struct rule *rules = grammar->rules;
    return is_defined(&rules[RULE_8]) && is_defined(&rules[RULE_11]) &&
           is_defined(&rules[RULE_31]) && is_defined(&rules[RULE_42]);
}

void add_loops(struct grammar *grammar)
{
    grammar->rules[RULE_8] = looping_8;
    grammar->rules[RULE_11] = looping_11;
}
