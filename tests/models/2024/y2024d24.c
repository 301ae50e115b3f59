/* Crossed Wires, trying all swaps on all sums, with no regard to how an adder is built. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { BITS = 3, GATES = 5 * BITS - 3, PAIRS = 4, MAX_BITS = 64 };
enum { X = 0, Y = MAX_BITS, Z = 2 * MAX_BITS, INNER = 4 * MAX_BITS, WIRES = 8 * MAX_BITS };

struct gate {
    int a;
    char operation;
    int b;
    int output;
};

struct adder {
    struct gate gates[5 * MAX_BITS];
    int count;
    uint64_t tables[WIRES]; /* bit x + 8y is the wire's value for those numbers */
    uint64_t sums[BITS + 1];
    bool known[WIRES];
    unsigned repair; /* the gates swapped in one */
    bool doubtful;
};

static int add_gate(struct adder *adder, int a, char operation, int b, int output)
{
    output = output ? output : INNER + adder->count - (adder->count + 1) / 5;
    adder->gates[adder->count++] = (struct gate){a, operation, b, output};
    return output;
}

static struct adder *new_adder(int bits)
{
    struct adder *adder = NEW(struct adder);
    add_gate(adder, X, '^', Y, Z);
    int carry = add_gate(adder, Y, '&', X, 0);
    for (int bit = 1; bit < bits; bit++) {
        int odd = add_gate(adder, X + bit, '^', Y + bit, 0);
        add_gate(adder, carry, '^', odd, Z + bit);
        int both = add_gate(adder, X + bit, '&', Y + bit, 0);
        int passed = add_gate(adder, odd, '&', carry, 0);
        carry = add_gate(adder, passed, '|', both, bit == bits - 1 ? Z + bits : 0);
    }
    return adder;
}

static void swap(struct adder *adder, int a, int b)
{
    int output = adder->gates[a].output;
    adder->gates[a].output = adder->gates[b].output;
    adder->gates[b].output = output;
}

static void print_wire(struct buffer *text, int wire, const char *after)
{
    buffer_append_format(text, "%c%02d%s", "xyzzabcd"[wire / MAX_BITS],
                         wire >= Z && wire < INNER ? wire - Z : wire % MAX_BITS, after);
}

/* All bits of x and y are 1. */
static void print(struct buffer *text, const struct adder *adder, int bits)
{
    for (int i = 0; i < 2 * bits; i++)
        print_wire(text, i < bits ? X + i : Y + i - bits, ": 1\n");
    buffer_append_string(text, "\n");
    for (const struct gate *gate = adder->gates; gate < adder->gates + adder->count; gate++) {
        char operation = gate->operation;
        print_wire(text, gate->a, operation == '&' ? " AND " : operation == '|' ? " OR " : " XOR ");
        print_wire(text, gate->b, " -> ");
        print_wire(text, gate->output, "\n");
    }
}

/* Says whether all of z gets a value. */
static bool settle(struct adder *adder)
{
    for (int i = 0; i < GATES; i++)
        adder->known[adder->gates[i].output] = false;
    for (bool changed = true; changed;) {
        changed = false;
        for (const struct gate *gate = adder->gates; gate < adder->gates + GATES; gate++) {
            if (adder->known[gate->output] || !adder->known[gate->a] || !adder->known[gate->b])
                continue;
            uint64_t a = adder->tables[gate->a];
            uint64_t b = adder->tables[gate->b];
            char operation = gate->operation;
            adder->tables[gate->output] = operation == '&'   ? a & b
                                          : operation == '|' ? a | b
                                                             : a ^ b;
            changed = adder->known[gate->output] = true;
        }
    }
    return !memchr(&adder->known[Z], false, BITS + 1);
}

static void try_swaps(struct adder *adder, int first, unsigned swapped, int pairs)
{
    if (settle(adder) && memcmp(&adder->tables[Z], adder->sums, sizeof adder->sums) == 0) {
        adder->doubtful |= pairs < PAIRS || (adder->repair && adder->repair != swapped);
        adder->repair = swapped;
    }
    for (int a = first; a < GATES && pairs < PAIRS; a++) {
        for (int b = a + 1; b < GATES; b++) {
            if (swapped & (1U << a | 1U << b))
                continue;
            swap(adder, a, b);
            try_swaps(adder, a + 1, swapped | 1U << a | 1U << b, pairs + 1);
            swap(adder, a, b);
        }
    }
}

static void answer(struct sample *sample, struct adder *adder)
{
    for (int bit = 0; bit <= BITS; bit++) {
        for (uint64_t row = 0; row < 64; row++) {
            adder->tables[X + bit] |= (row % 8 >> bit & 1) << row;
            adder->tables[Y + bit] |= (row / 8 >> bit & 1) << row;
            adder->sums[bit] |= ((row % 8 + row / 8) >> bit & 1) << row;
        }
        adder->known[X + bit] = adder->known[Y + bit] = true;
    }
    bool settles = settle(adder);
    int64_t z = 0;
    for (int bit = 0; bit <= BITS; bit++)
        z |= (int64_t)(adder->tables[Z + bit] >> 63) << bit;
    if (settles)
        sample_set_answer(sample, 1, z);

    try_swaps(adder, 0, 0, 0);
    struct buffer names = {0};
    for (int wire = INNER; wire < INNER + WIRES && !adder->doubtful; wire++) { /* a to z */
        for (int i = 0; i < GATES; i++) {
            if (adder->repair >> i & 1 && adder->gates[i].output == wire % WIRES) {
                buffer_append_separator(&names, ",");
                print_wire(&names, wire % WIRES, "");
            }
        }
    }
    sample->parts[1] = buffer_detach(&names);
}

/* Three to five swaps between any gates. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct adder *adder = new_adder(BITS);
    int order[GATES];
    for (int i = 0; i < GATES; i++)
        order[i] = i;
    random_shuffle(random, order, GATES, sizeof *order);
    for (int i = random_next_bool(random, 70) ? PAIRS : random_next_int(random, 3, 5); i-- > 0;)
        swap(adder, order[2 * i], order[2 * i + 1]);
    answer(sample, adder);
    random_shuffle(random, adder->gates, GATES, sizeof *adder->gates);
    print(&sample->text, adder, BITS);
    free(adder);
}

/* Sum bits change places, which no gate's readers show. Only the lowest bit of the sum is 0. */
static void repairs_a_wide_adder(void **)
{
    struct adder *adder = new_adder(MAX_BITS);
    for (int bit = 10; bit < 50; bit += 10)
        swap(adder, 5 * bit - 2, 5 * (bit + 15) - 2);
    struct buffer text = {0};
    print(&text, adder, MAX_BITS);
    assert_answers(solver_run((struct puzzle){2024, 24}, text.data, nullptr),
                   "36893488147419103230", "z10,z20,z25,z30,z35,z40,z45,z55");
    buffer_free(&text);
    free(adder);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(repairs_a_wide_adder),
};

MODEL(.puzzle = {2024, 24}, .rounds = 16, .generate = generate, EXTRA_TESTS(more))
