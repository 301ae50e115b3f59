/*
 * 2016 day 15, Timing is Everything.
 *
 * The capsule passes disc n if time + n + position is a multiple of the disc's size. Each disc so
 * thins out an arithmetic series of times (Chinese remainders), whatever factors the sizes share.
 */
#include "kit/kit.h"
#include "kit/modular.h"

enum { EXTRA_SIZE = 11 };

struct disc {
    int64_t size;
    int64_t position;
};

/* The times at which the capsule passes the discs so far. */
struct fall {
    int64_t discs;
    struct kit_congruence times;
    enum kit_crt_status outcome;
};

static struct disc parse_disc(struct kit_scanner *scan, int64_t number)
{
    struct disc disc;
    kit_expect_literal(scan, "Disc #");
    const char *label = scan->cursor;
    if (kit_parse_int(scan, 0, INT64_MAX) != number)
        kit_reject_input(scan->run, label, "expected disc %lld, since the discs come in order",
                         (long long)number);
    kit_expect_literal(scan, " has ");
    disc.size = kit_parse_int(scan, 1, INT64_MAX);
    kit_expect_literal(scan, " positions; at time=0, it is at position ");
    disc.position = kit_parse_int(scan, 0, disc.size - 1);
    kit_expect_literal(scan, ".");
    kit_expect_literal(scan, "\n");
    return disc;
}

static void add_disc(struct fall *fall, struct disc disc)
{
    fall->discs++;
    int64_t until_open = disc.size - disc.position;
    if (fall->outcome == KIT_CRT_OK)
        fall->outcome = kit_merge_congruence(&fall->times, until_open - fall->discs, disc.size);
}

static void answer(const struct kit_run *run, int part, const struct fall *fall)
{
    if (fall->outcome == KIT_CRT_OK)
        kit_answer_int128(run, part, fall->times.residue);
    else if (fall->outcome == KIT_CRT_NO_SOLUTION)
        kit_report_no_answer(run, part, "the discs never line up");
    else
        kit_report_no_answer(run, part,
                             "the discs do not line up within this solver's limit of 128 bits");
}

static void solve(struct kit_run *run)
{
    struct fall fall = {.times = {0, 1}, .outcome = KIT_CRT_OK};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        add_disc(&fall, parse_disc(&scan, fall.discs + 1));
    answer(run, 1, &fall);
    add_disc(&fall, (struct disc){EXTRA_SIZE, 0});
    answer(run, 2, &fall);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Disc #%d has %d positions; %*"},
};

KIT_PUZZLE(.year = 2016, .day = 15, .parts = 2, .title = "Timing is Everything")
