/*
 * 2019 day 12, The N-Body Problem.
 *
 * The axes do not affect each other, and a step can be undone, so the first state to come back is
 * the starting one, after the least common multiple of the axes' periods. The motion is its own
 * mirror image around any moment of rest. So an axis that first rests again after t steps is either
 * back at the start then, or after 2t. Some never rest, which only the limit can show.
 */
#include "kit/kit.h"
#include "kit/modular.h"

#include <stdlib.h>

/* A step of an axis costs the square of the number of moons. These limits keep all in 64 bits. */
enum { AXES = 3, MAX_WORK = 1'000'000'000 };
constexpr int64_t MAX_COORDINATE = 1'000'000'000'000'000;

static const struct adventd_param params[] = {
    KIT_PARAM("steps", 1000, 0, 10'000'000, "the steps before part 1 measures the energy"),
};

/* One axis of a moon. */
struct moon {
    int64_t start;
    int64_t position;
    int64_t velocity;
};

struct axis {
    struct moon *moons;
    size_t count;
};

static void parse(struct kit_run *run, struct axis axes[AXES])
{
    size_t count = kit_count_byte(run, '\n');
    for (size_t a = 0; a < AXES; a++)
        axes[a] = (struct axis){KIT_NEW(run, struct moon, count), count};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        for (size_t a = 0; a < AXES; a++) {
            kit_expect_literal(&scan, (const char *[]){"<x=", ", y=", ", z="}[a]);
            kit_skip_whitespace(&scan);
            axes[a].moons[i].start = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        }
        kit_expect_literal(&scan, ">\n");
    }
}

static void restart(struct axis axis)
{
    for (struct moon *moon = axis.moons; moon < axis.moons + axis.count; moon++)
        *moon = (struct moon){moon->start, moon->start, 0};
}

/* Says whether the axis is then at rest. */
static bool step(struct axis axis)
{
    bool rests = true;
    for (struct moon *moon = axis.moons, *end = moon + axis.count; moon < end; moon++) {
        for (struct moon *other = moon + 1; other < end; other++) {
            int pull = (other->position > moon->position) - (other->position < moon->position);
            moon->velocity += pull;
            other->velocity -= pull;
        }
        moon->position += moon->velocity;
        rests &= moon->velocity == 0;
    }
    return rests;
}

static int64_t energy_after(const struct axis axes[AXES], int64_t steps)
{
    for (size_t a = 0; a < AXES; a++) {
        restart(axes[a]);
        for (int64_t i = 0; i < steps; i++)
            step(axes[a]);
    }
    int64_t energy = 0;
    for (size_t i = 0; i < axes->count; i++) {
        int64_t potential = 0;
        int64_t kinetic = 0;
        for (size_t a = 0; a < AXES; a++) {
            potential += llabs(axes[a].moons[i].position);
            kinetic += llabs(axes[a].moons[i].velocity);
        }
        energy = kit_checked_add(energy, kit_checked_multiply(potential, kinetic));
    }
    return energy;
}

/* Four moons share a vector, in bursts that are too short to leave 32 bits from a safe state. */
typedef int32_t quartet __attribute__((vector_size(16)));
typedef uint64_t quartet_halves __attribute__((vector_size(16)));
enum { QUARTET = 4, BURST = 1 << 10, SAFE_VELOCITY = 1 << 19, SAFE_POSITION = 1 << 30 };

static bool suits_burst(struct axis axis)
{
    bool suits = axis.count == QUARTET;
    for (size_t i = 0; suits && i < QUARTET; i++)
        suits = llabs(axis.moons[i].position) < SAFE_POSITION &&
                llabs(axis.moons[i].velocity) < SAFE_VELOCITY;
    return suits;
}

/* A comparison that holds gives -1. */
static quartet pull_toward(quartet others, quartet positions)
{
    return (others < positions) - (others > positions);
}

/* Takes a burst of steps, but stops before one that would end at rest. Returns how many it took. */
static int64_t burst(struct axis axis)
{
    quartet at = {0};
    quartet velocities = {0};
    for (size_t i = 0; i < QUARTET; i++) {
        at[i] = (int32_t)axis.moons[i].position;
        velocities[i] = (int32_t)axis.moons[i].velocity;
    }
    int64_t steps = 0;
    for (; steps < BURST; steps++) {
        quartet next = velocities + pull_toward((quartet){at[1], at[0], at[3], at[2]}, at) +
                       pull_toward((quartet){at[2], at[3], at[0], at[1]}, at) +
                       pull_toward((quartet){at[3], at[2], at[1], at[0]}, at);
        if ((((quartet_halves)next)[0] | ((quartet_halves)next)[1]) == 0)
            break;
        velocities = next;
        at += next;
    }
    for (size_t i = 0; i < QUARTET; i++)
        axis.moons[i] = (struct moon){axis.moons[i].start, at[i], velocities[i]};
    return steps;
}

/* Or 0, if the axis does not rest within `max_steps`. */
static int64_t period_of(struct axis axis, int64_t max_steps)
{
    restart(axis);
    int64_t steps = 0;
    do {
        steps += 1 + (suits_burst(axis) ? burst(axis) : 0);
        if (steps > max_steps)
            return 0;
    } while (!step(axis));
    for (size_t i = 0; i < axis.count; i++)
        if (axis.moons[i].position != axis.moons[i].start)
            return 2 * steps;
    return steps;
}

static void part2(const struct kit_run *run, const struct axis axes[AXES], int64_t max_steps)
{
    kit_int128 all = 1;
    for (size_t a = 0; a < AXES; a++) {
        int64_t period = period_of(axes[a], max_steps);
        if (period == 0) {
            kit_report_no_answer(
                run, 2,
                "the motion along %c does not repeat within this solver's limit of %lld "
                "steps, and perhaps never",
                "xyz"[a], (long long)max_steps);
            return;
        }
        all *= period / kit_gcd(all, period);
    }
    kit_answer_int128(run, 2, all);
}

static void solve(struct kit_run *run)
{
    struct axis axes[AXES];
    parse(run, axes);
    int64_t max_steps = (int64_t)(MAX_WORK / axes->count / axes->count);
    int64_t steps = kit_get_param(run, "steps");
    if (steps > max_steps)
        kit_report_no_answer(run, 1, "for so many moons, this solver's limit is %lld steps",
                             (long long)max_steps);
    else
        kit_answer_checked_int(run, 1, energy_after(axes, steps));
    part2(run, axes, max_steps);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "<x=%[ 0-9-], y=%[ 0-9-], z=%[ 0-9-]>"},
};

KIT_PUZZLE(.year = 2019, .day = 12, .parts = 2, .title = "The N-Body Problem", KIT_PARAMS(params))
