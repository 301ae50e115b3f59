/*
 * 2024 day 14, Restroom Redoubt.
 *
 * The puzzle does not say what its tree looks like, but the tree comes in a frame. Here a picture
 * is an unbroken rectangle of robots, of some size, with a clear margin inside it and robots within
 * that. Part 2 is the first second that shows one.
 *
 * A frame needs two crowded columns and two crowded rows. The robots' columns repeat after as many
 * seconds as the room is wide, and their rows after as many as it is high, so each axis is studied
 * alone. Only the seconds that suit both are looked at, which is usually just one.
 */
#include "y2024d14_picture.h"

#include "kit/kit.h"
#include "kit/modular.h"

#include <inttypes.h>

enum { DEFAULT_WIDTH = 101, DEFAULT_HEIGHT = 103, MAX_SIDE = 10000, SECONDS = 100 };
enum { FEW_ROBOTS = 50, LEAST_FRAME = 16, MAX_STEPS = 1 << 30, STEPS_TO_PLACE = 12 /* a robot */ };

static const struct adventd_param params[] = {
    KIT_PARAM("width", DEFAULT_WIDTH, 1, MAX_SIDE, "the room's width in tiles"),
    KIT_PARAM("height", DEFAULT_HEIGHT, 1, MAX_SIDE, "the room's height in tiles"),
};

/* The robots along one axis. Starts and speeds are both less than the room's side. */
struct axis {
    uint32_t side;
    uint32_t *starts;
    uint32_t *speeds;
};

struct robots {
    struct axis x;
    struct axis y;
    size_t count;
};

struct search {
    const struct robots *robots;
    struct kit_padded_grid room;
    size_t *occupied; /* each robot's cell at the second that is looked at */
    size_t steps;
    struct kit_box frame; /* once one is found */
};

static struct axis new_axis(const struct kit_run *run, const char *side, size_t count)
{
    return (struct axis){(uint32_t)kit_get_param(run, side), KIT_NEW(run, uint32_t, count),
                         KIT_NEW(run, uint32_t, count)};
}

static struct robots parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct axis x = new_axis(run, "width", count);
    struct axis y = new_axis(run, "height", count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        kit_expect_literal(&scan, "p=");
        const char *at = scan.cursor;
        struct kit_point start = kit_parse_point(&scan, ",", 0, INT64_MAX);
        if (start.x >= x.side || start.y >= y.side)
            kit_reject_input(run, at, "this robot is outside the room of width=%u and height=%u",
                             x.side, y.side);
        kit_expect_literal(&scan, " v=");
        struct kit_point speed = kit_parse_point(&scan, ",", -INT64_MAX, INT64_MAX);
        kit_expect_literal(&scan, "\n");
        x.starts[i] = (uint32_t)start.x;
        y.starts[i] = (uint32_t)start.y;
        x.speeds[i] = (uint32_t)kit_mod(speed.x, x.side);
        y.speeds[i] = (uint32_t)kit_mod(speed.y, y.side);
    }
    return (struct robots){x, y, count};
}

static uint32_t place_at(const struct axis *axis, size_t robot, uint32_t second)
{
    return (axis->starts[robot] + axis->speeds[robot] * (second % axis->side)) % axis->side;
}

static kit_int128 safety_factor(const struct robots *robots)
{
    kit_int128 quadrants[2][2] = {{0}};
    for (size_t i = 0; i < robots->count; i++) {
        /* Twice the tile's centre, which is the room's side if the tile is in the middle. */
        uint32_t x = 2 * place_at(&robots->x, i, SECONDS) + 1;
        uint32_t y = 2 * place_at(&robots->y, i, SECONDS) + 1;
        if (x != robots->x.side && y != robots->y.side)
            quadrants[y > robots->y.side][x > robots->x.side]++;
    }
    return quadrants[0][0] * quadrants[0][1] * quadrants[1][0] * quadrants[1][1];
}

/* By second of the axis's period, whether two places hold enough robots for a frame's sides. */
static bool *crowded_seconds(const struct kit_run *run, struct axis axis, size_t count)
{
    bool *crowded = KIT_NEW(run, bool, axis.side);
    uint32_t *crowds = KIT_NEW_ZEROED(run, uint32_t, axis.side);
    uint32_t *places = kit_grow_array(run, axis.starts, count, count, sizeof *places);
    for (uint32_t second = 0; second < axis.side; second++) {
        for (size_t i = 0; i < count; i++) {
            uint32_t next = places[i] + axis.speeds[i];
            crowds[places[i]]++;
            places[i] = next < axis.side ? next : next - axis.side;
        }
        size_t lines = 0;
        for (uint32_t place = 0; place < axis.side; place++) {
            lines += crowds[place] >= LEAST_FRAME;
            crowds[place] = 0;
        }
        crowded[second] = lines >= 2;
    }
    return crowded;
}

/* How far a side leads from its corner, with the margin clear beside it, to the next corner. */
static int64_t follow_side(struct search *search, size_t corner, size_t along, size_t inward)
{
    const char *cells = search->room.cells;
    int64_t length = 1;
    for (size_t at = corner + along; cells[at] == ROBOT && cells[at + inward] != ROBOT; at += along)
        length++;
    search->steps += (size_t)length;
    return length;
}

/* The tiles with robots in a box, less a rim of some thickness. */
static int64_t filled_tiles(struct search *search, struct kit_box box, int64_t rim)
{
    int64_t filled = 0;
    for (int64_t y = box.min.y + rim; y <= box.max.y - rim; y++) {
        for (int64_t x = box.min.x + rim; x <= box.max.x - rim; x++)
            filled += search->room.cells[kit_get_cell_index(&search->room, (size_t)x, (size_t)y)] ==
                      ROBOT;
        search->steps += (size_t)(box.max.x - box.min.x);
    }
    return filled;
}

static bool is_top_left_corner(struct search *search, size_t corner)
{
    size_t down = kit_get_cell_offset(&search->room, kit_get_step(KIT_DOWN));
    int64_t across = follow_side(search, corner, 1, down);
    int64_t tall = follow_side(search, corner, down, 1);
    if (KIT_MIN(across, tall) + 1 < LEAST_FRAME)
        return false;
    struct kit_point low = kit_get_cell_point(&search->room, corner);
    search->frame = (struct kit_box){low, {low.x + across, low.y + tall}};
    int64_t inside = filled_tiles(search, search->frame, 1);
    return inside > 0 && filled_tiles(search, search->frame, 2) == inside &&
           filled_tiles(search, search->frame, 0) == inside + 2 * (across + tall);
}

/* Leaves the robots in the room if they show a picture. */
static bool shows_picture(struct search *search, uint32_t second)
{
    const struct robots *robots = search->robots;
    for (size_t i = 0; i < robots->count; i++) {
        search->occupied[i] = kit_get_cell_index(&search->room, place_at(&robots->x, i, second),
                                                 place_at(&robots->y, i, second));
        search->room.cells[search->occupied[i]] = ROBOT;
    }
    search->steps += STEPS_TO_PLACE * robots->count;
    for (size_t i = 0; i < robots->count && search->steps <= MAX_STEPS; i++)
        if (is_top_left_corner(search, search->occupied[i]))
            return true;
    for (size_t i = 0; i < robots->count; i++)
        search->room.cells[search->occupied[i]] = EMPTY;
    return false;
}

/* The first second with a picture, or -1 if there is none or the steps run out. */
static int64_t find_picture(const struct kit_run *run, struct search *search)
{
    struct axis x = search->robots->x;
    struct axis y = search->robots->y;
    search->steps = (x.side + y.side) * search->robots->count;
    if (search->steps > MAX_STEPS)
        return -1;
    const bool *columns = crowded_seconds(run, x, search->robots->count);
    const bool *rows = crowded_seconds(run, y, search->robots->count);
    search->room = kit_create_padded_grid(run, x.side, y.side, EMPTY, EMPTY);
    uint32_t period = (uint32_t)kit_lcm(x.side, y.side);
    for (uint32_t lap = 0; lap < period; lap += x.side)
        for (uint32_t i = 0; i < x.side && search->steps <= MAX_STEPS; i++)
            if (columns[i] && rows[(lap + i) % y.side] && shows_picture(search, lap + i))
                return lap + i;
    return -1;
}

static void part2(const struct kit_run *run, const struct robots *robots)
{
    struct search search = {.robots = robots, .occupied = KIT_NEW(run, size_t, robots->count)};
    int64_t second = find_picture(run, &search);
    if (second >= 0) {
        struct kit_box frame = search.frame;
        kit_answer_int(run, 2, second);
        kit_add_note(
            run,
            "the rules do not describe the tree, so part 2 is the first second that shows a "
            "picture in a frame, here of %" PRId64 " by %" PRId64 " tiles",
            frame.max.x - frame.min.x + 1, frame.max.y - frame.min.y + 1);
        draw_room(run, &search.room, frame);
    } else if (search.steps > MAX_STEPS) {
        kit_report_no_answer(run, 2,
                             "the search for a picture is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    } else {
        kit_report_no_answer(
            run, 2, "the robots never show a picture in a frame of %d or more tiles a side",
            LEAST_FRAME);
    }
}

static void solve(struct kit_run *run)
{
    struct robots robots = parse(run);
    if (robots.count < FEW_ROBOTS && robots.x.side == DEFAULT_WIDTH &&
        robots.y.side == DEFAULT_HEIGHT)
        kit_add_note(run, "these are few robots for a room of %d by %d tiles; %s", DEFAULT_WIDTH,
                     DEFAULT_HEIGHT,
                     KIT_EXAMPLE_ADVICE("2024/14", "--param width=11 --param height=7"));
    kit_answer_int128(run, 1, safety_factor(&robots));
    part2(run, &robots);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "p=%d,%d v=%d,%d"},
};

KIT_PUZZLE(.year = 2024, .day = 14, .parts = 2, .title = "Restroom Redoubt", KIT_PARAMS(params))
