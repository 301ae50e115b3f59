/*
 * 2018 day 6, Chronal Coordinates.
 *
 * Along a row, the distance to a point is a V. The lowest of them, in order of x, share out the row
 * where their arms cross. Beyond the points' box no order of distances changes, so an area is
 * infinite if it has the end of a row, or a part of the box's top or bottom row.
 *
 * A sum of distances is one for x plus one for y, and each only grows away from the median. That
 * makes each quarter of the region a staircase, which may well reach out of the box.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/point.h"
#include "kit/sort.h"

enum { DEFAULT_LIMIT = 10000, FEW_POINTS = 10 };
enum { MAX_COORDINATE = 1'000'000'000, MAX_STEPS = 500'000'000 };

static const struct adventd_param params[] = {
    KIT_PARAM("limit", DEFAULT_LIMIT, 1, 1'000'000,
              "the sums of distances in part 2 stay below it"),
};

struct site {
    struct kit_point at;
    int64_t area;
    bool is_infinite;
};

struct chart {
    struct site *sites; /* by x */
    size_t count;
    int64_t *xs; /* both sorted */
    int64_t *ys;
};

/* The distance to a site is `falling - x` on its left, and `rising + x` on its right. */
struct vee {
    int64_t falling;
    int64_t rising;
    struct site *site;
};

static struct chart parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct chart chart = {KIT_NEW_ZEROED(run, struct site, count), count,
                          KIT_NEW(run, int64_t, count), KIT_NEW(run, int64_t, count)};
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        chart.sites[i].at = kit_parse_point(&scan, ", ", -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, "\n");
    }
    KIT_SORT_BY(run, chart.sites, count, at.x);
    for (size_t i = 0; i < count; i++) {
        chart.xs[i] = chart.sites[i].at.x;
        chart.ys[i] = chart.sites[i].at.y;
    }
    KIT_SORT(run, chart.ys, count);
    return chart;
}

/* Lists the Vs of a row that lie wholly above no other, from right to left. Returns how many. */
static size_t lowest_vees(const struct chart *chart, int64_t y, struct vee *spare, struct vee *vees)
{
    size_t candidates = 0;
    int64_t lowest = INT64_MAX;
    for (struct site *site = chart->sites; site < chart->sites + chart->count; site++) {
        int64_t height = __builtin_llabs(site->at.y - y);
        struct vee vee = {height + site->at.x, height - site->at.x, site};
        spare[candidates] = vee;
        candidates += vee.rising <= lowest;
        lowest = KIT_MIN(lowest, vee.rising);
    }
    size_t count = 0;
    for (lowest = INT64_MAX; candidates > 0;) {
        struct vee vee = spare[--candidates];
        vees[count] = vee;
        count += vee.falling <= lowest;
        lowest = KIT_MIN(lowest, vee.falling);
    }
    return count;
}

static void share_row(const struct vee *vees, size_t count, bool is_rim)
{
    for (size_t i = 0; i < count; i++) {
        /* How far above this V's arms lie those of its neighbours. */
        int64_t right = i > 0 ? vees[i - 1].falling - vees[i].falling : 1;
        int64_t left = i + 1 < count ? vees[i + 1].rising - vees[i].rising : 1;
        if (left > 0 && right > 0) {
            vees[i].site->area += (left - 1) / 2 + 1 + (right - 1) / 2;
            vees[i].site->is_infinite |= is_rim || i == 0 || i + 1 == count;
        }
    }
}

static void part1(const struct kit_run *run, const struct chart *chart)
{
    int64_t top = chart->ys[0];
    int64_t bottom = chart->ys[chart->count - 1];
    if ((size_t)(bottom - top + 1) * chart->count > MAX_STEPS) {
        kit_report_no_answer(run, 1, "rows times points are beyond this solver's limit of %d",
                             MAX_STEPS);
        return;
    }
    struct vee *spare = KIT_NEW(run, struct vee, chart->count);
    struct vee *vees = KIT_NEW(run, struct vee, chart->count);
    for (int64_t y = top; y <= bottom; y++)
        share_row(vees, lowest_vees(chart, y, spare, vees), y == top || y == bottom);

    int64_t largest = 0;
    for (size_t i = 0; i < chart->count; i++)
        if (!chart->sites[i].is_infinite)
            largest = KIT_MAX(largest, chart->sites[i].area);
    if (largest == 0)
        kit_report_no_answer(run, 1, "no point has a finite area");
    else
        kit_answer_int(run, 1, largest);
}

/* The sums below the limit along one axis: from the median up, or from just under it down. */
static kit_int_list sums_outward(const struct kit_run *run, const int64_t *sorted, size_t count,
                                 bool up, int64_t limit)
{
    int64_t at = sorted[count / 2] - !up;
    int64_t sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += __builtin_llabs(sorted[i] - at);
    kit_int_list sums = {0};
    for (size_t behind = 0; sum < limit; at += up ? 1 : -1) {
        KIT_PUSH(run, &sums, sum);
        while (behind < count && (up ? sorted[behind] <= at : sorted[count - 1 - behind] >= at))
            behind++;
        sum += (int64_t)behind - (int64_t)(count - behind);
    }
    return sums;
}

static size_t staircase(const kit_int_list *columns, const kit_int_list *rows, int64_t limit)
{
    size_t area = 0;
    size_t width = columns->count;
    for (size_t y = 0; y < rows->count; y++) {
        while (width > 0 && columns->items[width - 1] + rows->items[y] >= limit)
            width--;
        area += width;
    }
    return area;
}

static int64_t part2(const struct kit_run *run, const struct chart *chart, int64_t limit)
{
    kit_int_list columns[2];
    kit_int_list rows[2];
    for (size_t side = 0; side < 2; side++) {
        columns[side] = sums_outward(run, chart->xs, chart->count, side, limit);
        rows[side] = sums_outward(run, chart->ys, chart->count, side, limit);
    }
    size_t area = 0;
    for (size_t quarter = 0; quarter < 4; quarter++)
        area += staircase(&columns[quarter % 2], &rows[quarter / 2], limit);
    return (int64_t)area;
}

static void solve(struct kit_run *run)
{
    struct chart chart = parse(run);
    int64_t limit = kit_get_param(run, "limit");
    if (limit == DEFAULT_LIMIT && chart.count < FEW_POINTS)
        kit_add_note(run, "these are few points for a limit of %d; %s", DEFAULT_LIMIT,
                     KIT_EXAMPLE_ADVICE("2018/6", "--param limit=32"));
    part1(run, &chart);
    kit_answer_int(run, 2, part2(run, &chart, limit));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d, %d", .height = {20}},
    {ADVENTD_POSSIBLY, .lines = "%d, %d"},
};

KIT_PUZZLE(.year = 2018, .day = 6, .parts = 2, .title = "Chronal Coordinates", KIT_PARAMS(params))
