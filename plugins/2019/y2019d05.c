/*
 * 2019 day 5, Sunny with a Chance of Asteroids.
 *
 * The program is run once for each system. It gives a 0 for each test that passes, and the
 * diagnostic code just before it halts.
 */
#include "intcode.h"
#include "kit/kit.h"

#include <inttypes.h>

enum { AIR_CONDITIONER = 1, RADIATOR = 5 };

static void diagnose(const struct intcode *program, int part, int64_t system)
{
    struct intcode machine = intcode_fresh(program);
    intcode_feed(&machine, system);
    int64_t code = 0;
    size_t outputs = 0;
    for (int64_t output; intcode_next(&machine, &output); code = output, outputs++) {
        if (code != 0) {
            kit_report_no_answer(machine.run, part, "the program's test %zu is off by %" PRId64,
                                 outputs, code);
            return;
        }
    }
    if (machine.state == INTCODE_HALTED && outputs > 0)
        kit_answer_int(machine.run, part, code);
    else
        intcode_no_answer(&machine, part);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    diagnose(&program, 1, AIR_CONDITIONER);
    diagnose(&program, 2, RADIATOR);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "3,225,1,225,6,6,", .height = {1, 1}},
    {ADVENTD_POSSIBLY, .lines = "3,%[0-9,-]", .contains = ",99", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 5, .parts = 2, .title = "Sunny with a Chance of Asteroids")
