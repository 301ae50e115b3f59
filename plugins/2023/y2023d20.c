/*
 * 2023 day 20, Pulse Propagation.
 *
 * The pulses are simulated, unless the wiring shows that the machine is a set of counters.
 *
 * A counter is a chain of flip-flops that starts at the broadcaster, and so counts presses in
 * binary. The bits that are set in some odd number P feed a conjunction, the hub. No count below P
 * has all those bits, not even while a carry runs, so the hub first sends low on press P. That goes
 * to the other bits and to bit 0: it sets them all and adds one, which leaves 0 as at the start.
 *
 * Each hub also feeds an inverter, the inverters feed one gate, and the gate feeds rx. On a press
 * that fills a counter, its inverter's high pulse is the fourth in line from the broadcaster, and
 * the low one that takes it back is the sixth. Pulses keep their order, so all counters that fill
 * on one press are high at the gate together, and rx waits for the periods' least common multiple.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/names.h"

enum { PRESSES = 1000, MAX_BITS = 63, MAX_PULSES = 1 << 26, MAX_PULSES_A_PRESS = 1 << 22 };
enum level { LOW, HIGH };
enum kind { UNTYPED, BROADCASTER, FLIP_FLOP, CONJUNCTION };

struct module {
    enum kind kind;
    uint32_t inputs; /* the number of wires that lead to it */
};

struct machine {
    struct module *modules;
    struct kit_graph wires;
    uint32_t broadcaster;
    uint32_t rx;
};

/* What follows from the wiring of the counters that have been checked. */
struct counters {
    struct kit_congruence filled; /* the presses that fill them all */
    int64_t shortest_period;
    int64_t pulses[2]; /* by level, in part 1, if no counter is filled by then */
};

/* A pulse that a module sends along all its wires. */
struct burst {
    uint32_t sender;
    bool high;
};

struct simulation {
    const struct machine *machine;
    bool *state; /* by module, whether a flip-flop is on; then what the conjunctions remember */
    size_t state_size;
    uint32_t *memories;   /* by wire: its place in the state, one for each pair of modules */
    uint32_t *low_inputs; /* by module: the senders that it remembers as low */
    KIT_ARRAY(struct burst) bursts;
    int64_t presses;
    int64_t pulses[2];  /* by level */
    bool stopped;       /* by a limit */
    int64_t rx_presses; /* after which rx first got a low pulse, or 0 */
};

static void parse_module(struct kit_scanner *scan, struct kit_name_table *names,
                         struct module *modules, kit_edge_list *wires)
{
    enum kind kind = BROADCASTER;
    if (kit_accept_literal(scan, "%"))
        kind = FLIP_FLOP;
    else if (kit_accept_literal(scan, "&"))
        kind = CONJUNCTION;
    struct kit_span name = kit_parse_label(scan);
    bool broadcaster = kit_compare_names(name, KIT_SPAN("broadcaster")) == 0;
    if (broadcaster != (kind == BROADCASTER))
        kit_reject_input(scan->run, name.start,
                         "every module but the broadcaster needs '%%' or '&'");
    uint32_t module = kit_intern_name(names, name);
    if (modules[module].kind != UNTYPED)
        kit_reject_input(scan->run, name.start, "this module is described twice");
    modules[module].kind = kind;
    kit_expect_literal(scan, " -> ");
    do {
        uint32_t target = kit_intern_name(names, kit_parse_label(scan));
        modules[target].inputs++;
        KIT_PUSH(scan->run, wires, (struct kit_edge){module, target});
    } while (kit_accept_literal(scan, ", "));
    kit_expect_literal(scan, "\n");
}

static struct machine parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct module *modules =
        KIT_NEW_ZEROED(run, struct module, 2 * lines + kit_count_byte(run, ','));
    struct kit_name_table names = kit_create_name_table(run, lines);
    kit_edge_list wires = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_module(&scan, &names, modules, &wires);
    for (uint32_t module = 0; module < names.spans.count; module++)
        if (modules[module].kind == BROADCASTER)
            return (struct machine){modules, kit_create_graph(run, names.spans.count, &wires),
                                    module, kit_find_name(&names, "rx")};
    kit_reject_input(run, nullptr, "there is no broadcaster");
}

/* The module's first target of a kind, or KIT_NO_NAME. */
static uint32_t target_of(const struct machine *machine, uint32_t module, enum kind kind)
{
    const struct kit_graph *wires = &machine->wires;
    for (uint32_t i = wires->starts[module]; i < wires->starts[module + 1]; i++)
        if (machine->modules[wires->targets[i]].kind == kind)
            return wires->targets[i];
    return KIT_NO_NAME;
}

static bool feeds(const struct machine *machine, uint32_t module, uint32_t target)
{
    const struct kit_graph *wires = &machine->wires;
    for (uint32_t i = wires->starts[module]; i < wires->starts[module + 1]; i++)
        if (wires->targets[i] == target)
            return true;
    return false;
}

/* Whether the module exists, and has just that many wires in and out. */
static bool has_wires(const struct machine *machine, uint32_t module, size_t in, size_t out)
{
    return module != KIT_NO_NAME && machine->modules[module].inputs == in &&
           kit_get_out_degree(&machine->wires, module) == out;
}

/* Whether the hub leads through an inverter to a gate that joins all counters and feeds rx. */
static bool reports_to_rx(const struct machine *machine, uint32_t hub)
{
    uint32_t inverter = target_of(machine, hub, CONJUNCTION);
    if (!has_wires(machine, inverter, 1, 1))
        return false;
    uint32_t gate = target_of(machine, inverter, CONJUNCTION);
    return has_wires(machine, gate, kit_get_out_degree(&machine->wires, machine->broadcaster), 1) &&
           has_wires(machine, machine->rx, 1, 0) && feeds(machine, gate, machine->rx);
}

/* Adds the counter that starts at `bit`. Returns false if any wire is missing or to spare. */
static bool add_counter(const struct machine *machine, uint32_t bit, struct counters *counters)
{
    uint32_t hub = target_of(machine, bit, CONJUNCTION);
    if (machine->modules[bit].kind != FLIP_FLOP || hub == KIT_NO_NAME)
        return false;
    int64_t period = 0;
    size_t hub_wires = 1;
    int64_t to_hub = 0;
    for (unsigned place = 0; bit != KIT_NO_NAME; place++) {
        uint32_t next = target_of(machine, bit, FLIP_FLOP);
        bool set = feeds(machine, bit, hub);
        bool reset = place == 0 || !set;
        unsigned wires = (unsigned)set + (next != KIT_NO_NAME);
        if (place == MAX_BITS || feeds(machine, hub, bit) != reset ||
            !has_wires(machine, bit, 1U + reset, wires))
            return false;
        period |= (int64_t)set << place;
        hub_wires += reset;
        int64_t flips = (int64_t)PRESSES >> place;
        counters->pulses[LOW] += flips / 2 * wires;
        counters->pulses[HIGH] += (flips + 1) / 2 * wires;
        to_hub += flips * set;
        bit = next;
    }
    /* Until it fills, the hub answers each pulse with high, the inverter low, and the gate high. */
    counters->pulses[LOW] += PRESSES + to_hub;
    counters->pulses[HIGH] += to_hub * (int64_t)(hub_wires + 1);
    counters->shortest_period = KIT_MIN(counters->shortest_period, period);
    kit_merge_congruence(&counters->filled, 0, period);
    return has_wires(machine, hub, kit_popcount((uint64_t)period), hub_wires) &&
           reports_to_rx(machine, hub);
}

static bool find_counters(const struct machine *machine, struct counters *counters)
{
    const struct kit_graph *wires = &machine->wires;
    const uint32_t *first_bits = wires->targets + wires->starts[machine->broadcaster];
    *counters = (struct counters){{0, 1}, INT64_MAX, {[LOW] = PRESSES}};
    for (size_t i = 0; i < kit_get_out_degree(wires, machine->broadcaster); i++)
        if (!add_counter(machine, first_bits[i], counters))
            return false;
    return true;
}

static struct simulation start_simulation(const struct kit_run *run, const struct machine *machine)
{
    const struct kit_graph *wires = &machine->wires;
    size_t wire_count = wires->starts[wires->node_count];
    struct simulation simulation = {
        .machine = machine,
        .state = KIT_NEW_ZEROED(run, bool, wires->node_count + wire_count),
        .state_size = wires->node_count,
        .memories = KIT_NEW(run, uint32_t, wire_count),
        .low_inputs = KIT_NEW_ZEROED(run, uint32_t, wires->node_count),
    };
    uint32_t *latest =
        KIT_NEW_ZEROED(run, uint32_t, wires->node_count); /* by target: its newest memory */
    for (size_t sender = 0; sender < wires->node_count; sender++) {
        size_t first_own = simulation.state_size;
        for (uint32_t i = wires->starts[sender]; i < wires->starts[sender + 1]; i++) {
            uint32_t target = wires->targets[i];
            if (latest[target] < first_own) {
                latest[target] = (uint32_t)simulation.state_size++;
                simulation.low_inputs[target]++;
            }
            simulation.memories[i] = latest[target];
        }
    }
    return simulation;
}

static void deliver(const struct kit_run *run, struct simulation *simulation, uint32_t wire,
                    bool high)
{
    const struct machine *machine = simulation->machine;
    uint32_t module = machine->wires.targets[wire];
    enum kind kind = machine->modules[module].kind;
    if (!high && module == machine->rx && !simulation->rx_presses)
        simulation->rx_presses = simulation->presses;
    if (kind == CONJUNCTION) {
        bool *memory = &simulation->state[simulation->memories[wire]];
        simulation->low_inputs[module] += (uint32_t)(*memory - high);
        *memory = high;
        high = simulation->low_inputs[module] > 0;
    } else if (kind == FLIP_FLOP && !high) {
        high = simulation->state[module] = !simulation->state[module];
    } else if (kind != BROADCASTER) {
        return;
    }
    KIT_PUSH(run, &simulation->bursts, (struct burst){module, high});
}

static void press(const struct kit_run *run, struct simulation *simulation)
{
    const struct kit_graph *wires = &simulation->machine->wires;
    int64_t *pulses = simulation->pulses;
    int64_t limit = KIT_MIN(MAX_PULSES, pulses[LOW] + pulses[HIGH] + MAX_PULSES_A_PRESS);
    simulation->presses++;
    pulses[LOW]++;
    simulation->bursts.count = 0;
    KIT_PUSH(run, &simulation->bursts, (struct burst){simulation->machine->broadcaster, false});
    for (size_t i = 0; i < simulation->bursts.count; i++) {
        struct burst burst = simulation->bursts.items[i];
        pulses[burst.high] += (int64_t)kit_get_out_degree(wires, burst.sender);
        simulation->stopped = pulses[LOW] + pulses[HIGH] > limit;
        if (simulation->stopped)
            return;
        uint32_t end = wires->starts[burst.sender + 1];
        for (uint32_t wire = wires->starts[burst.sender]; wire < end; wire++)
            deliver(run, simulation, wire, burst.high);
    }
}

static void give_up(const struct kit_run *run, int part)
{
    kit_report_no_answer(run, part,
                         "the pulses are beyond this solver's limit of %d a press and %d in all",
                         MAX_PULSES_A_PRESS, MAX_PULSES);
}

static void part1(const struct kit_run *run, struct simulation *simulation)
{
    while (simulation->presses < PRESSES && !simulation->stopped)
        press(run, simulation);
    if (simulation->stopped)
        give_up(run, 1);
    else
        kit_answer_int(run, 1, simulation->pulses[LOW] * simulation->pulses[HIGH]);
}

/*
 * Presses on until rx gets its pulse. Each time the presses have doubled the state is kept, and if
 * it comes back the machine only repeats itself. Comparing a large state is charged as pulses.
 */
static void part2(const struct kit_run *run, struct simulation *simulation)
{
    size_t size = simulation->state_size;
    bool *kept = KIT_NEW(run, bool, size);
    for (int64_t next_keep = 0; !simulation->stopped && !simulation->rx_presses;) {
        if (simulation->presses >= next_keep) {
            memcpy(kept, simulation->state, size);
            next_keep = 2 * simulation->presses;
        }
        simulation->pulses[LOW] += (int64_t)size / 64;
        press(run, simulation);
        if (!simulation->stopped && !simulation->rx_presses &&
            memcmp(kept, simulation->state, size) == 0) {
            kit_report_no_answer(run, 2,
                                 "the machine repeats itself, and never sends rx a low pulse");
            return;
        }
    }
    if (simulation->rx_presses)
        kit_answer_int(run, 2, simulation->rx_presses);
    else
        give_up(run, 2);
}

static void solve(struct kit_run *run)
{
    struct machine machine = parse(run);
    struct simulation simulation = start_simulation(run, &machine);
    struct counters counters;
    bool counts = find_counters(&machine, &counters);
    if (counts && counters.shortest_period > PRESSES)
        kit_answer_int128(run, 1, (kit_int128)counters.pulses[LOW] * counters.pulses[HIGH]);
    else
        part1(run, &simulation);

    if (counts)
        kit_answer_int128(run, 2, counters.filled.modulus);
    else if (machine.rx == KIT_NO_NAME)
        kit_report_no_answer(run, 2, "there is no module rx");
    else
        part2(run, &simulation);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[%&]%[0-9A-Za-z] -> %*\nbroadcaster -> %*"},
};

KIT_PUZZLE(.year = 2023, .day = 20, .parts = 2, .title = "Pulse Propagation")
