/*
 * 2016 day 12, Leonardo's Monorail.
 *
 * The program is run. It spends its time in loops that add by counting, which the machine does at
 * once.
 */
#include "assembunny.h"
#include "kit/kit.h"

static void solve(struct kit_run *run)
{
    struct assembunny machine = assembunny_parse(run, ASSEMBUNNY_JNZ);
    assembunny_answer(&machine, 1, (struct assembunny_registers){{0, 0, 0, 0}});
    assembunny_answer(&machine, 2, (struct assembunny_registers){{0, 0, 1, 0}});
}

/* Of the language's words, only `tgl` and `out` have a 't'. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "cpy %[a-d0-9 -]\njnz %[a-d0-9 -]\ninc %[a-d]\ndec %[a-d]",
     .contains = "cpy ", .forbidden_chars = "t"},
};

KIT_PUZZLE(.year = 2016, .day = 12, .parts = 2, .title = "Leonardo's Monorail")
