/*
 * 2020 day 7, Handy Haversacks.
 *
 * Each colour keeps a list of the bags that hold it, and both parts work outward along those lists:
 * part 1 from shiny gold, part 2 from the empty bags. A bag is counted once all its contents are,
 * so one that holds itself, however deep down, never is.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/names.h"

enum { NONE = 0 }; /* ends a list; holdings count from 1 */

/* One "3 pale blue bags" of a rule. */
struct holding {
    int64_t copies;
    uint32_t outer;
    uint32_t next; /* of the same inner colour */
};

struct bag {
    kit_int128 inside;  /* bags in the holdings counted so far */
    uint32_t uncounted; /* holdings of its rule */
    uint32_t held_in;   /* the first of a list */
    bool has_rule;
    bool holds_gold;
};

struct rules {
    struct kit_name_table colours;
    struct bag *bags; /* by colour */
    struct holding *holdings;
    uint32_t holding_count;
};

static bool in_word(char c)
{
    return (unsigned char)c > ' ' && c != ',' && c != '.';
}

/* Reads a colour of one or more words, and the "bag" or "bags" after it. */
static uint32_t parse_colour(struct kit_scanner *scan, struct rules *rules)
{
    const char *start = scan->cursor;
    for (;;) {
        if (!in_word(*scan->cursor))
            kit_reject_unexpected(scan->run, scan->cursor, "a colour");
        while (in_word(*scan->cursor))
            scan->cursor++;
        const char *end = scan->cursor;
        if (kit_accept_literal(scan, " bag")) {
            scan->cursor += *scan->cursor == 's';
            if (!in_word(*scan->cursor))
                return kit_intern_name(&rules->colours,
                                       (struct kit_span){start, (size_t)(end - start)});
        }
        if (*end != ' ')
            kit_reject_unexpected(scan->run, end, "' bags'");
        scan->cursor = end + 1;
    }
}

static void parse_rule(struct kit_scanner *scan, struct rules *rules)
{
    const char *line = scan->cursor;
    uint32_t outer = parse_colour(scan, rules);
    if (rules->bags[outer].has_rule)
        kit_reject_input(scan->run, line, "this colour already has a rule");
    rules->bags[outer].has_rule = true;
    kit_expect_literal(scan, " contain ");
    if (!kit_accept_literal(scan, "no other bags")) {
        do {
            int64_t copies = kit_parse_int(scan, 1, INT64_MAX);
            kit_expect_literal(scan, " ");
            struct bag *inner = &rules->bags[parse_colour(scan, rules)];
            uint32_t number = ++rules->holding_count;
            rules->holdings[number] = (struct holding){copies, outer, inner->held_in};
            inner->held_in = number;
            rules->bags[outer].uncounted++;
        } while (kit_accept_literal(scan, ", "));
    }
    kit_expect_literal(scan, ".\n");
}

static struct rules parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    size_t most_holdings = lines + kit_count_byte(run, ',');
    struct rules rules = {.colours = kit_create_name_table(run, KIT_MIN(lines, 4096)),
                          .bags = KIT_NEW_ZEROED(run, struct bag, lines + most_holdings),
                          .holdings = KIT_NEW(run, struct holding, most_holdings + 1)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_rule(&scan, &rules);
    for (size_t colour = 0; colour < rules.colours.spans.count; colour++)
        if (!rules.bags[colour].has_rule)
            kit_reject_input(run, rules.colours.spans.items[colour].start,
                             "this colour has no rule; is a line missing?");
    return rules;
}

/* Gold itself counts only if it holds gold. */
static int64_t count_holders(const struct kit_run *run, struct rules *rules, uint32_t gold)
{
    uint32_t *queue = KIT_NEW(run, uint32_t, rules->colours.spans.count + 1);
    size_t queued = 0;
    queue[queued++] = gold;
    for (size_t i = 0; i < queued; i++) {
        for (uint32_t h = rules->bags[queue[i]].held_in; h != NONE; h = rules->holdings[h].next) {
            uint32_t outer = rules->holdings[h].outer;
            if (!rules->bags[outer].holds_gold)
                queue[queued++] = outer;
            rules->bags[outer].holds_gold = true;
        }
    }
    return (int64_t)queued - 1;
}

/* Counts bags until gold is counted or no other can be. */
static void count_contents(const struct kit_run *run, struct rules *rules, uint32_t gold)
{
    uint32_t *queue = KIT_NEW(run, uint32_t, rules->colours.spans.count);
    size_t queued = 0;
    for (uint32_t colour = 0; colour < rules->colours.spans.count; colour++)
        if (rules->bags[colour].uncounted == 0)
            queue[queued++] = colour;
    for (size_t i = 0; i < queued && rules->bags[gold].uncounted > 0; i++) {
        const struct bag *inner = &rules->bags[queue[i]];
        kit_int128 each = kit_int128_add(inner->inside, 1);
        for (uint32_t h = inner->held_in; h != NONE; h = rules->holdings[h].next) {
            const struct holding *holding = &rules->holdings[h];
            struct bag *outer = &rules->bags[holding->outer];
            outer->inside =
                kit_int128_add(outer->inside, kit_int128_multiply(each, holding->copies));
            if (--outer->uncounted == 0)
                queue[queued++] = holding->outer;
        }
    }
}

static void solve(struct kit_run *run)
{
    static const char shiny_gold[16] =
        "shiny gold"; /* with room for kit_intern_name() to read past it */
    struct rules rules = parse(run);
    size_t known = rules.colours.spans.count;
    uint32_t gold =
        kit_intern_name(&rules.colours, (struct kit_span){shiny_gold, strlen(shiny_gold)});
    if (gold == known) {
        kit_answer_int(run, 1, 0);
        kit_report_no_answer(run, 2, "there is no rule for shiny gold bags");
        return;
    }
    kit_answer_int(run, 1, count_holders(run, &rules, gold));
    count_contents(run, &rules, gold);
    if (rules.bags[gold].uncounted > 0)
        kit_report_no_answer(run, 2,
                             "the bags nest without end, since one of them holds its own colour");
    else
        kit_answer_int128(run, 2, rules.bags[gold].inside);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z ]%[0-9a-z ,].\n%[a-z ].", .contains = " bags contain "},
};

KIT_PUZZLE(.year = 2020, .day = 7, .parts = 2, .title = "Handy Haversacks")
