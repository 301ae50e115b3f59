/*
 * 2019 day 3, Crossed Wires.
 *
 * Two straight runs share a point, or a stretch if they lie along one line. On a stretch the sum of
 * steps changes evenly, so each part's best point is an end or the one nearest to the port. The
 * port itself does not count, which brings in its neighbours. A wire's first visit to a point has
 * its fewest steps, so taking the least over all pairs of runs honours that rule too.
 */
#include "kit/kit.h"
#include "kit/point.h"

enum { MAX_MOVES = 10000 }; /* of one wire */
constexpr int64_t MAX_LENGTH = 1'000'000'000'000;

static const struct kit_point port = {0, 0};

struct segment {
    struct kit_box box;
    struct kit_point start;
    int64_t steps; /* along the wire to `start` */
};

typedef KIT_ARRAY(struct segment) segment_list;

struct best {
    int64_t distance;
    int64_t steps;
};

static segment_list parse_wire(struct kit_scanner *scan)
{
    segment_list wire = {0};
    struct kit_point at = port;
    int64_t steps = 0;
    do {
        if (wire.count == MAX_MOVES)
            kit_reject_input(scan->run, scan->cursor,
                             "the wire is beyond this solver's limit of %d moves", MAX_MOVES);
        struct kit_point step = kit_get_step(kit_parse_direction(scan, "RDLU"));
        int64_t length = kit_parse_int(scan, 0, MAX_LENGTH);
        struct kit_point end = kit_move_point(at, step, length);
        struct segment segment = {kit_extend_box((struct kit_box){at, at}, end), at, steps};
        KIT_PUSH(scan->run, &wire, segment);
        at = end;
        steps += length;
    } while (kit_accept_literal(scan, ","));
    kit_expect_literal(scan, "\n");
    return wire;
}

/* One branch on the signs is faster than four that cannot be foreseen. */
static bool meet(struct kit_box a, struct kit_box b)
{
    return ((a.max.x - b.min.x) | (b.max.x - a.min.x) | (a.max.y - b.min.y) |
            (b.max.y - a.min.y)) >= 0;
}

static struct kit_point nearest_in(struct kit_box box, struct kit_point point)
{
    point = (struct kit_point){KIT_MAX(point.x, box.min.x), KIT_MAX(point.y, box.min.y)};
    return (struct kit_point){KIT_MIN(point.x, box.max.x), KIT_MIN(point.y, box.max.y)};
}

static void try_point(struct best *best, const struct segment *a, const struct segment *b,
                      struct kit_point point)
{
    if (kit_is_same_point(point, port))
        return;
    int64_t steps = a->steps + kit_get_manhattan_distance(a->start, point) + b->steps +
                    kit_get_manhattan_distance(b->start, point);
    best->distance = KIT_MIN(best->distance, kit_get_manhattan_distance(port, point));
    best->steps = KIT_MIN(best->steps, steps);
}

static void try_shared(struct best *best, const struct segment *a, const struct segment *b)
{
    struct kit_box shared = {nearest_in(a->box, b->box.min), nearest_in(a->box, b->box.max)};
    try_point(best, a, b, shared.min);
    try_point(best, a, b, shared.max);
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        try_point(best, a, b, nearest_in(shared, kit_get_step(way)));
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    segment_list first = parse_wire(&scan);
    segment_list second = parse_wire(&scan);
    kit_expect_end(&scan);

    struct best best = {INT64_MAX, INT64_MAX};
    for (size_t i = 0; i < first.count; i++)
        for (size_t j = 0; j < second.count; j++)
            if (KIT_UNLIKELY(meet(first.items[i].box, second.items[j].box)))
                try_shared(&best, &first.items[i], &second.items[j]);

    if (best.distance == INT64_MAX) {
        kit_report_no_answers(run, "the wires meet only at the central port");
        return;
    }
    kit_answer_int(run, 1, best.distance);
    kit_answer_int(run, 2, best.steps);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[RDLU]%d,%[RDLU]%d", .lines = "%[RDLU0-9,]", .height = {2, 2}},
    {ADVENTD_POSSIBLY, .prefix = "%[RDLU]%d", .lines = "%[RDLU0-9,]", .height = {2, 2}},
};

KIT_PUZZLE(.year = 2019, .day = 3, .parts = 2, .title = "Crossed Wires")
