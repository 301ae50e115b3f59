/*
 * 2019 day 9, Sensor Boost.
 *
 * The program is run once for each part, with the part's number as its input. A sound machine gets
 * one number out of it. Any before that would name instructions that do not work.
 */
#include "intcode.h"
#include "kit/kit.h"

static void boost(const struct intcode *program, int part)
{
    struct intcode machine = intcode_fresh(program);
    intcode_feed(&machine, part);
    int64_t answer, surplus;
    if (intcode_next(&machine, &answer) && !intcode_next(&machine, &surplus) &&
        machine.state == INTCODE_HALTED)
        kit_answer_int(machine.run, part, answer);
    else
        intcode_no_answer(&machine, part);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    boost(&program, 1);
    boost(&program, 2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "1102,34463338,34463338,", .height = {1, 1}},
    {ADVENTD_POSSIBLY, .lines = "%d,%[0-9,-]", .contains = ",99", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 9, .parts = 2, .title = "Sensor Boost")
