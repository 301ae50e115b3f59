/* Pulse Propagation, one pulse at a time, on counters that may have a wire too many or too few. */
#include "support/model.h"

#include <string.h>

enum { MAX_MODULES = 48, MAX_WIRES = 128, MAX_QUEUE = 2000, PRESSES = 1000, MAX_PRESSES = 5000 };
enum { BROADCASTER, RX, GATE, FIRST_FREE };

struct machine {
    char kinds[MAX_MODULES];
    int modules;
    struct wire {
        int from;
        int to;
        bool high; /* where it stands for a pulse */
    } wires[MAX_WIRES];
    int wire_count;
};

struct state {
    bool on[MAX_MODULES];
    bool remembered[MAX_MODULES][MAX_MODULES];
};

static void add_wire(struct machine *machine, int from, int to)
{
    machine->wires[machine->wire_count++] = (struct wire){from, to, false};
}

static int add_module(struct machine *machine, char kind)
{
    machine->kinds[machine->modules] = kind;
    return machine->modules++;
}

static void add_counter(struct machine *machine, int period, int bits)
{
    int hub = add_module(machine, '&');
    int inverter = add_module(machine, '&');
    add_wire(machine, hub, inverter);
    add_wire(machine, inverter, GATE);
    for (int place = 0, previous = BROADCASTER; place < bits; place++) {
        int bit = add_module(machine, '%');
        add_wire(machine, previous, bit);
        if (period >> place & 1)
            add_wire(machine, bit, hub);
        if (place == 0 || !(period >> place & 1))
            add_wire(machine, hub, bit);
        previous = bit;
    }
}

/* Counts the low and high pulses, and the low ones to rx. Returns false if they go on long. */
static bool press(const struct machine *machine, struct state *state, int64_t counts[3])
{
    struct wire queue[MAX_QUEUE + MAX_WIRES];
    queue[0] = (struct wire){BROADCASTER, BROADCASTER, false};
    int queued = 1;
    for (int next = 0; next < queued && queued < MAX_QUEUE; next++) {
        int module = queue[next].to;
        bool high = queue[next].high;
        counts[high]++;
        counts[2] += module == RX && !high;
        state->remembered[module][queue[next].from] = high;
        if (machine->kinds[module] == '%' && high)
            continue;
        if (machine->kinds[module] == '%')
            high = state->on[module] = !state->on[module];
        bool all_high = true;
        for (const struct wire *w = machine->wires; w < machine->wires + machine->wire_count; w++)
            all_high &= w->to != module || state->remembered[module][w->from];
        if (machine->kinds[module] == '&')
            high = !all_high;
        for (const struct wire *w = machine->wires; w < machine->wires + machine->wire_count; w++)
            if (w->from == module)
                queue[queued++] = (struct wire){module, w->to, high};
    }
    return queued < MAX_QUEUE;
}

/* Returns false if that takes too long. A machine that only repeats itself has no part 2. */
static bool find_answers(struct sample *sample, const struct machine *machine)
{
    struct state state = {0};
    struct state old = {0};
    int64_t counts[3] = {0};
    int rx_presses = 0;
    for (int presses = 1; presses <= MAX_PRESSES && press(machine, &state, counts); presses++) {
        if (counts[2] > 0 && rx_presses == 0)
            rx_presses = presses;
        if (presses == PRESSES) {
            sample_set_answer(sample, 1, counts[0] * counts[1]);
            old = state;
        }
        if (presses > PRESSES && rx_presses > 0)
            sample_set_answer(sample, 2, rx_presses);
        if (presses > PRESSES && (rx_presses > 0 || memcmp(&state, &old, sizeof old) == 0))
            return true;
    }
    return false;
}

/* One machine in four has periods near or beyond the presses of part 1, with a small common
 * multiple. */
static struct machine random_machine(struct random *random)
{
    struct machine machine = {.kinds = {[GATE] = '&'}, .modules = FIRST_FREE};
    add_wire(&machine, GATE, RX);
    int factor = random_next_bool(random, 25) ? 2 * random_next_int(random, 495, 600) + 1 : 0;
    for (int left = random_next_int(random, 1, factor ? 2 : 3); left > 0; left--) {
        int period = factor ? factor * (2 * left - 1) : 2 * random_next_int(random, 0, 7) + 1;
        add_counter(&machine, period,
                    32 - __builtin_clz((unsigned)period) + random_next_bool(random, 20));
    }
    for (int faults = random_next_int(random, -1, 2); faults > 0; faults--) {
        int module = random_next_int(random, GATE, machine.modules - 1);
        if (random_next_bool(random, 20))
            machine.kinds[module] = machine.kinds[module] == '%' ? '&' : '%';
        else if (random_next_bool(random, 50))
            add_wire(&machine, module, random_next_int(random, 0, machine.modules - 1));
        else
            machine.wires[random_next_int(random, 1, machine.wire_count - 1)].to = module;
    }
    random_shuffle(random, machine.wires, (size_t)machine.wire_count, sizeof *machine.wires);
    return machine;
}

static void add_name(struct buffer *text, int module)
{
    if (module < GATE)
        buffer_append_string(text, module == RX ? "rx" : "broadcaster");
    else
        buffer_append_format(text, "m%d", module);
}

static void generate(struct sample *sample)
{
    struct machine machine;
    do
        machine = random_machine(&sample->random);
    while (!find_answers(sample, &machine));
    for (int module = 0; module < machine.modules; module++) {
        const char *separator = nullptr;
        for (const struct wire *w = machine.wires; w < machine.wires + machine.wire_count; w++) {
            if (w->from != module)
                continue;
            if (!separator) {
                buffer_append(&sample->text, &machine.kinds[module], module != BROADCASTER);
                add_name(&sample->text, module);
            }
            separator = separator ? ", " : " -> ";
            buffer_append_string(&sample->text, separator);
            add_name(&sample->text, w->to);
        }
        buffer_append_string(&sample->text, separator ? "\n" : "");
    }
}

MODEL(.puzzle = {2023, 20}, .rounds = 60, .generate = generate)
