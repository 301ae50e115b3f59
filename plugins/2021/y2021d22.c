/*
 * 2021 day 22, Reactor Reboot.
 *
 * A cube is lit by the last step that covers it. So each step that turns cubes on counts for what
 * no later cuboid covers. To find that, take one of those away. What is left falls into six slabs
 * at most, and each is a smaller problem of the same kind, which fewer cuboids touch.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"

enum { AXES = 3, NEAR = 50, FAR = 1'000'000'000, MAX_STEPS = 10000, MAX_TESTS = 500'000'000 };

/* Both ends count. */
struct cuboid {
    int32_t low[AXES];
    int32_t high[AXES];
};

struct step {
    struct cuboid cuboid;
    bool on;
};

typedef KIT_ARRAY(struct step) step_list;

static struct step parse_step(struct kit_scanner *scan)
{
    static const char names[AXES][4] = {"x=", ",y=", ",z="};
    struct step step = {.on = kit_accept_literal(scan, "on ")};
    if (!step.on && !kit_accept_literal(scan, "off "))
        kit_reject_unexpected(scan->run, scan->cursor, "on or off, and a space");
    for (unsigned axis = 0; axis < AXES; axis++) {
        kit_expect_literal(scan, names[axis]);
        struct kit_interval range = kit_parse_bounded_interval(scan, "..", -FAR, FAR);
        step.cuboid.low[axis] = (int32_t)range.first;
        step.cuboid.high[axis] = (int32_t)range.last;
    }
    kit_expect_literal(scan, "\n");
    return step;
}

static step_list parse(struct kit_run *run)
{
    step_list steps = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        if (steps.count == MAX_STEPS)
            kit_reject_input(run, scan.cursor, "the list is beyond this solver's limit of %d steps",
                             MAX_STEPS);
        KIT_PUSH(run, &steps, parse_step(&scan));
    }
    return steps;
}

/* They do unless one of the six gaps is negative, which sets the sign of all together. */
static bool meet(const struct cuboid *a, const struct cuboid *b)
{
    int32_t gaps = 0;
#pragma GCC unroll 3
    for (unsigned axis = 0; axis < AXES; axis++)
        gaps |= (a->high[axis] - b->low[axis]) | (b->high[axis] - a->low[axis]);
    return gaps >= 0;
}

static kit_int128 volume(const struct cuboid *cuboid)
{
    kit_int128 volume = 1;
    for (unsigned axis = 0; axis < AXES; axis++)
        volume *= cuboid->high[axis] - cuboid->low[axis] + 1;
    return volume;
}

static void clip(struct cuboid *cuboid, const struct cuboid *bounds, unsigned axis)
{
    cuboid->low[axis] = KIT_MAX(cuboid->low[axis], bounds->low[axis]);
    cuboid->high[axis] = KIT_MIN(cuboid->high[axis], bounds->high[axis]);
}

/* Moves the cuboids that touch a region to the front of their list, and counts them. */
static size_t gather(const struct cuboid *region, const struct cuboid **list, size_t count)
{
    size_t kept = 0;
    for (size_t i = 0; i < count; i++) {
        const struct cuboid *cuboid = list[i];
        list[i] = list[kept];
        list[kept] = cuboid;
        kept += meet(cuboid, region);
    }
    return kept;
}

/* The volume of a region that none of the cuboids covers. Their list is put in another order. */
static kit_int128 uncovered(struct cuboid region, const struct cuboid **list, size_t count,
                            size_t *tests)
{
    *tests += count;
    count = *tests > MAX_TESTS ? 0 : gather(&region, list, count);
    if (count == 0)
        return volume(&region);
    const struct cuboid *taken = list[--count];
    kit_int128 sum = 0;
    for (unsigned axis = 0; axis < AXES; axis++) {
        struct cuboid below = region;
        struct cuboid above = region;
        below.high[axis] = taken->low[axis] - 1;
        above.low[axis] = taken->high[axis] + 1;
        if (below.low[axis] <= below.high[axis])
            sum += uncovered(below, list, count, tests);
        if (above.low[axis] <= above.high[axis])
            sum += uncovered(above, list, count, tests);
        clip(&region, taken, axis);
    }
    return sum;
}

static void answer(const struct kit_run *run, int part, const step_list *steps, int32_t reach)
{
    const struct cuboid bounds = {{-reach, -reach, -reach}, {reach, reach, reach}};
    const struct cuboid **later = KIT_NEW(run, const struct cuboid *, steps->count);
    size_t count = 0;
    size_t tests = 0;
    kit_int128 lit = 0;
    for (size_t i = steps->count; i-- > 0;) {
        struct cuboid region = steps->items[i].cuboid;
        if (!meet(&region, &bounds))
            continue;
        for (unsigned axis = 0; axis < AXES; axis++)
            clip(&region, &bounds, axis);
        if (steps->items[i].on)
            lit += uncovered(region, later, count, &tests);
        later[count++] = &steps->items[i].cuboid;
    }
    if (tests > MAX_TESTS)
        kit_report_no_answer(
            run, part, "the count is beyond this solver's limit of %d overlap tests", MAX_TESTS);
    else
        kit_answer_int128(run, part, lit);
}

static void solve(struct kit_run *run)
{
    step_list steps = parse(run);
    answer(run, 1, &steps, NEAR);
    answer(run, 2, &steps, FAR);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "on x=%d..%d,y=%*\noff x=%d..%d,y=%*"},
};

KIT_PUZZLE(.year = 2021, .day = 22, .parts = 2, .title = "Reactor Reboot")
