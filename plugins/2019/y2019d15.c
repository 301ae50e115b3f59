/*
 * 2019 day 15, Oxygen System.
 *
 * The droid maps the whole area depth first: it tries each place next to it that is not yet known,
 * and steps back when there is none. On that map, one breadth-first search from the oxygen system
 * answers both parts, whatever loops and rooms there are.
 */
#include "intcode.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

#include <inttypes.h>

enum { UNKNOWN = '?', WALL = '#', OPEN = '.', OXYGEN = 'O' };
enum { FIRST_REACH = 32, MOST_REACH = 1024 };

struct droid {
    struct intcode remote;
    struct kit_point at;
    struct kit_padded_grid map; /* a square with the start in its middle */
    int64_t reach;              /* from there to its edges */
};

static size_t cell_of(const struct droid *droid, struct kit_point place)
{
    return kit_get_cell_index(&droid->map, (size_t)(place.x + droid->reach),
                              (size_t)(place.y + droid->reach));
}

static void widen_map(struct droid *droid, int64_t reach)
{
    struct droid old = *droid;
    size_t side = (size_t)reach * 2 + 1;
    droid->map = kit_create_padded_grid(droid->remote.run, side, side, UNKNOWN, WALL);
    droid->reach = reach;
    for (struct kit_point row = {-old.reach, -old.reach}; old.map.cells && row.y <= old.reach;
         row.y++)
        memcpy(&droid->map.cells[cell_of(droid, row)], &old.map.cells[cell_of(&old, row)],
               old.map.width);
}

/* Leaves both parts without an answer, and returns false. */
static bool give_up(const struct kit_run *run, const char *why)
{
    kit_report_no_answers(run, "%s", why);
    return false;
}

/* Tries a step, and maps what is there. Returns false if the parts are left without answers. */
static bool try_step(struct droid *droid, enum kit_direction direction)
{
    static const int64_t commands[] = {
        [KIT_UP] = 1, [KIT_DOWN] = 2, [KIT_LEFT] = 3, [KIT_RIGHT] = 4};
    static const char findings[] = {WALL, OPEN, OXYGEN};
    int64_t status;
    intcode_feed(&droid->remote, commands[direction]);
    if (!intcode_next(&droid->remote, &status)) {
        intcode_no_answer(&droid->remote, 1);
        intcode_no_answer(&droid->remote, 2);
        return false;
    }
    if ((uint64_t)status >= KIT_LENGTH(findings))
        return give_up(droid->remote.run, "the droid reports a status other than 0, 1 or 2");

    struct kit_point place = kit_move_point(droid->at, kit_get_step(direction), 1);
    char *known = &droid->map.cells[cell_of(droid, place)];
    bool at_start = place.x == 0 && place.y == 0; /* which is open, but has had no report */
    if (*known != UNKNOWN && (at_start ? findings[status] == WALL : findings[status] != *known))
        return give_up(droid->remote.run, "the droid's reports of one place differ");
    *known = findings[status];
    if (*known != WALL)
        droid->at = place;
    return true;
}

/* Keeps the places next to the droid on the map. */
static bool make_room(struct droid *droid)
{
    if (KIT_MAX(imaxabs(droid->at.x), imaxabs(droid->at.y)) < droid->reach)
        return true;
    if (droid->reach == MOST_REACH) {
        kit_report_no_answers(droid->remote.run,
                              "the area reaches this solver's limit of %d places from the start",
                              MOST_REACH);
        return false;
    }
    widen_map(droid, droid->reach * 2);
    return true;
}

/* KIT_DIRECTION_COUNT if all four are known. */
static enum kit_direction unknown_direction(const struct droid *droid)
{
    const char *cells = droid->map.cells;
    size_t here = cell_of(droid, droid->at);
    enum kit_direction direction = KIT_RIGHT;
    while (direction < KIT_DIRECTION_COUNT &&
           cells[here + kit_get_cell_offset(&droid->map, kit_get_step(direction))] != UNKNOWN)
        direction++;
    return direction;
}

static bool explore(struct droid *droid)
{
    KIT_ARRAY(uint8_t) way_back = {0};
    widen_map(droid, FIRST_REACH);
    droid->map.cells[cell_of(droid, droid->at)] = OPEN;
    while (make_room(droid)) {
        struct kit_point from = droid->at;
        enum kit_direction direction = unknown_direction(droid);
        bool onward = direction != KIT_DIRECTION_COUNT;
        if (!onward && way_back.count == 0)
            return true;
        if (!try_step(droid, onward ? direction : way_back.items[--way_back.count]))
            return false;
        if (onward && !kit_is_same_point(droid->at, from))
            KIT_PUSH(droid->remote.run, &way_back, (uint8_t)kit_turn_right(direction, 2));
    }
    return false;
}

static void spread_oxygen(const struct kit_run *run, const struct kit_padded_grid *map,
                          size_t system, size_t start)
{
    const uint32_t *distances = kit_compute_distances(run, map, system, WALL);
    uint32_t minutes = 0;
    for (size_t cell = 0; cell < map->size; cell++)
        if (map->cells[cell] == OPEN)
            minutes = KIT_MAX(minutes, distances[cell]);
    kit_answer_int(run, 1, distances[start]);
    kit_answer_int(run, 2, minutes);
}

static void solve(struct kit_run *run)
{
    struct droid droid = {.remote = intcode_parse(run)};
    if (!explore(&droid))
        return;
    const struct kit_padded_grid *map = &droid.map;
    const char *system = memchr(map->cells, OXYGEN, map->size);
    if (!system)
        give_up(run, "the droid cannot reach an oxygen system");
    else if (system != memrchr(map->cells, OXYGEN, map->size))
        give_up(run, "the droid finds more than one oxygen system");
    else
        spread_oxygen(run, map, (size_t)(system - map->cells), cell_of(&droid, droid.at));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "3,1033,1008,1033,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 15, .parts = 2, .title = "Oxygen System")
