/*
 * 2022 day 15, Beacon Exclusion Zone.
 *
 * A row is covered by a chain of sensors, each of whose stretches touches the next. The last row on
 * which two sensors still touch has a closed form, so part 2 leaps from one broken chain to the
 * next. Two sensors that have parted never touch again, which bounds the number of leaps.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_ROW = 2'000'000, DEFAULT_LIMIT = 4'000'000, TUNING = 4'000'000 };
enum { MAX_STEPS = 2'000'000'000, STEPS_TO_SORT = 64 /* for each stretch */ };
constexpr int64_t MAX_COORDINATE = 1'000'000'000'000;
#define EXAMPLE_ADVICE KIT_EXAMPLE_ADVICE("2022/15", "--param row=10 --param limit=20")

static const struct adventd_param params[] = {
    KIT_PARAM("row", DEFAULT_ROW, -MAX_COORDINATE, MAX_COORDINATE, "the row that part 1 counts"),
    KIT_PARAM("limit", DEFAULT_LIMIT, 0, MAX_COORDINATE, "the largest x and y of part 2"),
};

struct sensor {
    struct kit_point at;
    struct kit_point beacon;
    int64_t radius;
};

/* What one sensor covers of a row. */
struct stretch {
    int64_t left;
    int64_t right;
    const struct sensor *sensor;
};

struct field {
    KIT_ARRAY(struct sensor) sensors;
    KIT_ARRAY(struct stretch) row; /* by their left ends */
    size_t steps;
};

static struct field parse(struct kit_run *run)
{
    struct field field = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        kit_expect_literal(&scan, "Sensor at x=");
        struct kit_point at = kit_parse_point(&scan, ", y=", -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, ": closest beacon is at x=");
        struct kit_point beacon = kit_parse_point(&scan, ", y=", -MAX_COORDINATE, MAX_COORDINATE);
        KIT_PUSH(run, &field.sensors,
                 (struct sensor){at, beacon, kit_get_manhattan_distance(at, beacon)});
    }
    return field;
}

static int by_left_end(const void *first, const void *second)
{
    const struct stretch *a = first;
    const struct stretch *b = second;
    return (a->left > b->left) - (a->left < b->left);
}

static void go_to_row(const struct kit_run *run, struct field *field, int64_t y)
{
    field->row.count = 0;
    for (size_t i = 0; i < field->sensors.count; i++) {
        const struct sensor *sensor = &field->sensors.items[i];
        int64_t reach = sensor->radius - imaxabs(y - sensor->at.y);
        if (reach >= 0)
            KIT_PUSH(run, &field->row,
                     (struct stretch){sensor->at.x - reach, sensor->at.x + reach, sensor});
    }
    if (field->row.count > 1)
        qsort(field->row.items, field->row.count, sizeof *field->row.items, by_left_end);
    field->steps += field->sensors.count + STEPS_TO_SORT * field->row.count;
}

static void part1(const struct kit_run *run, struct field *field, int64_t y)
{
    go_to_row(run, field, y);
    struct kit_map beacons = kit_create_map(run, 0);
    int64_t covered = 0;
    int64_t next = INT64_MIN; /* all before it is counted */
    for (size_t i = 0; i < field->row.count; i++) {
        struct stretch stretch = field->row.items[i];
        if (stretch.sensor->beacon.y == y)
            kit_map_put(&beacons, (uint64_t)stretch.sensor->beacon.x);
        if (stretch.right >= next) {
            covered += stretch.right - KIT_MAX(next, stretch.left) + 1;
            next = stretch.right + 1;
        }
    }
    if (covered == 0 && y == DEFAULT_ROW)
        kit_report_no_answer(run, 1, "no sensor reaches row %d; " EXAMPLE_ADVICE, DEFAULT_ROW);
    else
        kit_answer_int(run, 1, covered - (int64_t)beacons.count);
}

/* The last row on which the stretch of `b` starts no later than just after that of `a`. */
static int64_t last_touching_row(const struct sensor *a, const struct sensor *b)
{
    int64_t slack = a->radius + b->radius - (b->at.x - a->at.x - 1);
    return (a->at.y + b->at.y + slack) / 2;
}

/*
 * The first x from `x` on that the current row leaves free. If that is beyond `limit`, the same
 * sensors cover x to `limit` on every row up to `*last_row`.
 */
static int64_t first_free(const struct field *field, int64_t x, int64_t limit, int64_t *last_row)
{
    const struct sensor *previous = nullptr;
    *last_row = limit;
    for (size_t i = 0; i < field->row.count && x <= limit && field->row.items[i].left <= x; i++) {
        const struct sensor *sensor = field->row.items[i].sensor;
        int64_t right = field->row.items[i].right;
        if (right < x)
            continue;
        int64_t holds = previous ? last_touching_row(previous, sensor)
                                 : sensor->at.y + sensor->radius - (sensor->at.x - x);
        if (right >= limit)
            holds = KIT_MIN(holds, sensor->at.y + sensor->radius - (limit - sensor->at.x));
        *last_row = KIT_MIN(*last_row, holds);
        previous = sensor;
        x = right + 1;
    }
    return x;
}

static void part2(const struct kit_run *run, struct field *field, int64_t limit)
{
    struct kit_point spots[2];
    int found = 0;
    for (struct kit_point at = {0, 0}; at.y <= limit && found < 2;) {
        if (field->steps > MAX_STEPS) {
            kit_report_no_answer(run, 2, "the search passes its limit of %d steps", MAX_STEPS);
            return;
        }
        int64_t last_row;
        go_to_row(run, field, at.y);
        int64_t x = first_free(field, at.x, limit, &last_row);
        if (x <= limit) {
            spots[found++] = (struct kit_point){x, at.y};
            at.x = x + 1;
        } else {
            at = (struct kit_point){0, (at.x == 0 ? last_row : at.y) + 1};
        }
    }
    if (found == 0)
        kit_report_no_answer(run, 2, "the sensors cover every spot from 0 to %" PRId64, limit);
    else if (found == 1)
        kit_answer_int(run, 2, spots[0].x * TUNING + spots[0].y);
    else
        kit_report_no_answer(run, 2,
                             "more than one spot is free, such as %" PRId64 ",%" PRId64
                             " and %" PRId64 ",%" PRId64 "%s",
                             spots[0].x, spots[0].y, spots[1].x, spots[1].y,
                             limit == DEFAULT_LIMIT ? "; " EXAMPLE_ADVICE : "");
}

static void solve(struct kit_run *run)
{
    struct field field = parse(run);
    part1(run, &field, kit_get_param(run, "row"));
    part2(run, &field, kit_get_param(run, "limit"));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "Sensor at x=%*"},
};

KIT_PUZZLE(.year = 2022, .day = 15, .parts = 2, .title = "Beacon Exclusion Zone",
           KIT_PARAMS(params))
