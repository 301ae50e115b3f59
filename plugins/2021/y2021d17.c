/*
 * 2021 day 17, Trick Shot.
 *
 * After a given number of steps each coordinate grows with its velocity, so the shots that are then
 * in the target form a rectangle of velocities. A shot may be in several rectangles. But x never
 * turns back, so a shot that hit earlier also hit at the last step at which its y was right.
 *
 * Let R be the target's farthest coordinate. After n steps 2y is a multiple of n, so beyond step 2R
 * only y = 0 can be hit, and only by a probe that has stopped moving sideways. If there is such a
 * hit, every higher shot comes down to it too.
 */
#include "kit/interval.h"
#include "kit/kit.h"

enum { MAX_COORDINATE = 1'000'000 };

struct target {
    struct kit_interval x;
    struct kit_interval y;
    int64_t reach; /* R, which no velocity that hits can pass if the hits are finite */
};

static int64_t farthest(struct kit_interval range)
{
    return KIT_MAX(-range.first, range.last);
}

static struct target parse(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "target area: x=");
    struct kit_interval x =
        kit_parse_bounded_interval(&scan, "..", -MAX_COORDINATE, MAX_COORDINATE);
    kit_expect_literal(&scan, ", y=");
    struct kit_interval y =
        kit_parse_bounded_interval(&scan, "..", -MAX_COORDINATE, MAX_COORDINATE);
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    int64_t reach = KIT_MAX(farthest(x), farthest(y));
    return (struct target){x, y, KIT_MAX(reach, 1)};
}

static int64_t y_after(int64_t velocity, int64_t steps)
{
    return velocity * steps - steps * (steps - 1) / 2;
}

static int64_t x_after(int64_t velocity, int64_t steps)
{
    int64_t speed = KIT_MAX(velocity, -velocity);
    int64_t distance = y_after(speed, KIT_MIN(steps, speed));
    return velocity < 0 ? -distance : distance;
}

typedef int64_t motion(int64_t velocity, int64_t steps);

/* The lowest velocity from -R up that is then at `place` or above it; or R + 1. */
static inline int64_t lowest_velocity(motion *after, int64_t steps, int64_t place, int64_t reach)
{
    int64_t low = -reach;
    int64_t high = reach + 1;
    while (low < high) {
        int64_t middle = low + (high - low) / 2;
        if (after(middle, steps) < place)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static inline struct kit_interval velocities(motion *after, int64_t steps,
                                             struct kit_interval range, int64_t reach)
{
    return (struct kit_interval){lowest_velocity(after, steps, range.first, reach),
                                 lowest_velocity(after, steps, range.last + 1, reach) - 1};
}

static int64_t size_of(struct kit_interval range)
{
    return KIT_MAX(range.last - range.first + 1, 0);
}

static void shoot(const struct kit_run *run, struct target target)
{
    /* By y velocity, the x velocities that hit at the last step at which y was right. */
    int64_t reach = target.reach;
    struct kit_interval *earlier = KIT_NEW(run, struct kit_interval, (size_t)(2 * reach + 1));
    for (int64_t i = 0; i <= 2 * reach; i++)
        earlier[i] = (struct kit_interval){1, 0};

    int64_t hits = 0;
    int64_t fastest = 0; /* upward */
    for (int64_t steps = 1; steps <= 2 * reach; steps++) {
        struct kit_interval xs = velocities(x_after, steps, target.x, reach);
        if (size_of(xs) == 0)
            continue;
        struct kit_interval ys = velocities(y_after, steps, target.y, reach);
        for (int64_t y = ys.first; y <= ys.last; y++) {
            hits += size_of(xs) - size_of(kit_intersect_intervals(xs, earlier[y + reach]));
            earlier[y + reach] = xs;
            fastest = KIT_MAX(fastest, y);
        }
    }
    kit_answer_int(run, 1, y_after(fastest, fastest));
    kit_answer_int(run, 2, hits);
}

static void solve(struct kit_run *run)
{
    struct target target = parse(run);
    struct kit_interval stopping = velocities(x_after, target.reach, target.x, target.reach);
    if (kit_interval_contains(target.y, 0) && size_of(stopping) > 0)
        kit_report_no_answers(run, "a shot of any height can fall into the target at y=0");
    else
        shoot(run, target);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "target area: x="},
};

KIT_PUZZLE(.year = 2021, .day = 17, .parts = 2, .title = "Trick Shot")
