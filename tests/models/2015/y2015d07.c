/* Some Assembly Required, with every gate tried again and again until the signals have spread. */
#include "support/model.h"

enum { WIRES = 7, A = 0, B = 1, NO_SIGNAL = -1 };
enum { COPY, NOT, AND, OR, LSHIFT, RSHIFT, NO_SOURCE };

/* An input below 0 is a wire: -1 is a, -2 is b and so on. */
struct gate {
    int kind;
    int inputs[2];
};

static int output_of(const struct gate *gate, const int *signals)
{
    int x = gate->inputs[0] < 0 ? signals[-1 - gate->inputs[0]] : gate->inputs[0];
    int y = gate->inputs[1] < 0 ? signals[-1 - gate->inputs[1]] : gate->inputs[1];
    if (gate->kind == NO_SOURCE || x == NO_SIGNAL || y == NO_SIGNAL)
        return NO_SIGNAL;
    if (gate->kind < LSHIFT)
        return (int[]){x, 65535 - x, x & y, x | y}[gate->kind];
    for (; y > 0 && x > 0; y--)
        x = gate->kind == LSHIFT ? x * 2 % 65536 : x / 2;
    return x;
}

static int signal_on_a(const struct gate *gates)
{
    int signals[WIRES];
    for (int wire = 0; wire < WIRES; wire++)
        signals[wire] = NO_SIGNAL;
    for (int i = 0; i < WIRES * WIRES; i++)
        signals[i % WIRES] = output_of(&gates[i % WIRES], signals);
    return signals[A];
}

/* Most wires that feed a gate come later in the alphabet, and the others may close loops. */
static int add_input(struct sample *sample, int wire)
{
    struct random *random = &sample->random;
    int source = random_next_int(random, random_next_bool(random, 10) ? 0 : wire + 1, WIRES);
    if (source < WIRES) {
        buffer_append_format(&sample->text, "%c ", 'a' + source);
        return -1 - source;
    }
    int signal = random_next_int(random, 0, random_next_bool(random, 50) ? 17 : 65535);
    buffer_append_format(&sample->text, "%d ", signal);
    return signal;
}

static struct gate add_gate(struct sample *sample, int wire)
{
    static const char *const names[] = {"", "NOT ", "AND ", "OR ", "LSHIFT ", "RSHIFT "};
    if (wire > B && random_next_bool(&sample->random, 3))
        return (struct gate){.kind = NO_SOURCE};
    struct gate gate = {.kind = random_next_int(&sample->random, COPY, RSHIFT)};
    if (gate.kind >= AND)
        gate.inputs[0] = add_input(sample, wire);
    buffer_append_string(&sample->text, names[gate.kind]);
    gate.inputs[gate.kind >= AND] = add_input(sample, wire);
    buffer_append_format(&sample->text, "-> %c\n", 'a' + wire);
    return gate;
}

static void generate(struct sample *sample)
{
    struct gate gates[WIRES];
    for (int wire = 0; wire < WIRES; wire++)
        gates[wire] = add_gate(sample, wire);
    int signal = signal_on_a(gates);
    if (signal == NO_SIGNAL)
        return;
    sample_set_answer(sample, 1, signal);
    gates[B] = (struct gate){COPY, {signal, 0}};
    sample_set_answer(sample, 2, signal_on_a(gates));
}

MODEL(.puzzle = {2015, 7}, .rounds = 1000, .generate = generate)
