/*
 * 2022 day 9, Rope Bridge.
 *
 * A knot's steps depend only on those of the knot before it, so the rope is solved a knot at a
 * time. A knot is an automaton whose state is the gap to its leader. It turns the leader's steps
 * into its own, which are fewer, since standing still is left out.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { KNOTS = 10, MAX_STEPS = 20'000'000 };

/* Steps and gaps are indexes into these. The first four are the kit's directions. */
enum { STILL = 8, OFFSETS };
static const struct kit_point offsets[OFFSETS] = {{1, 0},  {0, 1},  {-1, 0},  {0, -1}, {1, 1},
                                                  {-1, 1}, {1, -1}, {-1, -1}, {0, 0}};

/*
 * A state is a gap times STATE_BITS, which is where a word of `next` holds the following state.
 * One step then has to wait for no more than a shift of the one before.
 */
enum { STATE_BITS = 6, STATES = 1 << STATE_BITS };

struct automaton {
    uint64_t next[OFFSETS];            /* by the leader's step */
    uint8_t own_step[OFFSETS][STATES]; /* by the leader's step and the state */
};

typedef KIT_ARRAY(uint8_t) step_list;

static step_list parse_path(struct kit_run *run)
{
    step_list path = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        int step = (int)kit_parse_direction(&scan, "RDLU");
        kit_expect_literal(&scan, " ");
        size_t count = (size_t)kit_parse_int(&scan, 0, INT64_MAX);
        if (count > MAX_STEPS - path.count)
            kit_reject_input(run, scan.cursor, "this solver's limit is %d steps in all", MAX_STEPS);
        if (path.count + count >= path.capacity) {
            path.capacity = 2 * path.count + count + 1;
            path.items = kit_grow_array(run, path.items, path.count, path.capacity, 1);
        }
        memset(path.items + path.count, step, count);
        path.count += count;
    }
    return path;
}

/* The offset that points the same way. */
static uint8_t towards(struct kit_point point)
{
    struct kit_point unit = {kit_get_sign(point.x), kit_get_sign(point.y)};
    uint8_t index = 0;
    while (!kit_is_same_point(offsets[index], unit))
        index++;
    return index;
}

static void build_knot(struct automaton *knot)
{
    for (size_t step = 0; step < OFFSETS; step++) {
        for (size_t gap = 0; gap < OFFSETS; gap++) {
            struct kit_point leader = kit_move_point(offsets[gap], offsets[step], 1);
            uint8_t own = leader.x / 2 == 0 && leader.y / 2 == 0 ? STILL : towards(leader);
            uint64_t next_gap = towards(kit_move_point(leader, offsets[own], -1));
            knot->next[step] |= next_gap * STATE_BITS << gap * STATE_BITS;
            knot->own_step[step][gap * STATE_BITS] = own;
        }
    }
}

/* Replaces a knot's path with that of the knot behind it. */
static step_list follow(const struct automaton *knot, step_list path)
{
    uint64_t state = (uint64_t)STILL * STATE_BITS;
    size_t count = 0;
    for (size_t i = 0; i < path.count; i++) {
        uint8_t step = path.items[i];
        uint8_t own = knot->own_step[step][state % STATES];
        state = knot->next[step] >> state % STATES;
        path.items[count] = own;
        count += own != STILL;
    }
    return (step_list){path.items, count, path.capacity};
}

/* The map gets a word of bits for each tile of 8 by 8 places that the path enters. */
static int64_t count_places(struct kit_map *tiles, step_list path)
{
    kit_map_clear(tiles);
    struct kit_point place = {0};
    int64_t count = 0;
    for (size_t i = 0;; place = kit_move_point(place, offsets[path.items[i++]], 1)) {
        uint64_t *tile =
            kit_map_put(tiles, kit_get_point_key((struct kit_point){place.x & ~7, place.y & ~7}));
        uint64_t bit = UINT64_C(1) << ((place.y & 7) * 8 + (place.x & 7));
        count += !(*tile & bit);
        *tile |= bit;
        if (i == path.count)
            return count;
    }
}

static void solve(struct kit_run *run)
{
    struct automaton knot = {0};
    build_knot(&knot);
    step_list path = follow(&knot, parse_path(run));
    struct kit_map tiles = kit_create_map(run, path.count / 16);
    kit_answer_int(run, 1, count_places(&tiles, path));
    for (int knots = 2; knots < KNOTS; knots++)
        path = follow(&knot, path);
    kit_answer_int(run, 2, count_places(&tiles, path));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[UDLR] %d"},
};

KIT_PUZZLE(.year = 2022, .day = 9, .parts = 2, .title = "Rope Bridge")
