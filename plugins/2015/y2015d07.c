/*
 * 2015 day 7, Some Assembly Required.
 *
 * A wire gets its signal once all the wires that feed its gate have theirs. That puts the wires in
 * an order, which leaves out any that depend on a loop or on a wire without a source. Both parts
 * work the gates in that order.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"

enum operation { NO_SOURCE, COPY, NOT, AND, OR, LSHIFT, RSHIFT };
enum { BITS = 16 };

struct operand {
    bool is_wire;
    uint32_t number; /* of the wire, or else the signal itself */
};

struct gate {
    enum operation operation;
    struct operand inputs[2];
};

struct circuit {
    struct kit_name_table names;
    struct gate *gates; /* by the wire that they feed */
    KIT_ARRAY(uint32_t) order;
};

static uint32_t parse_wire(struct kit_scanner *scan, struct kit_name_table *names)
{
    struct kit_span name = {scan->cursor, 0};
    while (kit_is_lower(name.start[name.length]))
        name.length++;
    if (name.length == 0)
        kit_reject_unexpected(scan->run, scan->cursor, "a wire's name in lowercase letters");
    scan->cursor += name.length;
    return kit_intern_name(names, name);
}

static struct operand parse_operand(struct kit_scanner *scan, struct kit_name_table *names)
{
    if (kit_is_digit(*scan->cursor))
        return (struct operand){false, kit_parse_uint(scan, UINT16_MAX)};
    return (struct operand){true, parse_wire(scan, names)};
}

static enum operation parse_operator(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "AND "))
        return AND;
    if (kit_accept_literal(scan, "OR "))
        return OR;
    if (kit_accept_literal(scan, "LSHIFT "))
        return LSHIFT;
    if (kit_accept_literal(scan, "RSHIFT "))
        return RSHIFT;
    kit_reject_input(scan->run, scan->cursor,
                     "expected AND, OR, LSHIFT, RSHIFT or ->, and a space");
}

static struct gate parse_gate(struct kit_scanner *scan, struct kit_name_table *names)
{
    struct gate gate = {.operation = kit_accept_literal(scan, "NOT ") ? NOT : COPY};
    gate.inputs[0] = parse_operand(scan, names);
    kit_expect_literal(scan, " ");
    if (gate.operation == COPY && *scan->cursor != '-') {
        gate.operation = parse_operator(scan);
        gate.inputs[1] = parse_operand(scan, names);
        kit_expect_literal(scan, " ");
    }
    kit_expect_literal(scan, "-> ");
    return gate;
}

static struct circuit parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct circuit circuit = {.names = kit_create_name_table(run, lines),
                              .gates = KIT_NEW_ZEROED(run, struct gate, 3 * lines)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        struct gate gate = parse_gate(&scan, &circuit.names);
        const char *name = scan.cursor;
        uint32_t wire = parse_wire(&scan, &circuit.names);
        if (circuit.gates[wire].operation != NO_SOURCE)
            kit_reject_input(run, name, "this wire already has a source");
        circuit.gates[wire] = gate;
    }
    return circuit;
}

/* Returns, by wire, how many of its gate's inputs never get a signal. */
static const uint8_t *put_in_order(const struct kit_run *run, struct circuit *circuit)
{
    size_t wires = circuit->names.spans.count;
    uint8_t *waiting = KIT_NEW(run, uint8_t, wires);
    kit_edge_list edges = {0};
    for (uint32_t wire = 0; wire < wires; wire++) {
        const struct gate *gate = &circuit->gates[wire];
        waiting[wire] = gate->operation == NO_SOURCE;
        for (const struct operand *input = gate->inputs; input < gate->inputs + 2; input++) {
            if (input->is_wire) {
                KIT_PUSH(run, &edges, (struct kit_edge){input->number, wire});
                waiting[wire]++;
            }
        }
        if (waiting[wire] == 0)
            KIT_PUSH(run, &circuit->order, wire);
    }
    struct kit_graph feeds = kit_create_graph(run, wires, &edges);
    for (size_t next = 0; next < circuit->order.count; next++) {
        uint32_t wire = circuit->order.items[next];
        for (uint32_t i = feeds.starts[wire]; i < feeds.starts[wire + 1]; i++)
            if (--waiting[feeds.targets[i]] == 0)
                KIT_PUSH(run, &circuit->order, feeds.targets[i]);
    }
    return waiting;
}

static uint32_t signal_of(struct operand operand, const uint16_t *signals)
{
    return operand.is_wire ? signals[operand.number] : operand.number;
}

static uint32_t output_of(const struct gate *gate, const uint16_t *signals)
{
    uint32_t left = signal_of(gate->inputs[0], signals);
    uint32_t right = signal_of(gate->inputs[1], signals);
    switch (gate->operation) {
    case NOT:
        return ~left;
    case AND:
        return left & right;
    case OR:
        return left | right;
    case LSHIFT:
        return left << KIT_MIN(right, BITS);
    case RSHIFT:
        return left >> KIT_MIN(right, BITS);
    default:
        return left;
    }
}

static uint16_t measure(const struct kit_run *run, const struct circuit *circuit, uint32_t probe)
{
    uint16_t *signals = KIT_NEW(run, uint16_t, circuit->names.spans.count);
    for (size_t i = 0; i < circuit->order.count; i++) {
        uint32_t wire = circuit->order.items[i];
        signals[wire] = (uint16_t)output_of(&circuit->gates[wire], signals);
    }
    return signals[probe];
}

static void solve(struct kit_run *run)
{
    struct circuit circuit = parse(run);
    uint32_t a = kit_find_name(&circuit.names, "a");
    uint32_t b = kit_find_name(&circuit.names, "b");
    if (a == KIT_NO_NAME) {
        kit_report_no_answers(run, "no wire is named 'a'");
        return;
    }
    if (put_in_order(run, &circuit)[a] > 0) {
        kit_report_no_answers(
            run, "wire a gets no signal: it depends on a loop or on a wire without a source");
        return;
    }
    uint16_t signal = measure(run, &circuit, a);
    kit_answer_int(run, 1, signal);
    if (b == KIT_NO_NAME) {
        kit_report_no_answer(run, 2, "no wire is named 'b'");
        return;
    }
    /* The order still serves: if it leaves b out, then a does not depend on b. */
    circuit.gates[b] = (struct gate){COPY, {{false, signal}}};
    kit_answer_int(run, 2, measure(run, &circuit, a));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY,
     .lines = "%[a-z0-9] -> %[a-z]\nNOT %[a-z0-9] -> %[a-z]\n%[a-z0-9] %[A-Z] %[a-z0-9] -> %[a-z]",
     .char_counts = {{"A-Z", {2}}}},
    {ADVENTD_POSSIBLY, .lines = "%[a-z0-9] -> %[a-z]"},
};

KIT_PUZZLE(.year = 2015, .day = 7, .parts = 2, .title = "Some Assembly Required")
