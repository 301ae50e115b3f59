/*
 * 2019 day 11, Space Police.
 *
 * The robot may go anywhere, so the hull is a table of the panels that it has painted. A panel that
 * it only reaches, as the last one often is, stays out of the table and is not counted.
 */
#include "intcode.h"
#include "kit/kit.h"
#include "kit/letters.h"
#include "kit/map.h"

#include <inttypes.h>

enum { BLACK, WHITE };
enum { USUAL_PANELS = 2000, MOST_PANELS = 1'000'000 };

/* The limit on steps keeps the robot's coordinates within 32 bits. */
struct robot {
    struct intcode brain;
    struct kit_point at;
    enum kit_direction facing;
    struct kit_map hull; /* colours by kit_get_point_key() */
};

static struct robot new_robot(const struct intcode *program)
{
    return (struct robot){.brain = intcode_fresh(program),
                          .facing = KIT_UP,
                          .hull = kit_create_map(program->run, USUAL_PANELS)};
}

/* Runs up to the next output, and shows the camera's view whenever the program asks. */
static bool next_order(struct robot *robot, int64_t *order)
{
    while (!intcode_next(&robot->brain, order)) {
        if (robot->brain.state != INTCODE_WAITING)
            return false;
        const uint64_t *colour = kit_map_find(&robot->hull, kit_get_point_key(robot->at));
        intcode_feed(&robot->brain, colour ? (int64_t)*colour : BLACK);
    }
    return true;
}

/* Obeys the program until it halts, or else says why the part has no answer. */
static bool paint(const struct kit_run *run, int part, struct robot *robot)
{
    int64_t order;
    for (bool is_turn = false; next_order(robot, &order); is_turn = !is_turn) {
        if (order != 0 && order != 1) {
            kit_report_no_answer(run, part, "the program gives %" PRId64 " for a %s, not 0 or 1",
                                 order, is_turn ? "turn" : "colour");
            return false;
        }
        if (is_turn) {
            robot->facing = kit_turn_right(robot->facing, order ? 1 : 3);
            robot->at = kit_move_point(robot->at, kit_get_step(robot->facing), 1);
        } else {
            *kit_map_put(&robot->hull, kit_get_point_key(robot->at)) = (uint64_t)order;
        }
        if (robot->hull.count > MOST_PANELS) {
            kit_report_no_answer(run, part,
                                 "the robot paints more than this solver's limit of %d panels",
                                 MOST_PANELS);
            return false;
        }
    }
    if (robot->brain.state != INTCODE_HALTED)
        intcode_no_answer(&robot->brain, part);
    return robot->brain.state == INTCODE_HALTED;
}

static void part1(const struct kit_run *run, const struct intcode *program)
{
    struct robot robot = new_robot(program);
    if (paint(run, 1, &robot))
        kit_answer_int(run, 1, (int64_t)robot.hull.count);
}

typedef KIT_ARRAY(struct kit_point) point_list;

static point_list white_panels(const struct kit_map *hull)
{
    point_list panels = {0};
    for (struct kit_map_entry *panel = nullptr; (panel = kit_map_get_next(hull, panel));)
        if (panel->value == WHITE)
            KIT_PUSH(hull->run, &panels,
                     (struct kit_point){(int32_t)panel->key, (int32_t)(panel->key >> 32)});
    return panels;
}

static void part2(const struct kit_run *run, const struct intcode *program)
{
    struct robot robot = new_robot(program);
    *kit_map_put(&robot.hull, kit_get_point_key(robot.at)) = WHITE;
    if (!paint(run, 2, &robot))
        return;
    point_list white = white_panels(&robot.hull);
    if (white.count > 0)
        kit_answer_dots(run, 2, "The registration identifier on the hull", white.items,
                        white.count);
    else
        kit_report_no_answer(run, 2, "the robot leaves no panel white");
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    part1(run, &program);
    part2(run, &program);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "3,8,1005,8,%d,1106,0,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 11, .parts = 2, .title = "Space Police")
