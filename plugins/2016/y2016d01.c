/*
 * 2016 day 1, No Time for a Taxicab.
 *
 * The blocks of a leg form a box one block thick. Two legs meet where their boxes overlap, so no
 * leg is walked block by block, and its length costs nothing.
 */
#include "kit/kit.h"
#include "kit/point.h"

enum { MAX_BLOCKS = 1'000'000'000, MAX_COMPARED_LEGS = 20000 };

static const struct kit_point origin = {0, 0};

/* Where the walk starts, and then where each leg ends. */
typedef KIT_ARRAY(struct kit_point) corner_list;

static corner_list parse(struct kit_run *run)
{
    corner_list corners = {0};
    struct kit_point at = origin;
    enum kit_direction heading = KIT_UP;
    struct kit_scanner scan = kit_create_scanner(run);
    KIT_PUSH(run, &corners, at);
    do {
        bool right = kit_accept_literal(&scan, "R");
        if (!right && !kit_accept_literal(&scan, "L"))
            kit_reject_character(run, scan.cursor, "LR");
        heading = kit_turn_right(heading, right ? 1 : 3);
        int64_t blocks = kit_parse_int(&scan, 0, MAX_BLOCKS);
        at = kit_move_point(at, kit_get_step(heading), blocks);
        if (blocks > 0)
            KIT_PUSH(run, &corners, at);
    } while (kit_accept_literal(&scan, ", "));
    if (!kit_accept_literal(&scan, "\n"))
        kit_reject_unexpected(run, scan.cursor, "a comma and a space, or the end of the line");
    kit_expect_end(&scan);
    return corners;
}

static struct kit_box box_of(struct kit_point a, struct kit_point b)
{
    return kit_extend_box((struct kit_box){a, a}, b);
}

static struct kit_point nearest_in(struct kit_box box, struct kit_point point)
{
    return (struct kit_point){KIT_MIN(KIT_MAX(point.x, box.min.x), box.max.x),
                              KIT_MIN(KIT_MAX(point.y, box.min.y), box.max.y)};
}

/*
 * Finds the first block of the leg from corner `leg` to the next that an earlier leg
 * has visited.
 */
static bool find_revisit(const struct kit_point *corners, size_t leg, struct kit_point *revisit)
{
    struct kit_point from = corners[leg];
    struct kit_point to = corners[leg + 1];
    struct kit_point first = {from.x + kit_get_sign(to.x - from.x),
                              from.y + kit_get_sign(to.y - from.y)};
    bool found = false;
    for (size_t earlier = 0; earlier < leg; earlier++) {
        struct kit_point met = nearest_in(box_of(corners[earlier], corners[earlier + 1]), first);
        if (kit_is_same_point(nearest_in(box_of(first, to), met), met)) {
            to = met;
            found = true;
        }
    }
    *revisit = to;
    return found;
}

static void part2(const struct kit_run *run, const corner_list *corners)
{
    for (size_t leg = 0; leg + 1 < corners->count; leg++) {
        struct kit_point revisit;
        if (leg == MAX_COMPARED_LEGS) {
            kit_report_no_answer(run, 2,
                                 "no place is visited twice within this solver's limit of %d legs",
                                 MAX_COMPARED_LEGS);
            return;
        }
        if (find_revisit(corners->items, leg, &revisit)) {
            kit_answer_int(run, 2, kit_get_manhattan_distance(origin, revisit));
            return;
        }
    }
    kit_report_no_answer(run, 2, "no place is visited twice");
}

static void solve(struct kit_run *run)
{
    corner_list corners = parse(run);
    kit_answer_int(run, 1, kit_get_manhattan_distance(origin, corners.items[corners.count - 1]));
    part2(run, &corners);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[LR]%d, %[LR]%d"},
    {ADVENTD_POSSIBLY, .lines = "%[LR]%[0-9]", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2016, .day = 1, .parts = 2, .title = "No Time for a Taxicab")
