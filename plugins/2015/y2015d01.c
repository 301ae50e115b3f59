/*
 * 2015 day 1, Not Quite Lisp.
 *
 * The last floor depends only on how many of the steps go up. Part 2 walks until it is below 0.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"

static void part2(const struct kit_run *run, struct kit_span steps)
{
    int64_t floor = 0;
    size_t taken = 0;
    while (floor >= 0 && taken < steps.length)
        floor += steps.start[taken++] == '(' ? 1 : -1;
    if (floor < 0)
        kit_answer_int(run, 2, (int64_t)taken);
    else
        kit_report_no_answer(run, 2, "Santa never enters the basement");
}

static void solve(struct kit_run *run)
{
    struct kit_span steps = kit_parse_single_line(run, "()", "'(' or ')'");
    kit_answer_int(run, 1, 2 * (int64_t)kit_count_byte(run, '(') - (int64_t)steps.length);
    part2(run, steps);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[()]"},
};

KIT_PUZZLE(.year = 2015, .day = 1, .parts = 2, .title = "Not Quite Lisp")
