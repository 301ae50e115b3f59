/*
 * 2016 day 23, Safe Cracking.
 *
 * The program is run. It spends its time in loops that multiply by counting, which the machine does
 * at once, also where `tgl` has only just made them.
 */
#include "assembunny.h"
#include "kit/kit.h"

enum { EGGS_SEEN = 7, EGGS_COUNTED = 12 };

static void solve(struct kit_run *run)
{
    struct assembunny machine = assembunny_parse(run, ASSEMBUNNY_TGL);
    assembunny_answer(&machine, 1, (struct assembunny_registers){{EGGS_SEEN}});
    assembunny_answer(&machine, 2, (struct assembunny_registers){{EGGS_COUNTED}});
}

/* Of the language's words, only `out` has an 'o'. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY,
     .lines = "cpy %[a-d0-9 -]\njnz %[a-d0-9 -]\ninc %[a-d]\ndec %[a-d]\ntgl %[a-d0-9-]",
     .contains = "tgl ", .forbidden_chars = "o"},
};

KIT_PUZZLE(.year = 2016, .day = 23, .parts = 2, .title = "Safe Cracking")
