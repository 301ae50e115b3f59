/*
 * 2019 day 7, Amplification Circuit.
 *
 * All 120 orders of the phases are tried. The amplifiers take turns, and each runs until it needs
 * a signal that has not come yet. The parts differ only in their phases and in the wire from the
 * last amplifier back to the first.
 */
#include "intcode.h"
#include "kit/kit.h"

enum { AMPLIFIERS = 5, LAST = AMPLIFIERS - 1, ORDERS = 120, MOST_SIGNALS = 1'000'000 };

struct circuit {
    int part;
    struct intcode amplifiers[AMPLIFIERS];
    size_t signals; /* sent with the present order of phases */
    bool has_thrust;
    int64_t thrust;
};

/* The digits of `order`, in the bases from 5 down to 1, each pick one of the remaining phases. */
static void set_up(struct circuit *circuit, const struct intcode *program, size_t order)
{
    int64_t phases[AMPLIFIERS] = {0, 1, 2, 3, 4};
    for (size_t left = AMPLIFIERS; left > 0; order /= left--) {
        struct intcode *amplifier = &circuit->amplifiers[left - 1];
        intcode_restore(amplifier, program);
        intcode_feed(amplifier, phases[order % left] + (circuit->part == 2 ? AMPLIFIERS : 0));
        phases[order % left] = phases[left - 1];
    }
    intcode_feed(&circuit->amplifiers[0], 0);
    circuit->signals = 0;
    circuit->has_thrust = false;
}

/* This function and the next return false once they have said why the part has no answer. */
static bool take_turn(struct circuit *circuit, size_t index)
{
    struct intcode *amplifier = &circuit->amplifiers[index];
    for (int64_t signal; intcode_next(amplifier, &signal);) {
        if (++circuit->signals > MOST_SIGNALS) {
            kit_report_no_answer(amplifier->run, circuit->part,
                                 "the amplifiers send more than this solver's limit of %d signals",
                                 MOST_SIGNALS);
            return false;
        }
        if (index < LAST || circuit->part == 2)
            intcode_feed(&circuit->amplifiers[(index + 1) % AMPLIFIERS], signal);
        if (index == LAST) {
            circuit->has_thrust = true;
            circuit->thrust = signal;
        }
    }
    if (amplifier->state == INTCODE_WAITING || amplifier->state == INTCODE_HALTED)
        return true;
    intcode_no_answer(amplifier, circuit->part);
    return false;
}

static bool amplify(struct circuit *circuit)
{
    const struct intcode *last = &circuit->amplifiers[LAST];
    size_t earlier_signals;
    do {
        earlier_signals = circuit->signals;
        for (size_t i = 0; i < AMPLIFIERS; i++)
            if (!take_turn(circuit, i))
                return false;
    } while (last->state == INTCODE_WAITING && circuit->signals > earlier_signals);
    if (last->state == INTCODE_HALTED && circuit->has_thrust)
        return true;
    intcode_no_answer(last, circuit->part);
    return false;
}

static void find_highest_thrust(const struct intcode *program, int part)
{
    struct circuit circuit = {.part = part, .amplifiers = {intcode_fresh(program)}};
    for (size_t i = 1; i < AMPLIFIERS; i++)
        circuit.amplifiers[i] = intcode_copy(&circuit.amplifiers[0]);
    int64_t highest = INT64_MIN;
    for (size_t order = 0; order < ORDERS; order++) {
        set_up(&circuit, program, order);
        if (!amplify(&circuit))
            return;
        highest = KIT_MAX(highest, circuit.thrust);
    }
    kit_answer_int(program->run, part, highest);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    find_highest_thrust(&program, 1);
    find_highest_thrust(&program, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "3,8,1001,8,10,8,105,", .height = {1, 1}},
    {ADVENTD_POSSIBLY, .lines = "3,%[0-9,-]", .contains = ",99", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 7, .parts = 2, .title = "Amplification Circuit")
