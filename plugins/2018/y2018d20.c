/*
 * 2018 day 20, A Regular Map.
 *
 * The routes are too many to follow one by one, but all that matters of those that have come to one
 * place in the regex is the set of rooms that they are in. Each branch starts from its group's set,
 * and what follows the group starts from the ends of all its branches. The map may have loops, so
 * the distances come from a breadth-first search once all doors are known.
 *
 * The rooms are kept in square tiles, which are made as the routes reach them.
 */
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { FAR = 1000, MAX_TILES = 250'000, MAX_STEPS = 30'000'000 };

/* A room's number is its tile's times TILE, plus its place in the tile. */
enum { SIDE = 8, TILE = SIDE * SIDE, START = 0 };

struct tile {
    struct kit_point at;
    uint8_t doors[TILE];  /* a bit for each direction */
    uint32_t marks[TILE]; /* of the last set that was found to hold the room */
};

typedef KIT_ARRAY(uint32_t) room_list;

struct group {
    size_t first_start; /* in `starts` */
    size_t first_end;   /* in `ends` */
};

struct survey {
    struct kit_run *run;
    KIT_ARRAY(struct tile) tiles;
    struct kit_map numbers; /* of the tiles, plus one, by place */

    KIT_ARRAY(struct group) groups; /* that are open; the whole regex is the first */
    room_list starts;               /* of each of those */
    room_list ends;                 /* of their branches so far */
    size_t current;                 /* where the ends of the branch at hand begin */
    bool has_repeats;               /* perhaps, among those */
    uint32_t marks;
    size_t steps;
};

static void spend(struct survey *survey, size_t steps)
{
    survey->steps += steps;
    if (survey->steps > MAX_STEPS)
        kit_reject_input(survey->run, nullptr,
                         "the routes are beyond this solver's limit of %d steps", MAX_STEPS);
}

static uint32_t tile_at(struct survey *survey, struct kit_point at)
{
    uint64_t *number = kit_map_put(&survey->numbers, kit_get_point_key(at));
    if (*number == 0) {
        if (survey->tiles.count == MAX_TILES)
            kit_reject_input(survey->run, nullptr,
                             "the map is beyond this solver's limit of %d tiles of %d rooms",
                             MAX_TILES, TILE);
        KIT_PUSH(survey->run, &survey->tiles, (struct tile){.at = at});
        *number = survey->tiles.count;
    }
    return (uint32_t)*number - 1;
}

static inline uint32_t beside(struct survey *survey, uint32_t room, enum kit_direction direction)
{
    struct kit_point step = kit_get_step(direction);
    uint32_t x = room % SIDE + (uint32_t)step.x;
    uint32_t y = room / SIDE % SIDE + (uint32_t)step.y;
    uint32_t tile = room / TILE;
    if ((x | y) >= SIDE)
        tile = tile_at(survey, kit_move_point(survey->tiles.items[tile].at, step, 1));
    return tile * TILE + y % SIDE * SIDE + x % SIDE;
}

static uint8_t *doors_of(const struct survey *survey, uint32_t room)
{
    return &survey->tiles.items[room / TILE].doors[room % TILE];
}

static uint32_t pass_door(struct survey *survey, uint32_t from, enum kit_direction direction)
{
    uint32_t to = beside(survey, from, direction);
    *doors_of(survey, from) |= (uint8_t)(1U << direction);
    *doors_of(survey, to) |= (uint8_t)(1U << kit_turn_right(direction, 2));
    return to;
}

static void drop_repeats(struct survey *survey)
{
    if (!survey->has_repeats)
        return;
    uint32_t *ends = survey->ends.items;
    uint32_t mark = ++survey->marks;
    size_t kept = survey->current;
    for (size_t i = survey->current; i < survey->ends.count; i++) {
        uint32_t *last = &survey->tiles.items[ends[i] / TILE].marks[ends[i] % TILE];
        ends[kept] = ends[i];
        kept += *last != mark;
        *last = mark;
    }
    survey->ends.count = kept;
    survey->has_repeats = false;
}

static void move(struct survey *survey, enum kit_direction direction)
{
    drop_repeats(survey);
    spend(survey, survey->ends.count - survey->current);
    for (size_t i = survey->current; i < survey->ends.count; i++)
        survey->ends.items[i] = pass_door(survey, survey->ends.items[i], direction);
}

static void append(struct survey *survey, room_list *to, const room_list *from, size_t first)
{
    spend(survey, from->count - first);
    for (size_t i = first; i < from->count; i++)
        KIT_PUSH(survey->run, to, from->items[i]);
}

static void open_group(struct survey *survey)
{
    drop_repeats(survey);
    KIT_PUSH(survey->run, &survey->groups, (struct group){survey->starts.count, survey->current});
    append(survey, &survey->starts, &survey->ends, survey->current);
}

static void start_branch(struct survey *survey)
{
    struct group group = survey->groups.items[survey->groups.count - 1];
    survey->current = survey->ends.count;
    survey->has_repeats = false;
    append(survey, &survey->ends, &survey->starts, group.first_start);
}

static void close_group(struct survey *survey)
{
    struct group group = survey->groups.items[--survey->groups.count];
    survey->starts.count = group.first_start;
    survey->current = group.first_end;
    survey->has_repeats = true;
}

static void parse(struct survey *survey)
{
    /* One more than the direction, so that any other character has 0. */
    static const uint8_t compass[UINT8_MAX + 1] = {
        ['E'] = 1 + KIT_RIGHT, ['S'] = 1 + KIT_DOWN, ['W'] = 1 + KIT_LEFT, ['N'] = 1 + KIT_UP};
    struct kit_scanner scan = kit_create_scanner(survey->run);
    kit_expect_literal(&scan, "^");
    open_group(survey);
    for (; *scan.cursor != '$' || survey->groups.count > 1; scan.cursor++) {
        bool is_nested = survey->groups.count > 1;
        if (compass[(uint8_t)*scan.cursor])
            move(survey, compass[(uint8_t)*scan.cursor] - 1U);
        else if (*scan.cursor == '(')
            open_group(survey);
        else if (*scan.cursor == '|')
            start_branch(survey);
        else if (*scan.cursor == ')' && is_nested)
            close_group(survey);
        else
            kit_reject_character(scan.run, scan.cursor, is_nested ? "NESW(|)" : "NESW(|$");
    }
    kit_expect_literal(&scan, "$\n");
    kit_expect_end(&scan);
}

/* Takes away the doors that lead back, which is quicker than finding their rooms already seen. */
static void search(struct survey *survey)
{
    size_t rooms = survey->tiles.count * TILE;
    uint32_t *queue = KIT_NEW(survey->run, uint32_t, rooms + 1);
    bool *seen = KIT_NEW_ZEROED(survey->run, bool, rooms);
    seen[START] = true;
    queue[0] = START;
    int64_t distance = 0;
    size_t far_rooms = 0;
    for (size_t head = 0, tail = 1; head < tail; distance++) {
        far_rooms += distance >= FAR ? tail - head : 0;
        for (size_t end = tail; head < end; head++)
            for (unsigned doors = *doors_of(survey, queue[head]); doors; doors &= doors - 1) {
                uint32_t next = beside(survey, queue[head], kit_find_lowest_bit(doors));
                *doors_of(survey, next) &=
                    (uint8_t)~(1U << kit_turn_right(kit_find_lowest_bit(doors), 2));
                queue[tail] = next;
                tail += !seen[next];
                seen[next] = true;
            }
    }
    kit_answer_int(survey->run, 1, distance - 1);
    kit_answer_int(survey->run, 2, (int64_t)far_rooms);
}

static void solve(struct kit_run *run)
{
    struct survey survey = {run, .numbers = kit_create_map(run, 256)};
    tile_at(&survey, (struct kit_point){0, 0});
    KIT_PUSH(run, &survey.ends, START);
    parse(&survey);
    search(&survey);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "^%[NESW(|)]"},
};

KIT_PUZZLE(.year = 2018, .day = 20, .parts = 2, .title = "A Regular Map")
