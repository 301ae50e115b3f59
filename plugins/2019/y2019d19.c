/*
 * 2019 day 19, Tractor Beam.
 *
 * The beam is taken to be a cone from the emitter, so that only a point's direction matters. A
 * drone goes only where earlier ones leave that open, which is close to the edges. What the answers
 * rest on is then checked by more drones. If the beam proves to be no cone, part 1 scans every
 * point, and part 2 has no answer.
 */
#include "intcode.h"
#include "kit/kit.h"
#include "kit/point.h"

enum { AREA = 50, SHIP = 100, SPOT_CHECK = 47, MOST_START = 500, MOST_COORDINATE = 1'000'000 };

/* Seen from the emitter, the beam's upper edge is toward the x axis. */
enum side { ABOVE, BELOW, INSIDE };

struct edge {
    struct kit_point inside; /* the outermost that is known */
    struct kit_point outside;
};

struct beam {
    const struct intcode *program;
    struct intcode drone;
    bool broken;
    struct edge edges[2];
};

/* Once a drone has failed, its machine is kept for the message, and nothing is pulled. */
static bool pulls(struct beam *beam, struct kit_point point)
{
    if (beam->broken)
        return false;
    intcode_restore(&beam->drone, beam->program);
    intcode_feed(&beam->drone, point.x);
    intcode_feed(&beam->drone, point.y);
    int64_t report;
    beam->broken = !intcode_next(&beam->drone, &report) || (report != 0 && report != 1);
    return !beam->broken && report == 1;
}

/* Whether a drone has failed, in which case the part is left without an answer. */
static bool reports_failure(const struct beam *beam, int part)
{
    if (beam->broken && beam->drone.state == INTCODE_READY)
        kit_report_no_answer(beam->drone.run, part, "a drone reports something other than 0 or 1");
    else if (beam->broken)
        intcode_no_answer(&beam->drone, part);
    return beam->broken;
}

/* Looks for a first point of the beam, in growing squares. */
static bool find_beam(struct beam *beam, int64_t reach)
{
    for (int64_t far = 1; far < reach; far++) {
        for (int64_t i = 0; i <= 2 * far; i++) {
            struct kit_point point = {KIT_MIN(i, far), KIT_MIN(2 * far - i, far)};
            if (pulls(beam, point)) {
                beam->edges[ABOVE] = (struct edge){point, {1, -1}};
                beam->edges[BELOW] = (struct edge){point, {-1, 1}};
                return true;
            }
        }
    }
    return false;
}

/* Whether a's direction lies further to a side than b's. */
static bool is_beyond(struct kit_point a, struct kit_point b, enum side side)
{
    return side == ABOVE ? a.x * b.y > a.y * b.x : a.x * b.y < a.y * b.x;
}

static enum side side_of(struct beam *beam, struct kit_point point)
{
    for (enum side side = ABOVE; side <= BELOW; side++) {
        struct edge *edge = &beam->edges[side];
        if (!is_beyond(point, edge->inside, side))
            continue;
        if (!is_beyond(edge->outside, point, side))
            return side;
        if (!pulls(beam, point)) {
            edge->outside = point;
            return side;
        }
        edge->inside = point;
    }
    return INSIDE;
}

/* Drones check the points on both sides of each row's edges, and a scattering of the others. */
static bool count_as_cone(struct beam *beam, int64_t *count)
{
    for (int64_t y = 0; y < AREA; y++) {
        bool row[AREA];
        for (int64_t x = 0; x < AREA; x++)
            row[x] = side_of(beam, (struct kit_point){x, y}) == INSIDE;
        for (int64_t x = 0; x < AREA; x++) {
            bool checked = (x > 0 && row[x - 1] != row[x]) ||
                           (x + 1 < AREA && row[x + 1] != row[x]) ||
                           (y * AREA + x) % SPOT_CHECK == 0;
            if (checked && pulls(beam, (struct kit_point){x, y}) != row[x])
                return false;
            *count += row[x];
        }
    }
    return true;
}

static int64_t count_every_point(struct beam *beam)
{
    int64_t count = 0;
    for (int64_t i = 0; i < AREA * AREA; i++)
        count += pulls(beam, (struct kit_point){i % AREA, i / AREA});
    return count;
}

/* The ship's corners are in the beam, and it can move neither left nor up. */
static bool just_fits(struct beam *beam, struct kit_point ship)
{
    int64_t right = ship.x + SHIP - 1, bottom = ship.y + SHIP - 1;
    return pulls(beam, ship) && pulls(beam, (struct kit_point){right, bottom}) &&
           pulls(beam, (struct kit_point){right, ship.y}) &&
           pulls(beam, (struct kit_point){ship.x, bottom}) &&
           (ship.x == 0 || !pulls(beam, (struct kit_point){ship.x - 1, bottom})) &&
           (ship.y == 0 || !pulls(beam, (struct kit_point){right, ship.y - 1}));
}

/* The ship moves right or down only when it has to, so no place with less x or less y fits. */
static bool place_ship(struct beam *beam, struct kit_point *ship)
{
    while (KIT_MAX(ship->x, ship->y) <= MOST_COORDINATE) {
        if (side_of(beam, (struct kit_point){ship->x, ship->y + SHIP - 1}) == BELOW)
            ship->x++;
        else if (side_of(beam, (struct kit_point){ship->x + SHIP - 1, ship->y}) == ABOVE)
            ship->y++;
        else
            return true;
    }
    return false;
}

static void part2(const struct kit_run *run, struct beam *beam, bool is_near, bool is_cone)
{
    struct kit_point ship = {0, 0};
    bool found = is_near || find_beam(beam, MOST_START);
    bool placed = found && is_cone && place_ship(beam, &ship);
    bool fits = placed && just_fits(beam, ship);
    if (reports_failure(beam, 2))
        return;
    if (fits)
        kit_answer_int(run, 2, ship.x * 10000 + ship.y);
    else if (placed || !is_cone)
        kit_report_no_answer(run, 2, "the beam is not a cone from the emitter");
    else
        kit_report_no_answer(run, 2, "no %s was found within this solver's limit of %d on x and y",
                             found ? "room for the ship" : "beam",
                             found ? MOST_COORDINATE : MOST_START);
}

static void solve(struct kit_run *run)
{
    struct intcode program = intcode_parse(run);
    struct beam beam = {.program = &program, .drone = intcode_fresh(&program)};
    int64_t count = 0;
    bool is_near = find_beam(&beam, AREA);
    bool is_cone = !is_near || count_as_cone(&beam, &count);
    if (!is_near || !is_cone)
        count = count_every_point(&beam);
    if (!reports_failure(&beam, 1))
        kit_answer_int(run, 1, count);
    part2(run, &beam, is_near, is_cone);
    if (is_cone && !beam.broken)
        kit_add_note(run, "the beam is taken to be a cone, so not every point was probed");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "109,424,203,1,", .height = {1, 1}},
};

KIT_PUZZLE(.year = 2019, .day = 19, .parts = 2, .title = "Tractor Beam")
