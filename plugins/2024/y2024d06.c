/*
 * 2024 day 6, Guard Gallivant.
 *
 * A new obstruction matters only on the guard's path, and only from the moment at which she would
 * first have stepped on it. So she walks once, and before each new cell a trial branches off.
 *
 * A trial goes from turn to turn. A lane is a stretch of open cells in a row or column, with a
 * direction. Wherever she enters one, she leaves it at its end and for the same next lane, unless
 * it is one of the four through the new obstruction. She is in a loop once she reaches the end of
 * a lane for the second time, whether the first was in the trial or on the walk that led up to it.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { OPEN = '.', GUARD = '^', VISITED = 'X', OBSTRUCTION = '#', OUTSIDE = ' ' };
enum { NO_LANE = 0, MAX_TURNS = 1 << 28 };

/* Trials count from 1, and the walk itself is a part of all that are still to come. */
constexpr uint32_t THE_WALK = UINT32_MAX;

struct lane {
    uint32_t end;   /* the last cell */
    uint32_t next;  /* NO_LANE if this one leads outside */
    uint32_t trial; /* the latest that reached the end */
};

/* By axis, the stretch of a cell. It has the number of the obstruction or border just before it. */
struct stretches {
    uint32_t along[2];
};

struct lab {
    struct kit_padded_grid map;
    size_t steps[KIT_DIRECTION_COUNT];
    struct stretches *stretches; /* by cell */
    struct lane *lanes;
    uint32_t trials;
    size_t turns; /* in all trials */
};

struct patrol {
    bool leaves;
    int64_t visited;
    int64_t traps; /* the visited cells on which an obstruction makes a loop */
};

static bool is_open(char cell)
{
    return cell != OBSTRUCTION && cell != OUTSIDE;
}

static size_t lane_at(const struct lab *lab, size_t cell, enum kit_direction way)
{
    return (size_t)lab->stretches[cell].along[way % 2] * KIT_DIRECTION_COUNT + way;
}

/* Returns a bound on their numbers, which start at 1. */
static size_t number_stretches(const struct lab *lab)
{
    struct stretches *stretches = lab->stretches;
    uint32_t number = 1;
    for (size_t cell = 0; cell < lab->map.size; cell++) {
        if (is_open(lab->map.cells[cell])) {
            stretches[cell].along[0] = stretches[cell - 1].along[0];
            stretches[cell].along[1] = stretches[cell - lab->steps[KIT_DOWN]].along[1];
        } else {
            stretches[cell] = (struct stretches){{number, number}};
            number++;
        }
    }
    return number;
}

static void end_lanes_at(const struct lab *lab, size_t obstruction)
{
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
        size_t end = obstruction - lab->steps[way];
        if (is_open(lab->map.cells[end]))
            lab->lanes[lane_at(lab, end, way)] = (struct lane){
                .end = (uint32_t)end, .next = (uint32_t)lane_at(lab, end, kit_turn_right(way, 1))};
    }
}

static struct lab new_lab(const struct kit_run *run, const struct kit_grid *grid)
{
    struct lab lab = {.map = kit_pad_grid(run, grid, OUTSIDE)};
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        lab.steps[way] = kit_get_cell_offset(&lab.map, kit_get_step(way));
    lab.stretches = KIT_NEW(run, struct stretches, lab.map.size);
    lab.lanes = KIT_NEW_ZEROED(run, struct lane, number_stretches(&lab) * KIT_DIRECTION_COUNT);
    for (size_t cell = 0; cell < lab.map.size; cell++)
        if (lab.map.cells[cell] == OBSTRUCTION)
            end_lanes_at(&lab, cell);
    return lab;
}

/* For two cells of one lane. */
static bool is_ahead(size_t cell, size_t guard, enum kit_direction way)
{
    return way == KIT_RIGHT || way == KIT_DOWN ? cell > guard : cell < guard;
}

/* Whether the guard ends in a loop if the cell in front of her is obstructed. */
static bool is_trapped(struct lab *lab, size_t guard, enum kit_direction facing)
{
    size_t obstruction = guard + lab->steps[facing];
    size_t obstructed[KIT_DIRECTION_COUNT];
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        obstructed[way] = lane_at(lab, obstruction, way);

    uint32_t trial = ++lab->trials;
    for (size_t index = lane_at(lab, guard, kit_turn_right(facing, 1));; lab->turns++) {
        enum kit_direction way = index % KIT_DIRECTION_COUNT;
        struct lane *lane = &lab->lanes[index];
        if (index == obstructed[way] && is_ahead(obstruction, guard, way)) {
            guard = obstruction - lab->steps[way];
            index = lane_at(lab, guard, kit_turn_right(way, 1));
        } else if (lane->next == NO_LANE || lane->trial >= trial) {
            return lane->next != NO_LANE;
        } else {
            lane->trial = trial;
            guard = lane->end;
            index = lane->next;
        }
    }
}

/* Follows the guard until she leaves or repeats herself. The trials stop at MAX_TURNS. */
static struct patrol walk(struct lab *lab, size_t guard)
{
    struct patrol patrol = {.visited = 1};
    char *cells = lab->map.cells;
    for (enum kit_direction way = KIT_UP;; way = kit_turn_right(way, 1)) {
        size_t step = lab->steps[way];
        for (; is_open(cells[guard + step]); guard += step) {
            if (cells[guard + step] != OPEN)
                continue;
            cells[guard + step] = VISITED;
            patrol.visited++;
            patrol.traps += lab->turns <= MAX_TURNS && is_trapped(lab, guard, way);
        }
        struct lane *lane = &lab->lanes[lane_at(lab, guard, way)];
        patrol.leaves = lane->next == NO_LANE;
        if (patrol.leaves || lane->trial == THE_WALK)
            return patrol;
        lane->trial = THE_WALK;
    }
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, ".#^", "'.', '#' or '^'");
    size_t guard = kit_find_marker_index(run, &grid, GUARD, "guard");
    struct lab lab = new_lab(run, &grid);
    struct patrol patrol = walk(&lab, guard);
    if (patrol.leaves) {
        kit_answer_int(run, 1, patrol.visited);
    } else {
        kit_report_no_answer(run, 1, "the guard never leaves the map");
        /* An obstruction on any cell that she does not visit keeps her in that loop. */
        patrol.traps += (int64_t)kit_count_byte(run, OPEN) - (patrol.visited - 1);
    }
    if (lab.turns > MAX_TURNS)
        kit_report_no_answer(run, 2,
                             "trying every obstruction is beyond this solver's limit of %d turns",
                             MAX_TURNS);
    else
        kit_answer_int(run, 2, patrol.traps);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.#^]", .height = {2}, .forbidden_chars = "<>vS",
     .char_counts = {{"^", {1, 1}}, {"#", {1}}}},
};

KIT_PUZZLE(.year = 2024, .day = 6, .parts = 2, .title = "Guard Gallivant")
