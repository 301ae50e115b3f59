/* Claw Contraption, by trying numbers of presses. Buttons are short, and often parallel. */
#include "support/model.h"

#include <inttypes.h>

enum { FEW_PRESSES = 100, MAX_STEP = 12, NO_WIN = -1 };
constexpr int64_t FAR = 10'000'000'000'000;

struct pair {
    int64_t x;
    int64_t y;
};

struct machine {
    struct pair a;
    struct pair b;
    struct pair prize;
};

/* The fewest tokens among `best` and the wins with `low` to `high` presses of A. */
static int64_t try_presses(struct machine machine, int64_t low, int64_t high, int64_t most,
                           int64_t best)
{
    for (int64_t a = MAX(low, 0); a <= high; a++) {
        struct pair rest = {machine.prize.x - a * machine.a.x, machine.prize.y - a * machine.a.y};
        int64_t b = (rest.x + rest.y) / MAX(machine.b.x + machine.b.y, 1);
        bool wins = b >= 0 && b <= most && b * machine.b.x == rest.x && b * machine.b.y == rest.y;
        if (wins && (best == NO_WIN || 3 * a + b < best))
            best = 3 * a + b;
    }
    return best;
}

/*
 * A far prize is won near where the buttons' lines cross. If they are parallel, a few presses of
 * one can be traded for presses of the other, so the best win has very few of A or very few of B.
 */
static int64_t far_tokens(struct machine machine)
{
    machine.prize = (struct pair){machine.prize.x + FAR, machine.prize.y + FAR};
    int64_t slant = machine.a.x * machine.b.y - machine.a.y * machine.b.x;
    int64_t guess = slant ? (machine.prize.x * machine.b.y - machine.prize.y * machine.b.x) / slant
                          : (machine.prize.x + machine.prize.y) / MAX(machine.a.x + machine.a.y, 1);
    int64_t span = 4 * (int64_t)MAX_STEP;
    int64_t best = try_presses(machine, 0, span, INT64_MAX, NO_WIN);
    return try_presses(machine, guess - span, guess + span, INT64_MAX, best);
}

static struct pair random_pair(struct random *random, int most)
{
    int x = random_next_int(random, 0, most);
    return (struct pair){x, random_next_int(random, 0, most)};
}

/* Parallel buttons win a far prize only if they lie on the diagonal. */
static struct machine random_machine(struct random *random)
{
    struct machine machine;
    machine.a = random_pair(random, MAX_STEP);
    machine.b = random_pair(random, MAX_STEP);
    if (random_next_bool(random, 60)) {
        struct pair line =
            random_next_bool(random, 50) ? (struct pair){1, 1} : random_pair(random, 2);
        struct pair times = random_pair(random, MAX_STEP);
        machine.a = (struct pair){line.x * times.x, line.y * times.x};
        machine.b = (struct pair){line.x * times.y, line.y * times.y};
    }
    struct pair presses = random_pair(random, random_next_bool(random, 20) ? 3 : 140);
    struct pair miss = random_pair(random, random_next_bool(random, 30));
    machine.prize = (struct pair){presses.x * machine.a.x + presses.y * machine.b.x + miss.x,
                                  presses.x * machine.a.y + presses.y * machine.b.y + miss.y};
    return machine;
}

static void generate(struct sample *sample)
{
    int64_t near_total = 0;
    int64_t far_total = 0;
    for (int i = random_next_int(&sample->random, 1, 8); i > 0; i--) {
        struct machine machine = random_machine(&sample->random);
        buffer_append_separator(&sample->text, "\n");
        buffer_append_format(&sample->text,
                             "Button A: X+%" PRId64 ", Y+%" PRId64 "\n"
                             "Button B: X+%" PRId64 ", Y+%" PRId64 "\n"
                             "Prize: X=%" PRId64 ", Y=%" PRId64 "\n",
                             machine.a.x, machine.a.y, machine.b.x, machine.b.y, machine.prize.x,
                             machine.prize.y);
        int64_t near = try_presses(machine, 0, FEW_PRESSES, FEW_PRESSES, NO_WIN);
        int64_t far = far_tokens(machine);
        near_total += near == NO_WIN ? 0 : near;
        far_total += far == NO_WIN ? 0 : far;
    }
    sample_set_answer(sample, 1, near_total);
    sample_set_answer(sample, 2, far_total);
}

MODEL(.puzzle = {2024, 13}, .rounds = 1000, .generate = generate)
