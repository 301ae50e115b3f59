/*
 * 2018 day 25, Four-Dimensional Adventure.
 *
 * The constellations are the sets of a union-find. With the points sorted along their longest axis,
 * a point's neighbours lie in a window after it. Vectors sift that window by the lowest byte of
 * each coordinate, which never loses a neighbour, and the few points that pass are measured in
 * full.
 */
#include "kit/kit.h"
#include "kit/simd.h"
#include "kit/sort.h"
#include "kit/union_find.h"

enum { AXES = 4, REACH = 3, MAX_COORDINATE = 1'000'000'000 };

/* A step sifts one pair. */
constexpr uint64_t MAX_STEPS = 10'000'000'000;
enum { STEPS_TO_MEASURE = 32 };

struct point {
    int64_t at[AXES];
};

struct space {
    struct point *points;
    size_t count;
    size_t longest;       /* the axis along which they are sorted */
    uint8_t *bytes[AXES]; /* the coordinates' lowest, with a vector of zeros after them */
    struct kit_union_find constellations;
};

static struct space parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct point *points = KIT_NEW(run, struct point, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        kit_skip_whitespace(&scan);
        for (size_t axis = 0; axis < AXES; axis++) {
            if (axis > 0)
                kit_expect_literal(&scan, ",");
            points[i].at[axis] = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        }
        kit_expect_literal(&scan, "\n");
    }
    return (struct space){points, count, .constellations = kit_create_union_find(run, count)};
}

static void arrange(const struct kit_run *run, struct space *space)
{
    int64_t greatest_extent = 0;
    for (size_t axis = 0; axis < AXES; axis++) {
        int64_t low = MAX_COORDINATE;
        int64_t high = -MAX_COORDINATE;
        for (size_t i = 0; i < space->count; i++) {
            low = KIT_MIN(low, space->points[i].at[axis]);
            high = KIT_MAX(high, space->points[i].at[axis]);
        }
        space->longest = high - low > greatest_extent ? axis : space->longest;
        greatest_extent = KIT_MAX(greatest_extent, high - low);
    }
    kit_sort_items(run, space->points, space->count, sizeof(struct point),
                   space->longest * sizeof(int64_t));
    for (size_t axis = 0; axis < AXES; axis++) {
        uint8_t *bytes = KIT_NEW_ZEROED(run, uint8_t, space->count + KIT_VECTOR_BYTES);
        for (size_t i = 0; i < space->count; i++)
            bytes[i] = (uint8_t)space->points[i].at[axis];
        space->bytes[axis] = bytes;
    }
}

/* Bit i is set if point `first + i` may be near `here`. */
static inline uint64_t sift(const struct space *space, const struct point *here, size_t first)
{
    kit_u8v distances = {0};
#pragma GCC unroll 4
    for (size_t axis = 0; axis < AXES; axis++) {
        kit_u8v gaps = *(const kit_u8v *)(space->bytes[axis] + first) - (uint8_t)here->at[axis];
        kit_u8v signs = (kit_u8v)((kit_i8v)gaps < 0);
        distances += (gaps ^ signs) - signs;
    }
    return kit_get_byte_mask((kit_i8v)(distances <= REACH));
}

static bool is_near(const struct point *a, const struct point *b)
{
    int64_t distance = 0;
    for (size_t axis = 0; axis < AXES; axis++)
        distance += __builtin_llabs(a->at[axis] - b->at[axis]);
    return distance <= REACH;
}

/* Joins a point to its neighbours after it and before `end`. Returns the steps taken. */
static size_t join_neighbours(const struct space *space, uint32_t point, size_t end)
{
    struct point here = space->points[point];
    size_t steps = end - point;
    for (size_t first = point + 1; first < end; first += KIT_VECTOR_BYTES) {
        uint64_t passed = sift(space, &here, first) & kit_make_low_mask(end - first);
        for (; passed; passed &= passed - 1, steps += STEPS_TO_MEASURE) {
            uint32_t other = (uint32_t)first + kit_find_lowest_bit(passed);
            if (is_near(&here, &space->points[other]))
                kit_merge_sets(space->constellations, point, other);
        }
    }
    return steps;
}

static void solve(struct kit_run *run)
{
    struct space space = parse(run);
    arrange(run, &space);
    uint64_t steps = 0;
    for (uint32_t point = 0, end = 0; point < space.count; point++) {
        int64_t bound = space.points[point].at[space.longest] + REACH;
        while (end < space.count && space.points[end].at[space.longest] <= bound)
            end++;
        steps += join_neighbours(&space, point, end);
        if (steps > MAX_STEPS)
            kit_reject_input(run, nullptr,
                             "the points are beyond this solver's limit of %llu steps",
                             (unsigned long long)MAX_STEPS);
    }
    int64_t constellations = 0;
    for (uint32_t point = 0; point < space.count; point++)
        constellations += kit_find_root(space.constellations, point) == point;
    kit_answer_int(run, 1, constellations);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d,%d,%d", .height = {200}},
    {ADVENTD_POSSIBLY, .lines = "%d,%d,%d,%d\n%[ ]%d,%d,%d,%d", .height = {2}},
};

KIT_PUZZLE(.year = 2018, .day = 25, .parts = 1, .title = "Four-Dimensional Adventure")
