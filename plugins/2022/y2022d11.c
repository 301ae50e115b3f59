/*
 * 2022 day 11, Monkey in the Middle.
 *
 * Items do not affect one another, so each is followed alone. The tests see a worry level only
 * modulo a common multiple of the divisors. Where that would pass 64 bits, the divisors are shared
 * out among several moduli. y2022d11_relief.c has part 1.
 *
 * Without relief, an item's rounds come to repeat. Different items often run into the same rounds,
 * which are therefore worked out once and kept in a graph.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/modular.h"
#include "y2022d11_troop.h"

#include <inttypes.h>

enum { ROUNDS = 10000, USUAL_NODES = 2048, MOST_WORDS_KEPT = 1 << 19 };

static const struct adventd_param params[] = {
    KIT_PARAM("max_steps", 200'000'000, 1, UINT32_MAX,
              "how many steps of arithmetic a part may take before it gives up"),
};

/* An item at the start of a round. */
struct node {
    uint32_t first_inspector; /* in the graph's list */
    uint32_t inspectors;      /* 0 until the round is played */
    uint32_t next;
    uint32_t last_visitor; /* items count from 1 */
    uint32_t last_round;
    int64_t visits;
};

/* A state is `width` words: the level's remainder by each modulus, and then its holder. */
struct graph {
    size_t width;
    uint64_t *state;        /* the one being worked on */
    struct kit_map indexes; /* from a state's hash, or the next free key, to its node plus one */
    KIT_ARRAY(struct node) nodes;
    KIT_ARRAY(uint64_t) states; /* by node */
    KIT_ARRAY(uint32_t) inspectors;
};

/* An editor may have changed the indents. */
static void expect_line(struct kit_scanner *scan, const char *start)
{
    kit_expect_literal(scan, "\n");
    scan->cursor += strspn(scan->cursor, " \t");
    kit_expect_literal(scan, start);
}

static struct monkey parse_operation(struct kit_scanner *scan)
{
    expect_line(scan, "Operation: new = old ");
    if (kit_accept_literal(scan, "* old"))
        return (struct monkey){.squares = true};
    if (kit_accept_literal(scan, "+ old"))
        return (struct monkey){.factor = 2};
    if (kit_accept_literal(scan, "* "))
        return (struct monkey){.factor = (uint64_t)kit_parse_int(scan, 0, INT64_MAX)};
    if (kit_accept_literal(scan, "+ "))
        return (struct monkey){.factor = 1, .addend = (uint64_t)kit_parse_int(scan, 0, INT64_MAX)};
    kit_reject_unexpected(scan->run, scan->cursor, "'+' or '*' and an operand");
}

static size_t parse_target(struct kit_scanner *scan, const char *start, size_t thrower,
                           size_t count)
{
    expect_line(scan, start);
    const char *at = scan->cursor;
    size_t target = kit_parse_uint(scan, UINT32_MAX);
    if (target >= count)
        kit_reject_input(scan->run, at, "there is no monkey %zu", target);
    if (target == thrower)
        kit_reject_input(scan->run, at, "monkey %zu must throw to another monkey", thrower);
    return target;
}

static struct monkey parse_monkey(struct kit_scanner *scan, struct troop *troop, size_t number)
{
    kit_expect_literal(scan, number > 0 ? "\nMonkey " : "Monkey ");
    if (kit_parse_uint(scan, UINT32_MAX) != number)
        kit_reject_input(scan->run, scan->cursor - 1, "expected monkey %zu next", number);
    kit_expect_literal(scan, ":");
    expect_line(scan, "Starting items:");
    if (kit_accept_literal(scan, " ")) {
        kit_int_list levels = kit_parse_int_list(scan, ", ", 0, INT64_MAX);
        for (size_t i = 0; i < levels.count; i++)
            KIT_PUSH(scan->run, &troop->items, (struct item){(uint64_t)levels.items[i], number});
        scan->cursor--; /* expect_line() reads the line's end */
    }
    struct monkey monkey = parse_operation(scan);
    expect_line(scan, "Test: divisible by ");
    monkey.divisor = (uint64_t)kit_parse_int(scan, 1, INT64_MAX);
    monkey.targets[true] = parse_target(scan, "If true: throw to monkey ", number, troop->count);
    monkey.targets[false] = parse_target(scan, "If false: throw to monkey ", number, troop->count);
    kit_expect_literal(scan, "\n");
    return monkey;
}

static void parse_troop(struct kit_run *run, struct troop *troop)
{
    troop->count = KIT_MAX(kit_count_byte(run, 'M'), 1); /* only "Monkey" has one */
    troop->monkeys = KIT_NEW(run, struct monkey, troop->count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t number = 0; number < troop->count; number++)
        troop->monkeys[number] = parse_monkey(&scan, troop, number);
    kit_expect_end(&scan);
}

/* Each new divisor goes into the last modulus, or starts another if that would not fit. */
static void choose_moduli(const struct kit_run *run, struct troop *troop)
{
    struct kit_map chosen =
        kit_create_map(run, troop->count); /* from a divisor to its index plus one */
    KIT_PUSH(run, &troop->moduli, 1);
    for (struct monkey *monkey = troop->monkeys; monkey < troop->monkeys + troop->count; monkey++) {
        uint64_t *index = kit_map_put(&chosen, monkey->divisor);
        if (*index == 0) {
            uint64_t *last = &troop->moduli.items[troop->moduli.count - 1];
            int64_t multiple = kit_lcm((int64_t)*last, (int64_t)monkey->divisor);
            if (multiple == KIT_OVERFLOW)
                KIT_PUSH(run, &troop->moduli, monkey->divisor);
            else
                *last = (uint64_t)multiple;
            *index = troop->moduli.count;
        }
        monkey->modulus = *index - 1;
    }
}

/* The node of the state being worked on, which may be new. */
static uint32_t find_node(struct graph *graph)
{
    uint64_t key = 0;
    for (size_t i = 0; i < graph->width; i++)
        key = kit_hash_key(key) + graph->state[i];
    uint64_t *index;
    while (*(index = kit_map_put(&graph->indexes, key++)) > 0)
        if (memcmp(graph->state, &graph->states.items[(*index - 1) * graph->width],
                   graph->width * sizeof *graph->state) == 0)
            return (uint32_t)(*index - 1);
    for (size_t i = 0; i < graph->width; i++)
        KIT_PUSH(graph->indexes.run, &graph->states, graph->state[i]);
    KIT_PUSH(graph->indexes.run, &graph->nodes, (struct node){0});
    *index = graph->nodes.count;
    return (uint32_t)(*index - 1);
}

/* An item's round ends when it is thrown to a monkey that has had its turn. Returns the steps. */
static size_t play_round(const struct troop *troop, struct graph *graph, uint32_t index)
{
    uint64_t *state = graph->state;
    const uint64_t *old = &graph->states.items[index * graph->width];
    size_t moduli = troop->moduli.count;
    struct node node = {.first_inspector = (uint32_t)graph->inspectors.count};
    for (size_t holder = 0; old[moduli] >= holder; node.inspectors++, old = state) {
        holder = old[moduli];
        const struct monkey *monkey = &troop->monkeys[holder];
        KIT_PUSH(graph->indexes.run, &graph->inspectors, (uint32_t)holder);
        for (size_t m = 0; m < moduli; m++)
            state[m] = kit_multiply_add_mod(old[m], monkey->squares ? old[m] : monkey->factor,
                                            monkey->addend, troop->moduli.items[m]);
        state[moduli] = monkey->targets[state[monkey->modulus] % monkey->divisor == 0];
    }
    node.next = find_node(graph);
    graph->nodes.items[index] = node;
    return (node.inspectors + 1) * graph->width;
}

/* Spreads the remaining rounds over a cycle of `length` nodes. */
static void go_round(struct node *nodes, uint32_t index, uint32_t length, uint32_t rounds)
{
    for (uint32_t i = 0; i < length; i++, index = nodes[index].next)
        nodes[index].visits += rounds / length + (i < rounds % length);
}

static void follow(const struct troop *troop, struct graph *graph, uint32_t visitor,
                   struct tally *tally)
{
    struct item item = troop->items.items[visitor - 1];
    for (size_t m = 0; m < troop->moduli.count; m++)
        graph->state[m] = item.worry % troop->moduli.items[m];
    graph->state[troop->moduli.count] = item.holder;
    uint32_t index = find_node(graph);
    tally->steps_left -= (int64_t)graph->width;
    for (uint32_t round = 0; round < ROUNDS && --tally->steps_left >= 0; round++) {
        if (graph->nodes.items[index].inspectors == 0)
            tally->steps_left -= (int64_t)play_round(troop, graph, index);
        struct node *node = &graph->nodes.items[index];
        if (node->last_visitor == visitor) {
            go_round(graph->nodes.items, index, round - node->last_round, ROUNDS - round);
            return;
        }
        node->last_visitor = visitor;
        node->last_round = round;
        node->visits++;
        index = node->next;
    }
}

/* Counts the graph's inspections and empties it, or items that never repeat would fill memory. */
static void cash_in(struct graph *graph, struct tally *tally)
{
    for (size_t i = 0; i < graph->nodes.count; i++) {
        const struct node *node = &graph->nodes.items[i];
        for (uint32_t j = 0; j < node->inspectors; j++)
            tally->inspections[graph->inspectors.items[node->first_inspector + j]] += node->visits;
    }
    graph->nodes.count = graph->states.count = graph->inspectors.count = 0;
    kit_map_clear(&graph->indexes);
}

static void play_without_relief(const struct kit_run *run, const struct troop *troop,
                                struct tally *tally)
{
    struct graph graph = {.width = troop->moduli.count + 1,
                          .indexes = kit_create_map(run, USUAL_NODES)};
    graph.state = KIT_NEW(run, uint64_t, graph.width);
    graph.nodes.items = KIT_NEW(run, struct node, graph.nodes.capacity = 2 * (size_t)USUAL_NODES);
    for (uint32_t visitor = 1; visitor <= troop->items.count && tally->steps_left >= 0; visitor++) {
        follow(troop, &graph, visitor, tally);
        if (visitor == troop->items.count ||
            graph.states.count + graph.inspectors.count > MOST_WORDS_KEPT)
            cash_in(&graph, tally);
    }
}

static void answer(const struct kit_run *run, int part, const struct troop *troop)
{
    int64_t max_steps = kit_get_param(run, "max_steps");
    struct tally tally = {KIT_NEW_ZEROED(run, int64_t, troop->count), max_steps};
    (part == 1 ? play_with_relief : play_without_relief)(run, troop, &tally);
    int64_t most = 0;
    int64_t second = 0;
    for (size_t i = 0; i < troop->count; i++) {
        second = KIT_MAX(second, KIT_MIN(most, tally.inspections[i]));
        most = KIT_MAX(most, tally.inspections[i]);
    }
    if (tally.steps_left < 0)
        kit_report_no_answer(run, part, "it takes more than the limit of max_steps=%" PRId64,
                             max_steps);
    else
        kit_answer_int128(run, part, (kit_int128)most * second);
}

static void solve(struct kit_run *run)
{
    struct troop troop = {0};
    parse_troop(run, &troop);
    choose_moduli(run, &troop);
    answer(run, 1, &troop);
    answer(run, 2, &troop);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Monkey %d:\n"},
};

KIT_PUZZLE(.year = 2022, .day = 11, .parts = 2, .title = "Monkey in the Middle", KIT_PARAMS(params))
