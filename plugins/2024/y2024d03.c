/*
 * 2024 day 3, Mull It Over.
 *
 * No instruction can start inside another, so each 'm' and 'd' is tried on its own. A line end is
 * one more corrupt character: it breaks an instruction, and does not enable the multiplications
 * again.
 */
#include "kit/kit.h"
#include "kit/simd.h"

enum { MAX_DIGITS = 3 };

struct computer {
    int64_t sum;
    int64_t enabled_sum;
    bool enabled;
};

/* Steps over a number of one to three digits, if one comes next. */
static bool accept_factor(struct kit_scanner *scan, int64_t *factor)
{
    const char *start = scan->cursor;
    for (*factor = 0; scan->cursor < start + MAX_DIGITS && kit_is_digit(*scan->cursor);
         scan->cursor++)
        *factor = *factor * 10 + (*scan->cursor - '0');
    return scan->cursor > start;
}

/* Carries out the instruction that comes next, if it is one. */
static void execute(struct computer *computer, struct kit_scanner scan)
{
    int64_t x;
    int64_t y;
    if (kit_accept_literal(&scan, "do()")) {
        computer->enabled = true;
    } else if (kit_accept_literal(&scan, "don't()")) {
        computer->enabled = false;
    } else if (kit_accept_literal(&scan, "mul(") && accept_factor(&scan, &x) &&
               kit_accept_literal(&scan, ",") && accept_factor(&scan, &y) &&
               kit_accept_literal(&scan, ")")) {
        computer->sum += x * y;
        computer->enabled_sum += computer->enabled ? x * y : 0;
    }
}

static void solve(struct kit_run *run)
{
    if (!strstr(run->text, "mul"))
        kit_reject_input(run, nullptr,
                         "this is no memory of the program, since it has no 'mul' at all");
    struct computer computer = {.enabled = true};
    for (const char *block = run->text; block < run->end; block += 64) {
        uint64_t starts = kit_match_byte64(block, 'm') | kit_match_byte64(block, 'd');
        for (; starts; starts &= starts - 1)
            execute(&computer, (struct kit_scanner){run, block + kit_find_lowest_bit(starts)});
    }
    kit_answer_int(run, 1, computer.sum);
    kit_answer_int(run, 2, computer.enabled_sum);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .contains = "mul(%[0-9],%[0-9])"},
};

KIT_PUZZLE(.year = 2024, .day = 3, .parts = 2, .title = "Mull It Over")
