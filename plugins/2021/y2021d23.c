/*
 * 2021 day 23, Amphipod.
 *
 * Every amphipod that has to move goes up, stops once in the hallway, and goes down into its room.
 * The energy of the direct ways is fixed, so Dijkstra's search only weighs the detours to the
 * stops. Going home never hinders anyone, so it is done at once. That leaves as the state who is
 * in the hallway, and how many have yet to leave each room. Most states are dead ends, and the
 * search drops those in which it can see that somebody will never get home.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/map.h"

enum { ROOMS = 4, STOPS = 7, MAX_DEPTH = 4, ALL_ROOMS = (1 << ROOMS) - 1 };

/* A kind of amphipod has the number of its room. The door of room r lies after stop r + 1. */
static const int64_t energies[ROOMS] = {1, 10, 100, 1000};
static const int stop_columns[STOPS] = {0, 1, 3, 5, 7, 9, 10};

struct burrow {
    uint8_t kinds[ROOMS][MAX_DEPTH]; /* from the bottom up */
    unsigned depth;
    unsigned settled[ROOMS]; /* how many at the bottom are at home */

    /* By the number who have yet to leave a room, how many of them are of a set of kinds. */
    uint8_t counts[ROOMS][MAX_DEPTH + 1][ALL_ROOMS + 1];
};

struct state {
    uint32_t hallway; /* four bits for each stop, one for each kind that may stand there */
    uint32_t leaving; /* four bits for each room, with the number who have yet to leave it */
};

static void parse_row(struct kit_scanner *scan, const char *wall, uint8_t kinds[ROOMS])
{
    kit_skip_whitespace(scan);
    kit_expect_literal(scan, wall);
    for (unsigned room = 0; room < ROOMS; room++) {
        if (*scan->cursor < 'A' || *scan->cursor > 'D')
            kit_reject_character(scan->run, scan->cursor, "ABCD");
        kinds[room] = (uint8_t)(*scan->cursor++ - 'A');
        kit_expect_literal(scan, room + 1 < ROOMS ? "#" : wall);
    }
    kit_expect_literal(scan, "\n");
}

static void parse(struct kit_run *run, uint8_t upper[ROOMS], uint8_t lower[ROOMS])
{
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "#############\n");
    kit_expect_literal(&scan, "#...........#\n");
    parse_row(&scan, "###", upper);
    parse_row(&scan, "#", lower);
    kit_skip_whitespace(&scan);
    kit_expect_literal(&scan, "#########\n");
    kit_expect_end(&scan);
    for (int kind = 0; kind < ROOMS; kind++)
        if (kit_count_byte(run, (char)('A' + kind)) != 2)
            kit_reject_input(run, nullptr, "the burrow must hold two amphipods of type %c",
                             'A' + kind);
}

static struct burrow burrow_of(const uint8_t *const *rows, unsigned depth)
{
    struct burrow burrow = {.depth = depth};
    for (unsigned room = 0; room < ROOMS; room++) {
        for (unsigned level = 0; level < depth; level++) {
            burrow.kinds[room][level] = rows[depth - 1 - level][room];
            if (burrow.settled[room] == level && burrow.kinds[room][level] == room)
                burrow.settled[room]++;
        }
        for (unsigned i = 0; burrow.settled[room] + i < depth; i++) {
            unsigned kind = burrow.kinds[room][burrow.settled[room] + i];
            for (unsigned set = 0; set <= ALL_ROOMS; set++)
                burrow.counts[room][i + 1][set] = burrow.counts[room][i][set] + (set >> kind & 1);
        }
    }
    return burrow;
}

static unsigned leaving(struct state state, unsigned room)
{
    return state.leaving >> 4 * room & 15;
}

/* The bits of the hallway for the stops from `first` up to `end`. */
static uint32_t stops(unsigned first, unsigned end)
{
    return (1U << 4 * end) - (1U << 4 * first);
}

/* Those for the stops that lie between one and a room's door. */
static uint32_t way(unsigned stop, unsigned room)
{
    return stop < room + 2 ? stops(stop + 1, room + 2) : stops(room + 2, stop);
}

static int steps_to_door(int column, unsigned room)
{
    return __builtin_abs(column - 2 * ((int)room + 1));
}

/* One that leaves its own room has to step aside and back. */
static int fewest_steps(unsigned room, unsigned other)
{
    return room == other ? 2 : 2 * __builtin_abs((int)room - (int)other);
}

static unsigned next_to_leave(const struct burrow *burrow, struct state state, unsigned room)
{
    return burrow->kinds[room][burrow->settled[room] + leaving(state, room) - 1];
}

/* A bit for each room that somebody has yet to leave. */
static unsigned closed_rooms(struct state state)
{
    unsigned closed = 0;
    for (unsigned room = 0; room < ROOMS; room++)
        closed |= (unsigned)(leaving(state, room) > 0) << room;
    return closed;
}

/* The hallway without those who can go home. */
static uint32_t cleared(uint32_t hallway, unsigned closed)
{
    uint32_t welcome = (closed ^ ALL_ROOMS) * 0x1111111U;
    for (uint32_t rest = hallway & welcome; rest;) {
        unsigned bit = kit_find_lowest_bit(rest);
        rest &= rest - 1;
        if (!(hallway & way(bit / 4, bit % 4))) {
            hallway &= ~(1U << bit);
            rest = hallway & welcome;
        }
    }
    return hallway;
}

/* The free stops on both sides of a door, up to the nearest amphipods. */
struct stretch {
    unsigned first;
    unsigned end;
};

static struct stretch stretch_at(uint32_t hallway, unsigned room)
{
    uint32_t left = hallway & stops(0, room + 2);
    return (struct stretch){kit_find_highest_bit(left << 4 | 1) / 4,
                            kit_find_lowest_bit((hallway ^ left) | 1U << 4 * STOPS) / 4};
}

/* Whether the stops at a room's door are enough for those in it who cannot go home. */
static bool can_be_emptied(const struct burrow *burrow, struct state state, unsigned room,
                           unsigned closed)
{
    struct stretch near = stretch_at(state.hallway, room);
    unsigned in_reach = ((2U << near.end) - (1U << near.first)) >> 2;
    unsigned held = (closed | ~in_reach) & ALL_ROOMS;
    return burrow->counts[room][leaving(state, room)][held] <= near.end - near.first;
}

/* Whether somebody could not get home even if those from emptied rooms were in nobody's way. */
static bool is_dead_end(const struct burrow *burrow, struct state state)
{
    unsigned closed = closed_rooms(state);
    for (unsigned before = 0; closed != before && state.hallway;) {
        before = closed;
#pragma GCC unroll 4
        for (unsigned room = 0; room < ROOMS; room++)
            closed &= ~((unsigned)can_be_emptied(burrow, state, room, closed) << room);
        state.hallway = cleared(state.hallway, closed);
    }
    return state.hallway != 0;
}

struct search {
    const struct kit_run *run;
    const struct burrow *burrow;
    struct kit_map least; /* by state, the least energy of detours known, plus one */
    kit_heap queue;
};

static void reach(struct search *search, struct state state, int64_t energy)
{
    uint64_t key = (uint64_t)state.leaving << 32 | state.hallway;
    uint64_t *least = kit_map_put(&search->least, key);
    if (*least == 0 || (uint64_t)energy + 1 < *least) {
        *least = (uint64_t)energy + 1;
        kit_heap_push(search->run, &search->queue, energy, key);
    }
}

/* Tries each stop for the next amphipod to leave a room. */
static void leave(struct search *search, struct state state, unsigned room, int64_t energy)
{
    const struct burrow *burrow = search->burrow;
    unsigned kind = next_to_leave(burrow, state, room);
    state.leaving -= 1U << 4 * room;
    unsigned closed = closed_rooms(state);
    struct stretch near = stretch_at(state.hallway, room);
    for (unsigned stop = near.first; stop < near.end; stop++) {
        int detour = steps_to_door(stop_columns[stop], room) +
                     steps_to_door(stop_columns[stop], kind) - fewest_steps(room, kind);
        uint32_t hallway = state.hallway | 1U << (4 * stop + kind);
        struct state next = {cleared(hallway, closed), state.leaving};
        if (!is_dead_end(burrow, next))
            reach(search, next, energy + detour * energies[kind]);
    }
}

/* For each amphipod that has to move, the steps up and across, and those down to its place. */
static int64_t direct_energy(const struct burrow *burrow)
{
    int64_t energy = 0;
    for (unsigned room = 0; room < ROOMS; room++) {
        for (unsigned level = burrow->settled[room]; level < burrow->depth; level++) {
            unsigned kind = burrow->kinds[room][level];
            int64_t height = burrow->depth - level;
            energy += (height + fewest_steps(room, kind)) * energies[kind];
            energy += height * energies[room];
        }
    }
    return energy;
}

static void organize(const struct kit_run *run, int part, struct burrow burrow)
{
    struct search search = {run, &burrow, kit_create_map(run, 1024), {0}};
    struct state start = {0};
    for (unsigned room = 0; room < ROOMS; room++)
        start.leaving |= (burrow.depth - burrow.settled[room]) << 4 * room;
    reach(&search, start, 0);
    while (search.queue.count > 0) {
        struct kit_heap_entry best = kit_heap_pop(&search.queue);
        if (best.value == 0) {
            kit_answer_int(run, part, direct_energy(&burrow) + best.key);
            return;
        }
        if (*kit_map_find(&search.least, best.value) <= (uint64_t)best.key)
            continue;
        struct state state = {(uint32_t)best.value, (uint32_t)(best.value >> 32)};
        for (unsigned room = 0; room < ROOMS; room++)
            if (leaving(state, room) > 0)
                leave(&search, state, room, best.key);
    }
    kit_report_no_answer(run, part, "the amphipods cannot all reach their rooms");
}

static void solve(struct kit_run *run)
{
    static const uint8_t folded[][ROOMS] = {{3, 2, 1, 0}, {3, 1, 0, 2}};
    uint8_t upper[ROOMS];
    uint8_t lower[ROOMS];
    parse(run, upper, lower);
    organize(run, 1, burrow_of((const uint8_t *[]){upper, lower}, 2));
    organize(run, 2, burrow_of((const uint8_t *[]){upper, folded[0], folded[1], lower}, 4));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "#############\n#...........#\n###%[A-D]#"},
};

KIT_PUZZLE(.year = 2021, .day = 23, .parts = 2, .title = "Amphipod")
