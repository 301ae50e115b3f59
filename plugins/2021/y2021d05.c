/*
 * 2021 day 5, Hydrothermal Venture.
 *
 * The lines are drawn, and a point counts when it is covered for the second time. Part 2 adds the
 * diagonals to the drawing of part 1. Points are numbered within the box around the lines. If the
 * box is mostly empty, a hash table takes the place of the array, so memory follows the lines'
 * length and not their coordinates.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { MAX_COORDINATE = 1'000'000'000, MAX_POINTS = 1 << 28, CELLS_PER_POINT = 64 };
enum { MAX_SCATTERED_POINTS = MAX_POINTS / CELLS_PER_POINT };

struct line {
    struct kit_point start;
    struct kit_point step;
    int64_t points;
};

typedef KIT_ARRAY(struct line) line_list;

struct vents {
    line_list straight;
    line_list diagonal;
    const char *slanted; /* the first line that is neither, or nullptr */
    struct kit_box box;
    int64_t points;
};

/* How often each point is covered: not, once, or more. */
struct floor {
    struct kit_point corner;
    int64_t width;
    uint8_t *cells; /* nullptr if the map is in use */
    struct kit_map map;
};

static struct vents parse(struct kit_run *run)
{
    struct vents vents = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        const char *at = scan.cursor;
        struct kit_point from = kit_parse_point(&scan, ",", -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, " -> ");
        struct kit_point to = kit_parse_point(&scan, ",", -MAX_COORDINATE, MAX_COORDINATE);
        struct kit_point step = {kit_get_sign(to.x - from.x), kit_get_sign(to.y - from.y)};
        int64_t length = KIT_MAX((to.x - from.x) * step.x, (to.y - from.y) * step.y);
        if (!kit_is_same_point(kit_move_point(from, step, length), to)) {
            vents.slanted = vents.slanted ? vents.slanted : at;
            continue;
        }
        line_list *list = step.x && step.y ? &vents.diagonal : &vents.straight;
        KIT_PUSH(run, list, (struct line){from, step, length + 1});
        if (vents.points == 0)
            vents.box = (struct kit_box){from, from};
        vents.box = kit_extend_box(kit_extend_box(vents.box, from), to);
        vents.points += length + 1;
    }
    return vents;
}

static struct floor empty_floor(struct kit_run *run, const struct vents *vents)
{
    struct kit_box box = vents->box;
    struct floor floor = {.corner = box.min, .width = box.max.x - box.min.x + 1};
    int64_t area = floor.width * (box.max.y - box.min.y + 1);
    if (vents->points > MAX_POINTS)
        kit_reject_input(run, nullptr, "the lines are beyond this solver's limit of %d points",
                         MAX_POINTS);
    if (area <= MAX_POINTS && area <= vents->points * CELLS_PER_POINT)
        floor.cells = KIT_NEW_ZEROED(run, uint8_t, (size_t)area);
    else if (vents->points <= MAX_SCATTERED_POINTS)
        floor.map = kit_create_map(run, (size_t)vents->points);
    else
        kit_reject_input(run, nullptr,
                         "lines this far apart are beyond this solver's limit of %d points",
                         MAX_SCATTERED_POINTS);
    return floor;
}

/* Returns how many points the lines cover for the second time. */
static int64_t draw(struct floor *floor, const line_list *lines)
{
    uint8_t *cells = floor->cells;
    int64_t overlaps = 0;
    for (size_t i = 0; i < lines->count; i++) {
        struct line line = lines->items[i];
        struct kit_point start = kit_move_point(line.start, floor->corner, -1);
        int64_t at = start.y * floor->width + start.x;
        int64_t step = line.step.y * floor->width + line.step.x;
        if (cells) {
            for (; line.points > 0; line.points--, at += step) {
                overlaps += cells[at] == 1;
                cells[at] = cells[at] ? 2 : 1;
            }
        } else {
            for (; line.points > 0; line.points--, at += step)
                overlaps += ++*kit_map_put(&floor->map, (uint64_t)at) == 2;
        }
    }
    return overlaps;
}

static void solve(struct kit_run *run)
{
    struct vents vents = parse(run);
    struct floor floor = empty_floor(run, &vents);
    int64_t overlaps = draw(&floor, &vents.straight);
    kit_answer_int(run, 1, overlaps);
    if (vents.slanted)
        kit_report_no_answer(run, 2,
                             "the vents on line %zu are not horizontal, vertical or at 45 degrees",
                             kit_get_line_number(run, vents.slanted));
    else
        kit_answer_int(run, 2, overlaps + draw(&floor, &vents.diagonal));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d -> %d,%d", .height = {300}},
    {ADVENTD_POSSIBLY, .lines = "%d,%d -> %d,%d"},
};

KIT_PUZZLE(.year = 2021, .day = 5, .parts = 2, .title = "Hydrothermal Venture")
