/*
 * 2019 day 1, The Tyranny of the Rocket Equation.
 *
 * Each load of fuel is under a third of the one before, so part 2 simply adds them up. Only part 2
 * has the rule that negative fuel counts as none.
 */
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

static int64_t fuel_for(int64_t mass)
{
    return mass / 3 - 2;
}

static void solve(struct kit_run *run)
{
    kit_int_list masses = kit_parse_int_lines(run, 0, INT64_MAX);
    kit_int128 for_modules = 0;
    kit_int128 for_all = 0;
    for (size_t i = 0; i < masses.count; i++) {
        for_modules += fuel_for(masses.items[i]);
        for (int64_t fuel = fuel_for(masses.items[i]); fuel > 0; fuel = fuel_for(fuel))
            for_all += fuel;
    }
    kit_answer_int128(run, 1, for_modules);
    kit_answer_int128(run, 2, for_all);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {90, 110}, .min_width = {5, 6},
     .max_width = {6, 6}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .max_width = {1, 6}, .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2019, .day = 1, .parts = 2, .title = "The Tyranny of the Rocket Equation")
