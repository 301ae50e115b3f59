/*
 * 2024 day 13, Claw Contraption.
 *
 * A machine is two linear equations in the presses of A and B. Unless the buttons are parallel,
 * Cramer's rule gives their only solution, which counts if it is whole and in range. Parallel
 * buttons leave one equation, whose solutions are evenly spaced. The cost changes steadily along
 * them, so the cheapest is the first or the last.
 */
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/point.h"

enum { COST_OF_A = 3, COST_OF_B = 1, FEW_PRESSES = 100 };
constexpr int64_t FAR = 10'000'000'000'000;
constexpr int64_t MAX_NUMBER = 1'000'000'000'000'000'000;

struct machine {
    struct kit_point a;
    struct kit_point b;
    struct kit_point prize;
};

static struct machine parse_machine(struct kit_scanner *scan)
{
    struct machine machine;
    kit_expect_literal(scan, "Button A: X+");
    machine.a = kit_parse_point(scan, ", Y+", 0, MAX_NUMBER);
    kit_expect_literal(scan, "\n");
    kit_expect_literal(scan, "Button B: X+");
    machine.b = kit_parse_point(scan, ", Y+", 0, MAX_NUMBER);
    kit_expect_literal(scan, "\n");
    kit_expect_literal(scan, "Prize: X=");
    machine.prize = kit_parse_point(scan, ", Y=", 0, MAX_NUMBER);
    kit_expect_literal(scan, "\n");
    if (kit_has_input(scan))
        kit_expect_literal(scan, "\n");
    return machine;
}

static kit_int128 cross(struct kit_point p, struct kit_point q)
{
    return (kit_int128)p.x * q.y - (kit_int128)p.y * q.x;
}

/* The fewest tokens that make steps of lengths a and b add up to `distance`, or 0 if none do. */
static kit_int128 tokens_on_line(int64_t a, int64_t b, int64_t distance, int64_t most_presses)
{
    kit_int128 least_by_a = KIT_MAX(distance - (kit_int128)b * most_presses, 0);
    kit_int128 most_by_a = KIT_MIN((kit_int128)a * most_presses, distance);

    /* The bounds already keep a button that does nothing from being used, whatever its length. */
    a = KIT_MAX(a, 1);
    b = KIT_MAX(b, 1);
    struct kit_congruence by_a = {0, a};
    if (kit_merge_congruence(&by_a, distance, b) != KIT_CRT_OK || by_a.residue > most_by_a)
        return 0;
    kit_int128 last = most_by_a - (most_by_a - by_a.residue) % by_a.modulus;
    if (last < least_by_a)
        return 0;
    kit_int128 first = least_by_a + (last - least_by_a) % by_a.modulus;
    bool a_is_cheaper = (kit_int128)a * COST_OF_B > (kit_int128)b * COST_OF_A;
    kit_int128 best = a_is_cheaper ? last : first;
    return best / a * COST_OF_A + (distance - best) / b * COST_OF_B;
}

/* The fewest tokens that win the prize, or 0 if none do. */
static kit_int128 tokens(const struct machine *machine, int64_t most_presses)
{
    kit_int128 determinant = cross(machine->a, machine->b);
    kit_int128 a = cross(machine->prize, machine->b);
    kit_int128 b = cross(machine->a, machine->prize);
    if (determinant == 0) {
        if (a != 0 || b != 0)
            return 0;
        return tokens_on_line(machine->a.x + machine->a.y, machine->b.x + machine->b.y,
                              machine->prize.x + machine->prize.y, most_presses);
    }
    if (a % determinant != 0 || b % determinant != 0)
        return 0;
    a /= determinant;
    b /= determinant;
    bool in_range = KIT_MIN(a, b) >= 0 && KIT_MAX(a, b) <= most_presses;
    return in_range ? a * COST_OF_A + b * COST_OF_B : 0;
}

static void solve(struct kit_run *run)
{
    kit_int128 near_total = 0;
    kit_int128 far_total = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct machine machine = parse_machine(&scan);
        near_total += tokens(&machine, FEW_PRESSES);
        machine.prize.x += FAR;
        machine.prize.y += FAR;
        far_total += tokens(&machine, INT64_MAX);
    }
    kit_answer_int128(run, 1, near_total);
    kit_answer_int128(run, 2, far_total);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Button A: X"},
};

KIT_PUZZLE(.year = 2024, .day = 13, .parts = 2, .title = "Claw Contraption")
