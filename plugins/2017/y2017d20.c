/*
 * 2017 day 20, Particle Swarm.
 *
 * A coordinate is a quadratic in time. In the long run its sign is fixed, so a particle's distance
 * is a quadratic too, and those compare by their coefficients.
 *
 * Modulo an odd number, every flight repeats after so many ticks. So the swarm is run for one such
 * period in a space that wraps round, and only the few pairs that meet there can meet at all. Their
 * quadratics tell whether and when they do, however late that is.
 */
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/sort.h"
#include "kit/unique_answer.h"

#include <math.h>

enum { AXES = 3, PERIOD = 31, CELLS = PERIOD * PERIOD * PERIOD };
enum { MAX_COORDINATE = 100'000'000, MAX_PAIRS = 20'000'000, MAX_MEETINGS = 2'000'000 };

/* Twice a coordinate is a t^2 + b t + c. */
struct quadratic {
    int64_t a;
    int64_t b;
    int64_t c;
};

struct particle {
    struct quadratic axes[AXES];
};

struct meeting {
    int64_t tick;
    uint32_t particles[2];
};

struct swarm {
    const struct kit_run *run;
    struct particle *particles;
    uint32_t count;
    KIT_ARRAY(struct meeting) meetings;
};

static inline void parse_vector(struct kit_scanner *scan, int64_t *vector)
{
    for (size_t axis = 0; axis < AXES; axis++) {
        if (axis > 0)
            kit_expect_literal(scan, ",");
        kit_skip_whitespace(scan);
        vector[axis] = kit_parse_int(scan, -MAX_COORDINATE, MAX_COORDINATE);
    }
}

static struct swarm parse(struct kit_run *run)
{
    struct swarm swarm = {.run = run, .count = (uint32_t)kit_count_byte(run, '\n')};
    swarm.particles = KIT_NEW(run, struct particle, swarm.count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (uint32_t i = 0; i < swarm.count; i++) {
        int64_t p[AXES];
        int64_t v[AXES];
        int64_t a[AXES];
        kit_expect_literal(&scan, "p=<");
        parse_vector(&scan, p);
        kit_expect_literal(&scan, ">, v=<");
        parse_vector(&scan, v);
        kit_expect_literal(&scan, ">, a=<");
        parse_vector(&scan, a);
        kit_expect_literal(&scan, ">\n");
        for (size_t k = 0; k < AXES; k++)
            swarm.particles[i].axes[k] = (struct quadratic){a[k], 2 * v[k] + a[k], 2 * p[k]};
    }
    return swarm;
}

static struct quadratic plus(struct quadratic p, int64_t times, struct quadratic q)
{
    return (struct quadratic){p.a + times * q.a, p.b + times * q.b, p.c + times * q.c};
}

/* It has the sign that the quadratic ends up with. */
static int64_t leading(struct quadratic q)
{
    return q.a != 0 ? q.a : q.b != 0 ? q.b : q.c;
}

static void part1(const struct swarm *swarm)
{
    struct kit_unique_answer closest = {0};
    struct quadratic least = {INT64_MAX, 0, 0};
    for (uint32_t i = 0; i < swarm->count; i++) {
        const struct quadratic *axes = swarm->particles[i].axes;
        struct quadratic distance = {0};
        for (size_t k = 0; k < AXES; k++)
            distance = plus(distance, leading(axes[k]) < 0 ? -1 : 1, axes[k]);
        int64_t excess = leading(plus(distance, -1, least));
        if (excess < 0) {
            least = distance;
            closest.count = 0;
        }
        if (excess <= 0)
            kit_add_candidate(&closest, i);
    }
    kit_answer_if_unique(swarm->run, 1, &closest, "there is no particle",
                         "several particles stay equally close");
}

/* Ticks among which are all its whole roots. Of one that is always 0, only the first matters. */
static void guess_roots(struct quadratic q, int64_t ticks[2])
{
    if (q.a == 0) {
        ticks[0] = ticks[1] = q.b == 0 ? 0 : -q.c / q.b;
        return;
    }
    int64_t discriminant = q.b * q.b - 4 * q.a * q.c;
    int64_t root = (int64_t)(sqrt((double)KIT_MAX(discriminant, 0)) + 0.25);
    ticks[0] = (-q.b - root) / (2 * q.a);
    ticks[1] = (-q.b + root) / (2 * q.a);
}

/* Lists the meetings of two particles at ticks that leave `phase` modulo the period. */
static void try_pair(struct swarm *swarm, uint32_t first, uint32_t second, int64_t phase)
{
    struct quadratic gaps[AXES];
    size_t telling = 0;
    for (size_t k = 0; k < AXES; k++) {
        gaps[k] = plus(swarm->particles[first].axes[k], -1, swarm->particles[second].axes[k]);
        if (leading(gaps[k]) != 0)
            telling = k;
    }
    int64_t ticks[2];
    guess_roots(gaps[telling], ticks);
    for (size_t i = 0; i < (ticks[0] == ticks[1] ? 1U : 2U); i++) {
        int64_t tick = ticks[i];
        bool meet = tick >= 0 && tick % PERIOD == phase;
        for (size_t k = 0; meet && k < AXES; k++)
            meet = ((kit_int128)gaps[k].a * tick + gaps[k].b) * tick + gaps[k].c == 0;
        if (meet)
            KIT_PUSH(swarm->run, &swarm->meetings, (struct meeting){tick, {first, second}});
    }
}

/* Twice each coordinate modulo the period, with its first and second differences. */
struct wrapped {
    uint8_t *values;
    uint8_t *speeds;
    uint8_t *gains;
};

static uint8_t residue(int64_t number)
{
    return (uint8_t)((uint64_t)(number + (int64_t)PERIOD * MAX_COORDINATE) % PERIOD);
}

static struct wrapped wrap(const struct swarm *swarm)
{
    size_t size = (size_t)swarm->count * AXES;
    uint8_t *bytes = KIT_NEW(swarm->run, uint8_t, 3 * size);
    struct wrapped wrapped = {bytes, bytes + size, bytes + 2 * size};
    for (size_t i = 0; i < size; i++) {
        struct quadratic q = swarm->particles[i / AXES].axes[i % AXES];
        wrapped.values[i] = residue(q.c);
        wrapped.speeds[i] = residue(q.a + q.b);
        wrapped.gains[i] = residue(2 * q.a);
    }
    return wrapped;
}

static void add_residues(uint8_t *restrict sums, const uint8_t *restrict terms, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        uint8_t sum = (uint8_t)(sums[i] + terms[i]);
        sums[i] = KIT_MIN(sum, (uint8_t)(sum - PERIOD));
    }
}

/* Lists all meetings, as if no particle were ever destroyed. Returns false at a limit. */
static bool find_meetings(struct swarm *swarm)
{
    struct wrapped wrapped = wrap(swarm);
    /* The particles in a cell form a list. A link is a particle's number plus one, or 0. */
    uint32_t *heads = KIT_NEW_ZEROED(swarm->run, uint32_t, CELLS);
    uint32_t *links = KIT_NEW(swarm->run, uint32_t, swarm->count);
    uint16_t *cells = KIT_NEW(swarm->run, uint16_t, swarm->count);
    size_t pairs = 0;
    for (int64_t phase = 0; phase < PERIOD; phase++) {
        const uint8_t *at = wrapped.values;
        for (uint32_t i = 0; i < swarm->count; i++, at += AXES) {
            cells[i] = (uint16_t)((at[0] * PERIOD + at[1]) * PERIOD + at[2]);
            links[i] = heads[cells[i]];
            heads[cells[i]] = i + 1;
            for (uint32_t link = links[i]; link != 0; link = links[link - 1]) {
                try_pair(swarm, i, link - 1, phase);
                if (++pairs > MAX_PAIRS || swarm->meetings.count > MAX_MEETINGS)
                    return false;
            }
        }
        for (uint32_t i = 0; i < swarm->count; i++)
            heads[cells[i]] = 0;
        add_residues(wrapped.values, wrapped.speeds, (size_t)swarm->count * AXES);
        add_residues(wrapped.speeds, wrapped.gains, (size_t)swarm->count * AXES);
    }
    return true;
}

static int64_t count_survivors(const struct swarm *swarm)
{
    int64_t *ends = KIT_NEW(swarm->run, int64_t, swarm->count);
    for (uint32_t i = 0; i < swarm->count; i++)
        ends[i] = INT64_MAX;
    KIT_SORT_BY(swarm->run, swarm->meetings.items, swarm->meetings.count, tick);
    for (size_t i = 0; i < swarm->meetings.count; i++) {
        struct meeting meeting = swarm->meetings.items[i];
        if (KIT_MIN(ends[meeting.particles[0]], ends[meeting.particles[1]]) >= meeting.tick)
            ends[meeting.particles[0]] = ends[meeting.particles[1]] = meeting.tick;
    }
    int64_t survivors = 0;
    for (uint32_t i = 0; i < swarm->count; i++)
        survivors += ends[i] == INT64_MAX;
    return survivors;
}

static void solve(struct kit_run *run)
{
    struct swarm swarm = parse(run);
    part1(&swarm);
    if (find_meetings(&swarm))
        kit_answer_int(run, 2, count_survivors(&swarm));
    else
        kit_report_no_answer(
            run, 2, "the swarm is beyond this solver's limit of %d pairs to try, or %d that meet",
            MAX_PAIRS, MAX_MEETINGS);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "p=<%[0-9, -]>, v=<%[0-9, -]>, a=<%*"},
};

KIT_PUZZLE(.year = 2017, .day = 20, .parts = 2, .title = "Particle Swarm")
