/*
 * 2020 day 11, Seating System.
 *
 * Most seats soon stay as they are or fill and empty in turn, so a round differs little from the
 * one two before it. The odd and the even rounds each have a seating, and only those differences
 * are played. The rule is a threshold on a symmetric graph, so the differences die out, and there
 * are only a few for each seat however many rounds that takes (Goles and Olivos).
 *
 * Each cell links to its eight neighbours, and for part 2 the floor is taken out of those lists.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { DIRECTIONS = 8, NO_SEAT = 64 /* a pressure that neighbours cannot bring down far */ };

/* Directions d and d + DIRECTIONS / 2 are opposite. */
struct links {
    uint32_t to[DIRECTIONS];
};

struct cells {
    uint32_t *items;
    size_t count;
};

struct room {
    struct kit_padded_grid board;
    struct links *links; /* by cell; a neighbour need not be a seat */
    struct cells seats;
    struct cells floor;
};

/*
 * A seat is taken in the next round if its pressure is below `too_many`. Each taken neighbour adds
 * one, and being empty adds all but one.
 */
struct seating {
    bool *taken;
    uint8_t *pressure;
    uint8_t too_many;
};

/* Without a branch, so the list needs room for one more. */
static void add_if(struct cells *cells, uint32_t cell, bool condition)
{
    cells->items[cells->count] = cell;
    cells->count += condition;
}

static struct room parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "L.#", "'L', '.' or '#'");
    struct kit_padded_grid board = kit_pad_grid(run, &grid, ' ');
    struct room room = {board, KIT_NEW(run, struct links, board.size),
                        .seats.items = KIT_NEW(run, uint32_t, kit_get_text_length(run)),
                        .floor.items = KIT_NEW(run, uint32_t, kit_get_text_length(run))};
    uint32_t row = (uint32_t)kit_get_cell_offset(&board, kit_get_step(KIT_DOWN));
    const uint32_t steps[DIRECTIONS] = {1, row - 1, row, row + 1, -1U, 1 - row, -row, -1U - row};
    for (uint32_t at = row; at < board.size - row; at++) {
        for (int direction = 0; direction < DIRECTIONS; direction++)
            room.links[at].to[direction] = at + steps[direction];
        add_if(&room.seats, at, (board.cells[at] == 'L') | (board.cells[at] == '#'));
        add_if(&room.floor, at, board.cells[at] == '.');
    }
    return room;
}

static void see_across_floor(struct room room)
{
    for (size_t i = 0; i < room.floor.count; i++) {
        struct links around = room.links[room.floor.items[i]];
#pragma GCC unroll DIRECTIONS
        for (int direction = 0; direction < DIRECTIONS; direction++)
            room.links[around.to[direction ^ DIRECTIONS / 2]].to[direction] = around.to[direction];
    }
}

static struct seating seating_of(const struct kit_run *run, struct room room, bool *taken,
                                 uint8_t too_many)
{
    uint8_t *pressure = memset(KIT_NEW(run, uint8_t, room.board.size), NO_SEAT, room.board.size);
    bool anyone = memchr(taken, true, room.board.size);
    for (size_t i = 0; i < room.seats.count; i++) {
        uint32_t seat = room.seats.items[i];
        int sum = taken[seat] ? 0 : too_many - 1;
#pragma GCC unroll DIRECTIONS
        for (int direction = 0; anyone && direction < DIRECTIONS; direction++)
            sum += taken[room.links[seat].to[direction]];
        pressure[seat] = (uint8_t)sum;
    }
    return (struct seating){taken, pressure, too_many};
}

/* Seats the `due` ones as the last round's pressure says, and adds those that change to a list. */
static struct cells reseat(struct seating last, bool *taken, struct cells due, struct cells changed)
{
    for (size_t i = 0; i < due.count; i++) {
        uint32_t seat = due.items[i];
        bool wanted = last.pressure[seat] < last.too_many;
        add_if(&changed, seat, taken[seat] != wanted);
        taken[seat] = wanted;
    }
    return changed;
}

/* Passes on that seats have changed, and lists those whose pressure crosses the threshold. */
static struct cells spread(const struct links *links, struct seating seating, struct cells changed,
                           struct cells due)
{
    for (size_t i = 0; i < changed.count; i++) {
        uint32_t seat = changed.items[i];
        bool taken = seating.taken[seat];
        int change = taken ? 1 : -1;
        uint8_t edge = seating.too_many - taken; /* from which that change crosses it */
        bool was_low = seating.pressure[seat] < seating.too_many;
        seating.pressure[seat] -= (uint8_t)(change * (seating.too_many - 1));
        add_if(&due, seat, was_low != (seating.pressure[seat] < seating.too_many));
#pragma GCC unroll DIRECTIONS
        for (int direction = 0; direction < DIRECTIONS; direction++) {
            uint32_t other = links[seat].to[direction];
            uint8_t pressure = seating.pressure[other];
            add_if(&due, other, pressure == edge);
            seating.pressure[other] = (uint8_t)(pressure + change);
        }
    }
    return due;
}

static void settle(const struct kit_run *run, int part, struct room room, uint8_t too_many)
{
    bool *even = KIT_NEW(run, bool, room.board.size);
    bool *odd = KIT_NEW_ZEROED(run, bool, room.board.size);
    struct cells no_changes = {KIT_NEW(run, uint32_t, room.seats.count + 1), 0};
    struct cells none_due = {KIT_NEW(run, uint32_t, room.seats.count *(DIRECTIONS + 1) + 1), 0};
    for (size_t at = 0; at < room.board.size; at++)
        even[at] = room.board.cells[at] == '#';
    struct seating start = seating_of(run, room, even, too_many);
    reseat(start, odd, room.seats, no_changes);
    struct seating seatings[2] = {start, seating_of(run, room, odd, too_many)};

    struct cells due = room.seats;
    for (int now = 0; due.count > 0; now = !now) {
        struct cells changed = reseat(seatings[!now], seatings[now].taken, due, no_changes);
        due = spread(room.links, seatings[now], changed, none_due);
    }

    int64_t occupied = 0;
    for (size_t i = 0; i < room.seats.count; i++)
        occupied += even[room.seats.items[i]];
    if (memcmp(even, odd, room.board.size) == 0)
        kit_answer_int(run, part, occupied);
    else
        kit_report_no_answer(run, part,
                             "the seats never settle: some fill and empty in turn for ever");
}

static void solve(struct kit_run *run)
{
    struct room room = parse(run);
    settle(run, 1, room, 4);
    see_across_floor(room);
    settle(run, 2, room, 5);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[L.#]", .char_counts = {{"L", {1}}}},
};

KIT_PUZZLE(.year = 2020, .day = 11, .parts = 2, .title = "Seating System")
