/*
 * 2024 day 24, Crossed Wires.
 *
 * Part 2 lays the plan of a ripple-carry adder over the circuit, from the lowest bit up. Each gate
 * of the plan is looked up by its operation and inputs, and then keeps its output or swaps it with
 * a gate not met yet. If the whole plan fits, the circuit is that adder, and so adds any numbers.
 * The search goes on after that, to show that no other swaps make it that adder.
 *
 * The search is short because swaps do not change which gates read a wire. A gate whose output goes
 * to the wrong kind of reader is a misfit and must be swapped, which leaves few swaps to spare.
 */
#include "kit/graph.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/names.h"

enum operation { AND = 1, OR = 2, XOR = 4 };
enum { SWAPPED = 8, MAX_STEPS = 1 << 26, MAX_BITS = 200'000, ANY = INT32_MAX };

struct wire {
    bool driven; /* by a gate or from the start */
    bool given;  /* its value is there from the start */
    bool known;
    bool value;
    uint8_t readers;  /* the operations of the gates that read it */
    uint32_t partner; /* the other input of such a gate */
    uint32_t driver;  /* the gate that it is the output of, before any swap */
};

struct gate {
    enum operation operation;
    uint32_t inputs[2];
    uint32_t output;
    bool misfit;
    bool swapped;
    uint32_t role; /* the place in the plan at which it was last met */
};

struct circuit {
    struct kit_name_table names;
    KIT_ARRAY(struct wire) wires;
    KIT_ARRAY(struct gate) gates;
};

/* The wires of one number, lowest bit first. */
struct bus {
    uint32_t *wires;
    size_t width;
};

static uint32_t parse_wire(struct kit_scanner *scan, struct circuit *circuit, bool drives)
{
    struct kit_span name = kit_parse_label(scan);
    uint32_t wire = kit_intern_name(&circuit->names, name);
    if (wire == circuit->wires.count)
        KIT_PUSH(scan->run, &circuit->wires, (struct wire){0});
    if (drives && circuit->wires.items[wire].driven)
        kit_reject_input(scan->run, name.start, "this wire already gets its value elsewhere");
    circuit->wires.items[wire].driven |= drives;
    return wire;
}

static struct gate parse_gate(struct kit_scanner *scan, struct circuit *circuit)
{
    struct gate gate = {.operation = AND, .inputs = {parse_wire(scan, circuit, false)}};
    if (kit_accept_literal(scan, " XOR "))
        gate.operation = XOR;
    else if (kit_accept_literal(scan, " OR "))
        gate.operation = OR;
    else if (!kit_accept_literal(scan, " AND "))
        kit_reject_input(scan->run, scan->cursor, "expected AND, OR or XOR between spaces");
    gate.inputs[1] = parse_wire(scan, circuit, false);
    kit_expect_literal(scan, " -> ");
    gate.output = parse_wire(scan, circuit, true);
    kit_expect_literal(scan, "\n");
    struct wire *wires = circuit->wires.items;
    wires[gate.output].driver = (uint32_t)circuit->gates.count;
    for (int i = 0; i < 2; i++) {
        wires[gate.inputs[i]].readers |= (uint8_t)gate.operation;
        wires[gate.inputs[i]].partner = gate.inputs[1 - i];
    }
    return gate;
}

static struct circuit parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct circuit circuit = {kit_create_name_table(run, lines),
                              .wires = {KIT_NEW(run, struct wire, lines), .capacity = lines}};
    struct kit_scanner scan = kit_create_scanner(run);
    do {
        uint32_t wire = parse_wire(&scan, &circuit, true);
        kit_expect_literal(&scan, ": ");
        circuit.wires.items[wire].value = kit_parse_uint(&scan, 1);
        circuit.wires.items[wire].given = circuit.wires.items[wire].known = true;
        kit_expect_literal(&scan, "\n");
    } while (!kit_accept_literal(&scan, "\n"));
    while (kit_has_input(&scan))
        KIT_PUSH(run, &circuit.gates, parse_gate(&scan, &circuit));
    for (size_t wire = 0; wire < circuit.wires.count; wire++)
        if (!circuit.wires.items[wire].driven)
            kit_reject_input(run, circuit.names.spans.items[wire].start,
                             "nothing gives this wire a value");
    return circuit;
}

/* The wires that start with a letter. The width is 0 unless they are numbered 0, 1, 2 and so on. */
static struct bus bus_of(const struct kit_run *run, const struct circuit *circuit, char letter)
{
    const struct kit_span *names = circuit->names.spans.items;
    size_t width = 0;
    for (uint32_t wire = 0; wire < circuit->wires.count; wire++)
        width += names[wire].start[0] == letter;
    struct bus bus = {KIT_NEW(run, uint32_t, width), width};
    bool *taken = KIT_NEW_ZEROED(run, bool, width);
    for (uint32_t wire = 0; wire < circuit->wires.count; wire++) {
        struct kit_span name = names[wire];
        if (name.start[0] != letter)
            continue;
        size_t bit = 0;
        size_t at = 1;
        for (; kit_is_digit(name.start[at]) && bit < width; at++)
            bit = bit * 10 + (size_t)(name.start[at] - '0');
        if (at == 1 || at < name.length || bit >= width || taken[bit])
            return (struct bus){0};
        taken[bit] = true;
        bus.wires[bit] = wire;
    }
    return bus;
}

/* Gives a value to every wire that does not wait for a loop. */
static void simulate(const struct kit_run *run, const struct circuit *circuit)
{
    struct wire *wires = circuit->wires.items;
    kit_edge_list edges = {0};
    for (uint32_t gate = 0; gate < circuit->gates.count; gate++)
        for (int i = 0; i < 2; i++)
            KIT_PUSH(run, &edges, (struct kit_edge){circuit->gates.items[gate].inputs[i], gate});
    struct kit_graph readers = kit_create_graph(run, circuit->wires.count, &edges);
    uint32_t *queue = KIT_NEW(run, uint32_t, circuit->wires.count);
    size_t queued = 0;
    for (uint32_t wire = 0; wire < circuit->wires.count && wires[wire].given; wire++)
        queue[queued++] = wire;
    for (size_t done = 0; done < queued; done++) {
        for (uint32_t i = readers.starts[queue[done]]; i < readers.starts[queue[done] + 1]; i++) {
            const struct gate *gate = &circuit->gates.items[readers.targets[i]];
            struct wire a = wires[gate->inputs[0]];
            struct wire b = wires[gate->inputs[1]];
            struct wire *output = &wires[gate->output];
            if (output->known || !a.known || !b.known)
                continue;
            output->known = true;
            output->value =
                a.value == b.value ? a.value && gate->operation != XOR : gate->operation != AND;
            queue[queued++] = gate->output;
        }
    }
}

/* The number is kept in groups of 18 decimal digits, lowest first, and doubled for each bit. */
static void answer_number(const struct kit_run *run, const struct wire *wires, struct bus bus)
{
    const uint64_t base = 1'000'000'000'000'000'000;
    KIT_ARRAY(uint64_t) groups = {0};
    for (size_t bit = bus.width; bit-- > 0;) {
        bool carry = wires[bus.wires[bit]].value;
        for (size_t i = 0; i < groups.count; i++) {
            uint64_t doubled = 2 * groups.items[i] + carry;
            carry = doubled >= base;
            groups.items[i] = doubled - carry * base;
        }
        if (carry)
            KIT_PUSH(run, &groups, 1);
    }
    kit_answer_digit_groups(run, 1, groups.items, groups.count, 18);
}

static void part1(const struct kit_run *run, const struct circuit *circuit, struct bus z)
{
    simulate(run, circuit);
    size_t known = 0;
    while (known < z.width && circuit->wires.items[z.wires[known]].known)
        known++;
    if (z.width == 0)
        kit_report_no_answer(run, 1,
                             "the wires that start with z are not numbered z00, z01 and so on");
    else if (known < z.width)
        kit_report_no_answer(run, 1, "bit %zu never gets a value, since it waits for a loop",
                             known);
    else if (z.width > MAX_BITS)
        kit_report_no_answer(run, 1, "the number is beyond this solver's limit of %d bits",
                             MAX_BITS);
    else
        answer_number(run, circuit->wires.items, z);
}

/* A gate of the plan. Its inputs point to wires of x and y, or to the outputs of earlier roles. */
struct role {
    enum operation operation;
    const uint32_t *inputs[2];
    unsigned readers;       /* of its output */
    uint32_t target;        /* the wire of z that it has to drive, if it has no readers */
    const uint32_t *beside; /* the partner of its output, if that is an earlier role's */
    uint32_t output;
    const struct gate *gate;
};

struct search {
    const struct wire *wires;
    struct gate *gates;
    struct role *plan;
    uint32_t count;            /* of gates, and of roles */
    struct kit_map by_inputs;  /* from gate_key() to the gate's number */
    uint32_t swapped[SWAPPED]; /* the wires so far */
    uint32_t found[SWAPPED];
    const char *doubt; /* why `found` is not the answer */
    bool repaired;
    size_t steps;
};

static const uint32_t *add_role(struct role **end, enum operation operation, const uint32_t *a,
                                const uint32_t *b, unsigned readers, uint32_t target)
{
    **end = (struct role){operation, {a, b}, readers, .target = target};
    return &(*end)++->output;
}

/* A bit carries if x and y are both 1, or if one is and it passes a carry on. */
static void draw_plan(struct role *plan, struct bus x, struct bus y, struct bus z)
{
    /* NOLINTNEXTLINE(clang-analyzer-core.NullDereference): see has_adder_size() */
    add_role(&plan, XOR, &x.wires[0], &y.wires[0], 0, z.wires[0]);
    const uint32_t *carry = add_role(&plan, AND, &x.wires[0], &y.wires[0], XOR | AND, 0);
    for (size_t bit = 1; bit < x.width; bit++) {
        const uint32_t *odd = add_role(&plan, XOR, &x.wires[bit], &y.wires[bit], XOR | AND, 0);
        plan[-1].beside = carry;
        add_role(&plan, XOR, odd, carry, 0, z.wires[bit]);
        const uint32_t *both = add_role(&plan, AND, &x.wires[bit], &y.wires[bit], OR, 0);
        const uint32_t *passed = add_role(&plan, AND, odd, carry, OR, 0);
        plan[-1].beside = both;
        bool last = bit + 1 == x.width;
        carry = add_role(&plan, OR, both, passed, last ? 0 : XOR | AND, z.wires[bit + 1]);
    }
}

/* The one wire that a role can drive, or ANY. */
static uint32_t wanted_by(const struct wire *wires, const struct role *role)
{
    return role->beside ? wires[*role->beside].partner : role->readers ? ANY : role->target;
}

static bool suits(const struct wire *wires, const struct role *role, uint32_t wire)
{
    uint32_t wanted = wanted_by(wires, role);
    return wanted == ANY ? wires[wire].readers == role->readers : wire == wanted;
}

/* Whether a gate's output suits none of the roles that the gate could have. */
static bool is_misfit(const struct wire *wires, const struct gate *gate, struct bus x, struct bus z)
{
    unsigned readers = wires[gate->output].readers;
    if (gate->inputs[0] == x.wires[0] || gate->inputs[1] == x.wires[0])
        return gate->operation == XOR ? gate->output != z.wires[0] : readers != (XOR | AND);
    if (gate->operation == AND)
        return readers != OR;
    if (gate->operation == OR)
        return readers != (XOR | AND) && gate->output != z.wires[x.width];
    return readers != (wires[gate->inputs[0]].given ? XOR | AND : 0);
}

static uint64_t gate_key(enum operation operation, uint64_t a, uint64_t b)
{
    return KIT_MIN(a, b) << 32 | KIT_MAX(a, b) << 3 | operation;
}

static struct gate *find_gate(const struct search *search, const struct role *role)
{
    uint64_t key = gate_key(role->operation, *role->inputs[0], *role->inputs[1]);
    const uint64_t *number = kit_map_find(&search->by_inputs, key);
    return number ? &search->gates[*number] : nullptr;
}

/* `swapped` counts wires, here and below. */
static void note_repair(struct search *search, int swapped)
{
    int shared = 0;
    for (int i = 0; i < SWAPPED; i++)
        for (int j = 0; j < SWAPPED; j++)
            shared += search->swapped[i] == search->found[j];
    if (swapped < SWAPPED)
        search->doubt = "the circuit adds with fewer than four pairs of wires swapped";
    else if (search->repaired && shared < SWAPPED)
        search->doubt = "several sets of eight wires repair the adder";
    memcpy(search->found, search->swapped, sizeof search->found);
    search->repaired = true;
}

static void exchange(struct gate *a, struct gate *b)
{
    uint32_t output = a->output;
    a->output = b->output;
    b->output = output;
    a->swapped = b->swapped = !a->swapped;
}

static void fit(struct search *search, uint32_t at, int swapped, int spare);

/*
 * Fits the rest of the plan after each swap of this gate, so calls nest four deep at most. Two
 * wires that one gate reads are alike in an adder, and swapping those would repair nothing.
 */
static void try_swaps(struct search *search, uint32_t at, struct gate *gate, int swapped, int spare)
{
    const struct wire *wires = search->wires;
    uint32_t wanted = wanted_by(wires, &search->plan[at]);
    struct gate *first = search->gates + (wanted == ANY ? 0 : wires[wanted].driver);
    size_t candidates = wanted == ANY ? search->count : 1;
    search->steps += candidates;
    for (struct gate *other = first; other < first + candidates; other++) {
        int cost = !gate->misfit + !other->misfit;
        if (cost > spare || other->swapped || !suits(wires, &search->plan[at], other->output))
            continue;
        bool met = other->role <= at && search->plan[other->role].gate == other;
        if (met || wires[gate->output].partner == other->output)
            continue;
        search->swapped[swapped] = gate->output;
        search->swapped[swapped + 1] = other->output;
        exchange(gate, other);
        fit(search, at, swapped + 2, spare - cost);
        exchange(gate, other);
    }
}

/* Fits the plan from one role on. `spare` more gates may be swapped that are no misfits. */
static void fit(struct search *search, uint32_t at, int swapped, int spare)
{
    for (; at < search->count; at++) {
        struct role *role = &search->plan[at];
        struct gate *gate = find_gate(search, role);
        if (!gate || ++search->steps > MAX_STEPS)
            return;
        role->gate = gate;
        gate->role = at;
        if (!gate->swapped && swapped < SWAPPED && (gate->misfit || spare > 0))
            try_swaps(search, at, gate, swapped, spare);
        role->output = gate->output;
        if (!suits(search->wires, role, gate->output))
            return;
    }
    note_repair(search, swapped);
}

/* Whether only x and y are given, and the numbers of bits and gates are those of the plan. */
static bool has_adder_size(const struct circuit *circuit, struct bus x, struct bus y, struct bus z)
{
    const struct wire *wires = circuit->wires.items;
    size_t gates = circuit->gates.count;
    bool fits = x.width > 1 && y.width == x.width && z.width == x.width + 1 &&
                gates == 5 * x.width - 3 && circuit->wires.count == gates + 2 * x.width;
    for (size_t bit = 0; fits && bit < x.width; bit++)
        fits = wires[x.wires[bit]].given && wires[y.wires[bit]].given;
    return fits;
}

static void part2(const struct kit_run *run, const struct circuit *circuit, struct bus z)
{
    struct bus x = bus_of(run, circuit, 'x');
    struct bus y = bus_of(run, circuit, 'y');
    if (!has_adder_size(circuit, x, y, z)) {
        kit_report_no_answer(run, 2, "the wires and gates are not those of a ripple-carry adder");
        return;
    }
    uint32_t count = (uint32_t)circuit->gates.count;
    struct search search = {circuit->wires.items, circuit->gates.items,
                            KIT_NEW(run, struct role, count), count,
                            .by_inputs = kit_create_map(run, count)};
    draw_plan(search.plan, x, y, z);
    int spare = SWAPPED;
    for (uint32_t i = 0; i < count; i++) {
        struct gate *gate = &search.gates[i];
        uint64_t key = gate_key(gate->operation, gate->inputs[0], gate->inputs[1]);
        *kit_map_put(&search.by_inputs, key) = i;
        gate->misfit = is_misfit(circuit->wires.items, gate, x, z);
        spare -= gate->misfit;
    }
    fit(&search, 0, 0, spare);
    if (search.doubt)
        kit_report_no_answer(run, 2, "%s", search.doubt);
    else if (search.steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (!search.repaired)
        kit_report_no_answer(run, 2, "no four swaps make the circuit a ripple-carry adder");
    else
        kit_answer_names(&circuit->names, 2, search.found, SWAPPED);
}

static void solve(struct kit_run *run)
{
    struct circuit circuit = parse(run);
    struct bus z = bus_of(run, &circuit, 'z');
    part1(run, &circuit, z);
    part2(run, &circuit, z);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[a-z0-9]: %[01]\n", .contains = " -> z"},
};

KIT_PUZZLE(.year = 2024, .day = 24, .parts = 2, .title = "Crossed Wires")
