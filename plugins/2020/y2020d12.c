/*
 * 2020 day 12, Rain Risk.
 *
 * The ship's heading in part 1 is a waypoint one unit away. The parts differ only in whether N, S,
 * E and W move the ship or the waypoint, so one pass steers both ships.
 */
#include "kit/kit.h"
#include "kit/point.h"

/* Any coordinate may be KIT_OVERFLOW. */
struct ship {
    struct kit_point place;
    struct kit_point waypoint;
};

static void move(struct kit_point *point, struct kit_point step, int64_t times)
{
    point->x = kit_checked_add(point->x, kit_checked_multiply(step.x, times));
    point->y = kit_checked_add(point->y, kit_checked_multiply(step.y, times));
}

static void turn_right(struct kit_point *point, int64_t quarters)
{
    for (quarters %= 4; quarters > 0; quarters--)
        *point = (struct kit_point){kit_checked_subtract(0, point->y), point->x};
}

static int64_t magnitude(int64_t value)
{
    return value < 0 ? kit_checked_subtract(0, value) : value;
}

static void obey(struct kit_scanner *scan, struct ship ships[2])
{
    static const char actions[] = "ESWNLRF"; /* the first four in the order of the directions */
    const char *line = scan->cursor++;
    const char *action = strchr(actions, *line);
    if (!action)
        kit_reject_character(scan->run, line, actions);
    int64_t value = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, "\n");

    if (*action == 'F') {
        for (int i = 0; i < 2; i++)
            move(&ships[i].place, ships[i].waypoint, value);
    } else if (*action == 'L' || *action == 'R') {
        if (value % 90 != 0)
            kit_reject_input(scan->run, line + 1, "a turn must be a multiple of 90 degrees");
        for (int i = 0; i < 2; i++)
            turn_right(&ships[i].waypoint, value / 90 * (*action == 'R' ? 1 : 3));
    } else {
        struct kit_point step = kit_get_step((enum kit_direction)(action - actions));
        move(&ships[0].place, step, value);
        move(&ships[1].waypoint, step, value);
    }
}

static void solve(struct kit_run *run)
{
    struct ship ships[2] = {{.waypoint = {1, 0}}, {.waypoint = {10, -1}}};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        obey(&scan, ships);
    for (int part = 1; part <= 2; part++) {
        struct kit_point place = ships[part - 1].place;
        kit_answer_checked_int(run, part, kit_checked_add(magnitude(place.x), magnitude(place.y)));
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[NSEWLRF]%[0-9]", .char_counts = {{"NSEW", {1}}, {"F", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[NSEWLRF]%[0-9]"},
};

KIT_PUZZLE(.year = 2020, .day = 12, .parts = 2, .title = "Rain Risk")
