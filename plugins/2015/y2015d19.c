/*
 * 2015 day 19, Medicine for Rudolph.
 *
 * Part 1 builds no molecule. The hash of one follows from those of the text before and after the
 * replacement, and two with one hash are compared only between their replacements.
 *
 * Where each replacement takes one whole element, they form a context-free grammar, and part 2 is
 * the cheapest parse. Going from right to left, each place gets the spans that start there: which
 * symbol grows into each, and in how few steps. Two spans that adjoin make a longer one, so they
 * are settled from the shortest up. Only spans that exist cost time, and those are few.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { MAX_STEPS = 200'000'000 }; /* for each part */
enum { STEPS_TO_KEEP = 64 };      /* a molecule or a span, which bounds the memory too */
enum { MAX_CELLS = 1 << 24 };     /* the molecule's elements times the symbols */
constexpr uint32_t NO_SYMBOL = UINT32_MAX;
constexpr uint64_t HASH_BASE = 0x2545F4914F6CDD1D;

struct replacement {
    struct kit_span from;
    struct kit_span to;
};

struct plant {
    const struct kit_run *run;
    KIT_ARRAY(struct replacement) replacements;
    struct kit_span molecule;
    size_t steps;
};

static struct plant parse(struct kit_run *run)
{
    struct plant plant = {.run = run};
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        struct kit_span from = kit_parse_label(&scan);
        kit_expect_literal(&scan, " => ");
        struct kit_span to = kit_parse_label(&scan);
        kit_expect_literal(&scan, "\n");
        KIT_PUSH(run, &plant.replacements, (struct replacement){from, to});
        if (!kit_has_input(&scan))
            kit_reject_unexpected(run, scan.cursor, "a blank line and the molecule");
    } while (!kit_accept_literal(&scan, "\n"));
    plant.molecule = kit_parse_label(&scan);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    return plant;
}

/* The molecule with one replacement made. */
struct edit {
    const struct replacement *replacement;
    size_t at;
};

static char edited(const struct plant *plant, struct edit edit, size_t index)
{
    const struct replacement *replacement = edit.replacement;
    if (index < edit.at)
        return plant->molecule.start[index];
    if (index - edit.at < replacement->to.length)
        return replacement->to.start[index - edit.at];
    return plant->molecule.start[index - replacement->to.length + replacement->from.length];
}

/* `a` lies no further right than `b`. */
static bool same_result(struct plant *plant, struct edit a, struct edit b)
{
    size_t a_length = a.replacement->to.length;
    size_t b_length = b.replacement->to.length;
    size_t end = KIT_MAX(a.at + a_length, b.at + b_length);
    plant->steps += end - a.at;
    bool same = a_length + b.replacement->from.length == b_length + a.replacement->from.length;
    for (size_t i = a.at; same && i < end; i++)
        same = edited(plant, a, i) == edited(plant, b, i);
    return same;
}

/* `seen` holds each distinct molecule as its latest edit, under the first key from its hash on. */
static void record(struct plant *plant, struct kit_map *seen, uint64_t hash, struct edit edit)
{
    const struct replacement *all = plant->replacements.items;
    size_t count = plant->replacements.count;
    const uint64_t *known;
    while ((known = kit_map_find(seen, hash)) &&
           !same_result(plant, (struct edit){all + *known % count, *known / count}, edit))
        hash++;
    *kit_map_put(seen, hash) = edit.at * count + (size_t)(edit.replacement - all);
    plant->steps += STEPS_TO_KEEP;
}

/* The hash of a text, given that of what follows it. */
static uint64_t hash_before(struct kit_span text, uint64_t hash)
{
    for (size_t i = text.length; i-- > 0;)
        hash = hash * HASH_BASE + (uint8_t)text.start[i];
    return hash;
}

static bool within_limit(const struct plant *plant, int part)
{
    if (plant->steps > MAX_STEPS)
        kit_report_no_answer(plant->run, part, "the work is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    return plant->steps <= MAX_STEPS;
}

static void part1(struct plant *plant)
{
    const char *text = plant->molecule.start;
    size_t length = plant->molecule.length;
    uint64_t *tails = KIT_NEW_ZEROED(plant->run, uint64_t, length + 1);
    for (size_t at = length; at-- > 0;)
        tails[at] = hash_before((struct kit_span){text + at, 1}, tails[at + 1]);

    struct kit_map seen = kit_create_map(plant->run, 1024);
    uint64_t power = 1;
    for (size_t at = 0; at < length && plant->steps <= MAX_STEPS; at++, power *= HASH_BASE) {
        for (size_t i = 0; i < plant->replacements.count && plant->steps <= MAX_STEPS; i++) {
            const struct replacement *one = &plant->replacements.items[i];
            plant->steps += one->from.length;
            if (*one->from.start != text[at] ||
                strncmp(one->from.start, text + at, one->from.length) != 0)
                continue;
            uint64_t tail = hash_before(one->to, tails[at + one->from.length]);
            plant->steps += one->to.length;
            record(plant, &seen, power * (tail - tails[at]), (struct edit){one, at});
        }
    }
    if (within_limit(plant, 1))
        kit_answer_int(plant->run, 1, (int64_t)seen.count);
}

/*
 * `whole` grows into the symbol that lists this rule, and then `second` unless that is
 * NO_SYMBOL.
 */
struct rule {
    uint32_t whole;
    uint32_t second;
    uint32_t cost;
};

typedef KIT_ARRAY(struct rule) rule_list;
typedef KIT_ARRAY(uint32_t) symbol_list;

/* The symbols are the elements, and after them the tails of long replacements. */
struct grammar {
    const struct kit_run *run;
    bool by_letter; /* every character is an element; otherwise small letters join the one before */
    struct kit_name_table elements;
    KIT_ARRAY(rule_list) rules; /* by symbol */
    struct kit_map tails;       /* from two symbols to the one that stands for both */
};

/* Replaces the list with the elements of a text. */
static void split(struct grammar *grammar, struct kit_span text, symbol_list *list)
{
    list->count = 0;
    for (const char *at = text.start; at < text.start + text.length;) {
        struct kit_span element = {at++, 1};
        for (; !grammar->by_letter && kit_is_lower(*at); at++)
            element.length++;
        KIT_PUSH(grammar->run, list, kit_intern_name(&grammar->elements, element));
    }
}

/* Whether the text that a replacement takes can only ever turn up as one whole element. */
static bool is_context_free(struct plant *plant, struct grammar *grammar)
{
    symbol_list list = {0};
    bool whole = true;
    for (size_t i = 0; i < plant->replacements.count; i++) {
        struct replacement one = plant->replacements.items[i];
        split(grammar, one.to, &list);
        split(grammar, one.from, &list);
        whole &= list.count == 1 && !kit_is_lower(*one.to.start);
    }
    for (size_t i = 0; !grammar->by_letter && i < plant->replacements.count; i++) {
        struct kit_span from = plant->replacements.items[i].from;
        for (size_t e = 0; e < grammar->elements.spans.count && plant->steps <= MAX_STEPS; e++) {
            struct kit_span element = grammar->elements.spans.items[e];
            plant->steps += element.length + 1;
            whole &= element.length <= from.length ||
                     !memmem(element.start, element.length, from.start, from.length);
        }
    }
    return grammar->by_letter || whole;
}

static uint32_t tail_of(struct grammar *grammar, uint32_t first, uint32_t second)
{
    uint64_t *tail = kit_map_put(&grammar->tails, (uint64_t)first << 32 | second);
    if (*tail == 0) {
        *tail = grammar->rules.count;
        KIT_PUSH(grammar->run, &grammar->rules, (rule_list){0});
        KIT_PUSH(grammar->run, &grammar->rules.items[first],
                 (struct rule){(uint32_t)*tail, second, 0});
    }
    return (uint32_t)*tail;
}

/* All elements are known by now. */
static void make_rules(const struct plant *plant, struct grammar *grammar)
{
    while (grammar->rules.count < grammar->elements.spans.count)
        KIT_PUSH(grammar->run, &grammar->rules, (rule_list){0});
    symbol_list to = {0};
    for (size_t i = 0; i < plant->replacements.count; i++) {
        struct replacement one = plant->replacements.items[i];
        struct rule rule = {kit_intern_name(&grammar->elements, one.from), NO_SYMBOL, 1};
        split(grammar, one.to, &to);
        for (size_t at = to.count - 1; at > 0; at--)
            rule.second =
                at + 1 == to.count ? to.items[at] : tail_of(grammar, to.items[at], rule.second);
        KIT_PUSH(grammar->run, &grammar->rules.items[to.items[0]], rule);
    }
}

struct span {
    uint32_t end;
    uint32_t cost;
    uint32_t shorter; /* the next span of the same start and symbol, or 0 */
};

/* Tables are by place times `symbols` plus symbol. */
struct chart {
    struct plant *plant;
    uint32_t symbols;
    KIT_ARRAY(struct span) spans; /* of which the first stands for none */
    uint32_t *longest;            /* by start, an index of `spans` */
    uint32_t *offers;             /* by end, for the start at hand: the least cost plus one, or 0 */
    uint64_t *waiting;            /* a bit for each of those offers that is yet to be taken */
    size_t waiting_count;
    size_t first_word; /* none of `waiting` before it has a bit */
};

static inline void offer(struct chart *chart, uint32_t symbol, uint32_t end, uint32_t cost)
{
    size_t cell = (size_t)end * chart->symbols + symbol;
    chart->plant->steps++;
    if (chart->offers[cell] == 0 || cost + 1 < chart->offers[cell]) {
        chart->offers[cell] = cost + 1;
        chart->waiting_count += !kit_test_bit(chart->waiting, cell);
        kit_set_bit(chart->waiting, cell);
        chart->first_word = KIT_MIN(chart->first_word, cell / 64);
    }
}

/* The cell of the waiting offer that ends first. */
static uint32_t take_offer(struct chart *chart)
{
    for (; chart->waiting[chart->first_word] == 0; chart->first_word++)
        chart->plant->steps++;
    size_t cell = chart->first_word * 64 + kit_find_lowest_bit(chart->waiting[chart->first_word]);
    kit_clear_bit(chart->waiting, cell);
    chart->waiting_count--;
    chart->plant->steps += STEPS_TO_KEEP;
    return (uint32_t)cell;
}

/* Offers all that a rule makes of a span. */
static void extend(struct chart *chart, struct span first, struct rule rule)
{
    chart->plant->steps++;
    if (rule.second == NO_SYMBOL) {
        offer(chart, rule.whole, first.end, first.cost + rule.cost);
        return;
    }
    const struct span *spans = chart->spans.items;
    for (uint32_t i = chart->longest[first.end * chart->symbols + rule.second]; i != 0;
         i = spans[i].shorter)
        offer(chart, rule.whole, spans[i].end, first.cost + spans[i].cost + rule.cost);
}

static void find_spans(struct chart *chart, const rule_list *rules, uint32_t start,
                       uint32_t element)
{
    uint32_t *longest = chart->longest + (size_t)start * chart->symbols;
    offer(chart, element, start + 1, 0);
    while (chart->waiting_count > 0 && chart->plant->steps <= MAX_STEPS) {
        uint32_t cell = take_offer(chart);
        uint32_t symbol = cell % chart->symbols;
        struct span span = {cell / chart->symbols, chart->offers[cell] - 1, longest[symbol]};
        /* A replacement of one element by another may undercut a span that was already taken. */
        if (chart->spans.items[span.shorter].end == span.end)
            span.shorter = chart->spans.items[span.shorter].shorter;
        longest[symbol] = (uint32_t)chart->spans.count;
        KIT_PUSH(chart->plant->run, &chart->spans, span);
        for (size_t i = 0; i < rules[symbol].count && chart->plant->steps <= MAX_STEPS; i++)
            extend(chart, span, rules[symbol].items[i]);
    }
    for (uint32_t symbol = 0; symbol < chart->symbols; symbol++)
        for (uint32_t i = longest[symbol]; i != 0; i = chart->spans.items[i].shorter)
            chart->offers[chart->spans.items[i].end * chart->symbols + symbol] = 0;
}

static void answer_cheapest(struct plant *plant, const struct grammar *grammar,
                            symbol_list molecule)
{
    struct chart chart = {.plant = plant, .symbols = (uint32_t)grammar->rules.count};
    if (molecule.count > MAX_CELLS / chart.symbols) {
        kit_report_no_answer(
            plant->run, 2, "elements times symbols is beyond this solver's limit of %d", MAX_CELLS);
        return;
    }
    size_t cells = (molecule.count + 1) * chart.symbols;
    chart.longest = KIT_NEW_ZEROED(plant->run, uint32_t, cells);
    chart.offers = KIT_NEW_ZEROED(plant->run, uint32_t, cells);
    chart.waiting = KIT_NEW_ZEROED(plant->run, uint64_t, kit_get_word_count(cells));
    KIT_PUSH(plant->run, &chart.spans, (struct span){0});
    for (uint32_t start = (uint32_t)molecule.count; start-- > 0 && plant->steps <= MAX_STEPS;)
        find_spans(&chart, grammar->rules.items, start, molecule.items[start]);
    if (!within_limit(plant, 2))
        return;

    uint32_t electron = kit_find_name(&grammar->elements, "e");
    struct span span = chart.spans.items[electron == KIT_NO_NAME ? 0 : chart.longest[electron]];
    if (span.end == molecule.count)
        kit_answer_int(plant->run, 2, span.cost);
    else
        kit_report_no_answer(plant->run, 2, "no replacements lead from e to the molecule");
}

static void part2(struct plant *plant)
{
    const struct kit_run *run = plant->run;
    struct grammar grammar = {run, true, kit_create_name_table(run, 32),
                              .tails = kit_create_map(run, 32)};
    for (size_t i = 0; i < plant->replacements.count; i++)
        grammar.by_letter &= plant->replacements.items[i].from.length == 1;
    symbol_list molecule = {0};
    split(&grammar, plant->molecule, &molecule);
    plant->steps = 0;
    if (!is_context_free(plant, &grammar)) {
        kit_report_no_answer(run, 2,
                             "this solver needs replacements that each take one whole element");
        return;
    }
    make_rules(plant, &grammar);
    answer_cheapest(plant, &grammar, molecule);
}

static void solve(struct kit_run *run)
{
    struct plant plant = parse(run);
    part1(&plant);
    part2(&plant);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w => %w\n%w", .prefix = "%w => %w\n"},
};

KIT_PUZZLE(.year = 2015, .day = 19, .parts = 2, .title = "Medicine for Rudolph")
