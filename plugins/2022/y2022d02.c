/*
 * 2022 day 2, Rock Paper Scissors.
 *
 * With the shapes numbered 0, 1 and 2, each beats the one before it, modulo 3.
 */
#include "kit/kit.h"

enum { CHOICES = 3 };

/* Reads one of three letters that are neighbours in the alphabet. */
static unsigned parse_choice(struct kit_scanner *scan, const char *letters)
{
    unsigned choice = (unsigned)(*scan->cursor - letters[0]);
    if (choice >= CHOICES)
        kit_reject_character(scan->run, scan->cursor, letters);
    scan->cursor++;
    return choice;
}

/* The outcome is 0 for a loss, 1 for a draw and 2 for a win. */
static int64_t score(unsigned shape, unsigned outcome)
{
    return shape + 1 + 3 * outcome;
}

static void solve(struct kit_run *run)
{
    int64_t as_shapes = 0;
    int64_t as_outcomes = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        unsigned theirs = parse_choice(&scan, "ABC");
        kit_expect_literal(&scan, " ");
        unsigned advice = parse_choice(&scan, "XYZ");
        kit_expect_literal(&scan, "\n");
        as_shapes += score(advice, (advice + CHOICES + 1 - theirs) % CHOICES);
        as_outcomes += score((theirs + CHOICES - 1 + advice) % CHOICES, advice);
    }
    kit_answer_int(run, 1, as_shapes);
    kit_answer_int(run, 2, as_outcomes);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[A-C] %[X-Z]"},
};

KIT_PUZZLE(.year = 2022, .day = 2, .parts = 2, .title = "Rock Paper Scissors")
