/*
 * 2016 day 25, Clock Signal.
 *
 * The program is run for a = 1, 2, 3 and so on. No number of right ticks shows that a signal goes
 * on for ever, but a state that comes back after some whole ticks does. A value is passed over only
 * when its signal has gone wrong, or is known to have ended.
 */
#include "assembunny.h"
#include "kit/kit.h"

/* Whether the next outputs are 0 and 1. */
static bool ticks(struct assembunny *machine)
{
    int64_t output;
    return assembunny_next(machine, &output) && output == 0 && assembunny_next(machine, &output) &&
           output == 1;
}

static bool ticks_for_ever(struct assembunny *machine, struct kit_cycle_detector *watch)
{
    assembunny_watch(machine, watch);
    while (ticks(machine))
        if (assembunny_repeats(machine, watch))
            return true;
    return false;
}

static void solve(struct kit_run *run)
{
    struct assembunny machine = assembunny_parse(run, ASSEMBUNNY_OUT);
    struct kit_cycle_detector watch =
        kit_create_cycle_detector(run, machine.state, machine.state_size);
    for (int64_t a = 1; machine.status < ASSEMBUNNY_OVERFLOW; a++) {
        assembunny_start(&machine, (struct assembunny_registers){{a}});
        if (ticks_for_ever(&machine, &watch)) {
            kit_answer_int(run, 1, a);
            return;
        }
    }
    assembunny_no_answer(&machine, 1);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY,
     .lines = "cpy %[a-d0-9 -]\njnz %[a-d0-9 -]\ninc %[a-d]\ndec %[a-d]\ntgl %[a-d0-9-]\n"
              "out %[a-d0-9-]",
     .contains = "out "},
};

KIT_PUZZLE(.year = 2016, .day = 25, .parts = 1, .title = "Clock Signal")
