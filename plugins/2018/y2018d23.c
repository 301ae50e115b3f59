/*
 * 2018 day 23, Experimental Emergency Teleportation.
 *
 * Measured along the four diagonals x+y-z, x-y+z, -x+y+z and -x-y-z, a range is a box, and a
 * distance is the largest of four differences. Four such measures belong to a point if they add up
 * to 0 and are all even or all odd.
 *
 * Part 2 splits space where the faces of the ranges are, until no face runs through a piece. It
 * takes the half that more ranges reach first, and drops any that cannot beat the best point so
 * far.
 */
#include "kit/int128.h"
#include "kit/interval.h"
#include "kit/kit.h"
#include "kit/unique_answer.h"

enum { AXES = 4, MAX_STEPS = 200'000'000, STEPS_TO_SPLIT = 16 }; /* a step looks at one range */
constexpr int64_t MAX_NUMBER = 1'000'000'000'000'000;
constexpr int64_t FARTHEST = 4 * MAX_NUMBER;

struct box {
    struct kit_interval along[AXES];
};

struct search {
    struct box *ranges;
    size_t count;
    size_t most; /* ranges that hold the best point so far */
    int64_t distance;
    size_t steps;
};

/* A piece of space. `holding` ranges hold all of it, and the first `unsure` may hold some. */
struct piece {
    struct box box;
    size_t holding;
    size_t unsure;
};

static struct box ball(int64_t x, int64_t y, int64_t z, int64_t radius)
{
    const int64_t centre[AXES] = {x + y - z, x - y + z, -x + y + z, -x - y - z};
    struct box box;
    for (size_t i = 0; i < AXES; i++)
        box.along[i] = (struct kit_interval){centre[i] - radius, centre[i] + radius};
    return box;
}

static struct search parse(struct kit_run *run)
{
    struct search search = {.count = kit_count_byte(run, '\n')};
    search.ranges = KIT_NEW(run, struct box, search.count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < search.count; i++) {
        kit_expect_literal(&scan, "pos=<");
        int64_t x = kit_parse_int(&scan, -MAX_NUMBER, MAX_NUMBER);
        kit_expect_literal(&scan, ",");
        int64_t y = kit_parse_int(&scan, -MAX_NUMBER, MAX_NUMBER);
        kit_expect_literal(&scan, ",");
        int64_t z = kit_parse_int(&scan, -MAX_NUMBER, MAX_NUMBER);
        kit_expect_literal(&scan, ">, r=");
        search.ranges[i] = ball(x, y, z, kit_parse_int(&scan, 0, MAX_NUMBER));
        kit_expect_literal(&scan, "\n");
    }
    return search;
}

static int64_t radius_of(const struct box *range)
{
    return (range->along[0].last - range->along[0].first) / 2;
}

static int64_t bots_within(struct search *search, const struct box *range)
{
    int64_t count = 0;
    for (const struct box *bot = search->ranges; bot < search->ranges + search->count; bot++) {
        bool within = true;
        for (size_t i = 0; i < AXES; i++)
            within &= kit_interval_contains(range->along[i], bot->along[i].first + radius_of(bot));
        count += within;
    }
    search->steps += search->count;
    return count;
}

static struct kit_unique_answer part1(struct search *search)
{
    int64_t largest = 0;
    for (size_t i = 0; i < search->count; i++)
        largest = KIT_MAX(largest, radius_of(&search->ranges[i]));
    struct kit_unique_answer count = {0};
    for (size_t i = 0; i < search->count && count.count < 2 && search->steps <= MAX_STEPS; i++)
        if (radius_of(&search->ranges[i]) == largest)
            kit_add_candidate(&count, bots_within(search, &search->ranges[i]));
    return count;
}

/* Whether a box has a point within a distance of the origin. */
static bool has_point(const struct box *box, int64_t distance)
{
    for (int64_t parity = 0; parity < 2; parity++) {
        struct kit_interval sum = {0};
        bool empty = false;
        for (size_t i = 0; i < AXES; i++) {
            struct kit_interval side =
                kit_intersect_intervals(box->along[i], (struct kit_interval){-distance, distance});
            side.first += (side.first ^ parity) & 1;
            side.last -= (side.last ^ parity) & 1;
            empty |= side.last < side.first;
            sum = (struct kit_interval){sum.first + side.first, sum.last + side.last};
        }
        if (!empty && kit_interval_contains(sum, 0))
            return true;
    }
    return false;
}

/* Of a box that has a point. */
static int64_t least_distance(const struct box *box)
{
    int64_t too_short = -1;
    for (int64_t stride = INT64_C(1) << kit_find_highest_bit(FARTHEST); stride > 0; stride /= 2)
        too_short += has_point(box, too_short + stride) ? 0 : stride;
    return too_short + 1;
}

/* Draws each side in to what the other three can make up for. */
static void tighten(struct box *box)
{
    struct kit_interval sum = {0};
    for (size_t i = 0; i < AXES; i++)
        sum = (struct kit_interval){sum.first + box->along[i].first, sum.last + box->along[i].last};
    for (struct kit_interval *side = box->along; side < box->along + AXES; side++)
        *side = kit_intersect_intervals(
            *side, (struct kit_interval){side->last - sum.last, side->first - sum.first});
}

static inline bool meet(const struct box *a, const struct box *b)
{
    int64_t gaps = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < AXES; i++)
        gaps |= (a->along[i].last - b->along[i].first) | (b->along[i].last - a->along[i].first);
    return gaps >= 0;
}

static inline bool holds(const struct box *outer, const struct box *inner)
{
    int64_t margins = 0;
#pragma GCC unroll 4
    for (size_t i = 0; i < AXES; i++)
        margins |= (inner->along[i].first - outer->along[i].first) |
                   (outer->along[i].last - inner->along[i].last);
    return margins >= 0;
}

/* No point of the piece is in more ranges than this. */
static size_t promise_of(const struct search *search, const struct piece *piece)
{
    size_t count = piece->holding;
    for (size_t i = 0; i < piece->unsure; i++)
        count += meet(&search->ranges[i], &piece->box);
    return count;
}

/* Leaves as unsure only the ranges that have a face within the piece. */
static void sift(const struct search *search, struct piece *piece)
{
    struct box *ranges = search->ranges;
    for (size_t i = piece->unsure; i-- > 0;) {
        bool holding = holds(&ranges[i], &piece->box);
        if (holding || !meet(&ranges[i], &piece->box)) {
            struct box settled = ranges[i];
            ranges[i] = ranges[--piece->unsure];
            ranges[piece->unsure] = settled;
            piece->holding += holding;
        }
    }
}

/* Splits a piece at the mean of the faces that cross one axis within it, if there are any. */
static bool split(const struct search *search, struct piece halves[2], size_t axis)
{
    struct kit_interval side = halves[0].box.along[axis];
    kit_int128 sum = 0;
    int64_t faces = 0;
    for (size_t i = 0; i < halves[0].unsure; i++) {
        struct kit_interval range = search->ranges[i].along[axis];
        int64_t starts = range.first > side.first;
        int64_t ends = range.last < side.last;
        sum += starts * range.first + ends * (range.last + 1);
        faces += starts + ends;
    }
    if (faces == 0)
        return false;
    halves[1].box.along[axis].first = (int64_t)(sum / faces);
    halves[0].box.along[axis].last = halves[1].box.along[axis].first - 1;
    return true;
}

static void explore(struct search *search, struct piece piece, size_t promise, size_t axis)
{
    if (promise < search->most || search->steps > MAX_STEPS ||
        !has_point(&piece.box, promise > search->most ? FARTHEST : search->distance - 1))
        return;
    search->steps += piece.unsure + STEPS_TO_SPLIT;
    sift(search, &piece);
    if (piece.unsure == 0) {
        search->most = piece.holding;
        search->distance = least_distance(&piece.box);
        return;
    }
    struct piece halves[2] = {piece, piece};
    while (!split(search, halves, axis % AXES))
        axis++;
    size_t promises[2];
    for (size_t i = 0; i < 2; i++) {
        tighten(&halves[i].box);
        promises[i] = promise_of(search, &halves[i]);
    }
    bool better = promises[1] > promises[0];
    explore(search, halves[better], promises[better], axis + 1);
    explore(search, halves[!better], promises[!better], axis + 1);
}

static bool within_limit(const struct kit_run *run, const struct search *search, int part)
{
    if (search->steps > MAX_STEPS)
        kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    return search->steps <= MAX_STEPS;
}

static void solve(struct kit_run *run)
{
    struct search search = parse(run);
    struct kit_unique_answer count = part1(&search);
    if (within_limit(run, &search, 1))
        kit_answer_if_unique(run, 1, &count, "there is no nanobot",
                             "several nanobots are the strongest");
    search.steps = 0;
    explore(&search, (struct piece){ball(0, 0, 0, FARTHEST), 0, search.count}, search.count, 0);
    if (within_limit(run, &search, 2))
        kit_answer_int(run, 2, search.distance);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "pos=<%d,%d,%d>, r=%d"},
};

KIT_PUZZLE(.year = 2018, .day = 23, .parts = 2, .title = "Experimental Emergency Teleportation")
