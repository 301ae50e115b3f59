/*
 * 2020 day 5, Binary Boarding.
 *
 * A boarding pass is its seat's ID in binary, with B and R for 1.
 */
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { ROW_BITS = 7, BITS = 10, SEATS = 1 << BITS };

static unsigned parse_seat(struct kit_scanner *scan)
{
    unsigned seat = 0;
    for (int i = 0; i < BITS; i++, scan->cursor++) {
        const char *digits = i < ROW_BITS ? "FB" : "LR";
        bool bit = *scan->cursor == digits[1];
        if (*scan->cursor != digits[bit])
            kit_reject_character(scan->run, scan->cursor, digits);
        seat = seat * 2 + bit;
    }
    kit_expect_literal(scan, "\n");
    return seat;
}

static void solve(struct kit_run *run)
{
    bool *taken = KIT_NEW_ZEROED(run, bool, SEATS);
    unsigned highest = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        unsigned seat = parse_seat(&scan);
        taken[seat] = true;
        highest = KIT_MAX(highest, seat);
    }
    kit_answer_int(run, 1, highest);

    struct kit_unique_answer own = {0};
    for (unsigned seat = 1; seat < highest; seat++)
        if (!taken[seat] && taken[seat - 1] && taken[seat + 1])
            kit_add_candidate(&own, seat);
    kit_answer_if_unique(run, 2, &own, "no free seat lies between two taken ones",
                         "several free seats lie between two taken ones");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[FB]%[LR]"},
};

KIT_PUZZLE(.year = 2020, .day = 5, .parts = 2, .title = "Binary Boarding")
