/*
 * 2019 day 18, Many-Worlds Interpretation.
 *
 * A robot only ever walks to a new key, so the search (A*) runs over the robots' places and the
 * keys held. Between two places it keeps every route that no other beats both in length and in what
 * it needs, which makes it exact in a maze with loops. A route also needs the keys that it passes:
 * to pick one of those up is a move of its own.
 *
 * The estimate comes from the bridges, the steps that are the only way into a part of the maze. A
 * robot crosses each bridge that has a missing key on the other side, and comes back over it unless
 * it is on the way to the last key.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/padded_grid.h"

/* The places are the keys and then the entrances. A set of either has a bit for each. */
enum { KEYS = 26, ROBOTS = 4, PLACES = KEYS + ROBOTS, PLACE_BITS = 5 };

/* A step looks at one route. Other work is priced to bound the memory as well as the time. */
enum { MAX_CELLS = 1 << 22, MAX_TRAILS = 1 << 22, MAX_STEPS = 500'000'000 };
enum { STEPS_TO_COMPARE = 4, STEPS_TO_KEEP = 16, STEPS_TO_QUEUE = 200 };

struct route {
    uint32_t needs;
    uint32_t length;
    uint32_t key;
};

/*
 * The bridges, by the set of places beyond them. Any two such sets are nested or apart, so there
 * are fewer than twice as many as places. The entries after the last are 0.
 */
enum { SET_BITS = 32, BRIDGE_SETS = 2 * SET_BITS };

struct bridges {
    uint32_t beyond[BRIDGE_SETS];
    uint32_t counts[BRIDGE_SETS];
};

struct vault {
    const struct kit_run *run;
    struct kit_padded_grid board;
    size_t cells[PLACES];
    size_t robots;
    uint32_t keys;
    struct bridges bridges;
    KIT_ARRAY(struct route) routes[PLACES];
    uint32_t distances[PLACES][SET_BITS]; /* with all doors open */
    uint32_t own_keys[ROBOTS];            /* those that a robot can reach, if no other can */
    size_t steps;
};

/* The key that lies at a cell or opens it, as a set. */
static uint32_t key_of(char cell)
{
    return kit_is_letter(cell) ? 1U << ((cell | 0x20) - 'a') : 0;
}

static struct vault parse(struct kit_run *run)
{
    struct kit_grid map = kit_parse_single_grid(run, "#.@a-zA-Z", "'#', '.', '@' or a letter");
    if (map.width * map.height > MAX_CELLS)
        kit_reject_input(run, nullptr, "the map is beyond this solver's limit of %d cells",
                         MAX_CELLS);
    size_t entrances = kit_count_byte(run, '@');
    if (entrances != 1 && entrances != ROBOTS)
        kit_reject_input(run, nullptr, "the map has %zu entrances, but needs one '@' or four",
                         entrances);
    struct vault vault = {run, .board = kit_pad_grid(run, &map, '#')};
    for (size_t y = 0; y < map.height; y++) {
        for (size_t x = 0; x < map.width; x++) {
            const char *at = kit_get_row(&map, y) + x;
            if (*at == '@')
                vault.cells[KEYS + vault.robots++] = kit_get_cell_index(&vault.board, x, y);
            if (!kit_is_lower(*at))
                continue;
            if (vault.keys & key_of(*at))
                kit_reject_input(run, at, "the map has a second key '%c'", *at);
            vault.keys |= key_of(*at);
            vault.cells[*at - 'a'] = kit_get_cell_index(&vault.board, x, y);
        }
    }
    return vault;
}

static char *copy_cells(const struct vault *vault)
{
    return kit_grow_array(vault->run, vault->board.cells, vault->board.size, vault->board.size, 1);
}

static uint32_t places_of(const struct vault *vault)
{
    return vault->keys | (uint32_t)kit_make_low_mask(vault->robots) << KEYS;
}

/* A bit for each direction in which a cell's neighbour is no wall. */
static unsigned exits(const struct kit_padded_grid *board, size_t cell)
{
    unsigned open = 0;
#pragma GCC unroll 4
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        open |=
            (unsigned)(board->cells[cell + kit_get_cell_offset(board, kit_get_step(way))] != '#')
            << way;
    return open;
}

static size_t first_exit(const struct kit_padded_grid *board, size_t cell, unsigned open)
{
    return cell + kit_get_cell_offset(board, kit_get_step(kit_find_lowest_bit(open)));
}

static void add_bridge(struct bridges *bridges, uint32_t beyond)
{
    size_t i = 0;
    while (bridges->beyond[i] != beyond && bridges->beyond[i] != 0)
        i++;
    bridges->beyond[i] = beyond;
    bridges->counts[i]++;
}

/* Peels off the dead ends. Those that lead to a place are bridges, and the rest become walls. */
static void find_bridges(struct vault *vault)
{
    struct kit_padded_grid rest = vault->board;
    rest.cells = copy_cells(vault);
    uint32_t *beyond = KIT_NEW_ZEROED(vault->run, uint32_t, rest.size);
    for (uint32_t places = places_of(vault); places; places &= places - 1)
        beyond[vault->cells[kit_find_lowest_bit(places)]] = 1U << kit_find_lowest_bit(places);

    for (size_t start = 0; start < rest.size; start++) {
        for (size_t cell = start; rest.cells[cell] != '#';) {
            unsigned open = exits(&rest, cell);
            if (open == 0 || (open & (open - 1)) != 0)
                break;
            rest.cells[cell] = '#';
            if (beyond[cell])
                add_bridge(&vault->bridges, beyond[cell]);
            else
                vault->board.cells[cell] = '#';
            size_t next = first_exit(&rest, cell, open);
            beyond[next] |= beyond[cell];
            cell = next;
        }
    }
}

/* A route as far as some cell. Number 0 stands for none. */
struct trail {
    uint32_t cell;
    uint32_t needs;
    uint32_t length;
    uint32_t earlier; /* at the same cell */
    unsigned back;    /* the exit through which it came, as a bit */
};

struct survey {
    KIT_ARRAY(struct trail) trails; /* the shortest first */
    uint32_t *latest;               /* by cell */
};

static inline void add_unless_beaten(struct vault *vault, struct survey *survey, struct trail trail)
{
    trail.earlier = survey->latest[trail.cell];
    for (uint32_t i = trail.earlier; i != 0; i = survey->trails.items[i].earlier) {
        vault->steps += STEPS_TO_COMPARE;
        if ((survey->trails.items[i].needs & ~trail.needs) == 0)
            return;
    }
    survey->latest[trail.cell] = (uint32_t)survey->trails.count;
    KIT_PUSH(vault->run, &survey->trails, trail);
    vault->steps += survey->trails.count > MAX_TRAILS ? MAX_STEPS : STEPS_TO_KEEP;
}

static void find_routes(struct vault *vault, struct survey *survey, unsigned place)
{
    survey->trails.count = 0;
    KIT_PUSH(vault->run, &survey->trails, (struct trail){0});
    add_unless_beaten(vault, survey, (struct trail){.cell = (uint32_t)vault->cells[place]});
    for (size_t i = 1; i < survey->trails.count && vault->steps <= MAX_STEPS; i++) {
        struct trail trail = survey->trails.items[i];
        char here = vault->board.cells[trail.cell];
        if (kit_is_lower(here) && i > 1) {
            struct route route = {trail.needs, trail.length, (uint32_t)(here - 'a')};
            KIT_PUSH(vault->run, &vault->routes[place], route);
            if (vault->distances[place][route.key] == 0)
                vault->distances[place][route.key] = route.length;
        }
        trail.needs |= key_of(here);
        trail.length++;
        unsigned open = exits(&vault->board, trail.cell) & ~trail.back;
        for (; open; open &= open - 1) {
            struct trail next = trail;
            next.cell = (uint32_t)first_exit(&vault->board, trail.cell, open);
            next.back = 1U << kit_turn_right(kit_find_lowest_bit(open), 2);
            add_unless_beaten(vault, survey, next);
        }
    }
    for (size_t i = 1; i < survey->trails.count; i++)
        survey->latest[survey->trails.items[i].cell] = 0;
}

/* The keys that a robot can fetch from its entrance once those `held` are. */
static uint32_t keys_in_reach(const struct vault *vault, size_t robot, uint32_t held)
{
    uint32_t found = 0;
    for (size_t i = 0; i < vault->routes[KEYS + robot].count; i++) {
        struct route route = vault->routes[KEYS + robot].items[i];
        found |= (route.needs & ~held) == 0 ? 1U << route.key : 0;
    }
    return found;
}

static uint32_t attainable_keys(const struct vault *vault)
{
    uint32_t held = 0;
    for (size_t round = 0; round < KEYS; round++)
        for (size_t robot = 0; robot < vault->robots; robot++)
            held |= keys_in_reach(vault, robot, held);
    return held;
}

static void find_own_keys(struct vault *vault)
{
    for (size_t robot = 0; robot < vault->robots; robot++) {
        vault->own_keys[robot] = keys_in_reach(vault, robot, UINT32_MAX);
        for (size_t other = 0; other < vault->robots; other++)
            if (other != robot)
                vault->own_keys[robot] &= ~keys_in_reach(vault, other, UINT32_MAX);
    }
}

/* At most the steps that a robot at a place has still to take for its own keys. */
static int64_t estimate(const struct vault *vault, size_t robot, unsigned place, uint32_t held)
{
    uint32_t missing = vault->own_keys[robot] & ~held;
    uint32_t visited = missing | 1U << place;
    uint32_t crossed = 0;
    for (size_t i = 0; i < BRIDGE_SETS; i++) {
        uint32_t inside = visited & vault->bridges.beyond[i];
        crossed += vault->bridges.counts[i] * ((inside != 0) & (inside != visited));
    }
    uint32_t farthest = 0;
    for (uint32_t key = 0; key < SET_BITS; key++) {
        uint32_t distance = vault->distances[place][key] * (missing >> key & 1);
        farthest = KIT_MAX(farthest, distance);
    }
    return KIT_MAX(farthest, 2 * (int64_t)crossed - farthest);
}

/* A state has the keys held in its low half, and the robots' places in its high one. */
static unsigned shift_of(size_t robot)
{
    return (unsigned)(32 + PLACE_BITS * robot);
}

struct search {
    kit_heap queue;       /* of states, by their bounds: the steps taken plus the estimates */
    struct kit_map least; /* by state, its least bound */
};

static void offer(struct vault *vault, struct search *search, uint64_t state, int64_t bound)
{
    uint64_t *least = kit_map_put(&search->least, state);
    if (*least != 0 && *least <= (uint64_t)bound)
        return;
    *least = (uint64_t)bound;
    kit_heap_push(vault->run, &search->queue, bound, state);
    vault->steps += STEPS_TO_QUEUE;
}

static void move_robot(struct vault *vault, struct search *search, struct kit_heap_entry from,
                       size_t robot)
{
    uint32_t held = (uint32_t)from.value;
    unsigned place = (unsigned)(from.value >> shift_of(robot) & kit_make_low_mask(PLACE_BITS));
    int64_t rest = from.key - estimate(vault, robot, place, held);
    for (size_t i = 0; i < vault->routes[place].count; i++) {
        struct route route = vault->routes[place].items[i];
        uint32_t key = 1U << route.key;
        if ((route.needs & ~held) | (key & held))
            continue;
        uint64_t state = (from.value | key) ^ (uint64_t)(place ^ route.key) << shift_of(robot);
        offer(vault, search, state,
              rest + route.length + estimate(vault, robot, route.key, held | key));
        vault->steps += STEPS_TO_KEEP;
    }
    vault->steps += vault->routes[place].count;
}

/* All keys are attainable, so only the limit can end the search early. */
static int64_t fewest_steps(struct vault *vault)
{
    struct search search = {.least = kit_create_map(vault->run, 1024)};
    struct kit_heap_entry best = {0};
    for (size_t robot = 0; robot < vault->robots; robot++) {
        best.key += estimate(vault, robot, (unsigned)(KEYS + robot), 0);
        best.value |= (uint64_t)(KEYS + robot) << shift_of(robot);
    }
    offer(vault, &search, best.value, best.key);
    while (search.queue.count > 0 && vault->steps <= MAX_STEPS) {
        best = kit_heap_pop(&search.queue);
        if ((uint32_t)best.value == vault->keys)
            break;
        if (*kit_map_put(&search.least, best.value) < (uint64_t)best.key)
            continue;
        for (size_t robot = 0; robot < vault->robots; robot++)
            move_robot(vault, &search, best, robot);
    }
    return best.key;
}

static void collect(struct vault vault, int part)
{
    vault.board.cells = copy_cells(&vault);
    find_bridges(&vault);
    struct survey survey = {.latest = KIT_NEW_ZEROED(vault.run, uint32_t, vault.board.size)};
    for (uint32_t places = places_of(&vault); places; places &= places - 1)
        find_routes(&vault, &survey, kit_find_lowest_bit(places));
    find_own_keys(&vault);

    uint32_t lost = vault.keys & ~attainable_keys(&vault);
    int64_t steps = lost ? 0 : fewest_steps(&vault);
    if (vault.steps > MAX_STEPS)
        kit_report_no_answer(vault.run, part,
                             "the search is beyond this solver's limit of %d steps and %d routes",
                             MAX_STEPS, MAX_TRAILS);
    else if (lost)
        kit_report_no_answer(vault.run, part, "key '%c' cannot be reached",
                             'a' + (int)kit_find_lowest_bit(lost));
    else
        kit_answer_int(vault.run, part, steps);
}

/* Turns the one entrance into four, or says that its surroundings do not allow that. */
static bool split(struct vault *vault)
{
    char *cells = vault->board.cells;
    size_t centre = vault->cells[KEYS];
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
        size_t side = centre + kit_get_cell_offset(&vault->board, kit_get_step(way));
        size_t corner =
            side + kit_get_cell_offset(&vault->board, kit_get_step(kit_turn_right(way, 1)));
        if (cells[side] != '.' || cells[corner] != '.')
            return false;
        cells[side] = '#';
        vault->cells[KEYS + way] = corner;
    }
    cells[centre] = '#';
    vault->robots = ROBOTS;
    return true;
}

static void solve(struct kit_run *run)
{
    struct vault vault = parse(run);
    if (vault.robots == 1)
        collect(vault, 1);
    else
        kit_report_no_answer(run, 1, "the map already has the four entrances of part 2");
    if (vault.robots == ROBOTS || split(&vault))
        collect(vault, 2);
    else
        kit_report_no_answer(run, 2,
                             "the entrance is not amid eight open tiles, so it cannot be split");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.@a-zA-Z]", .prefix = "%[#]\n", .last_line = "%[#]",
     .char_counts = {{"@", {1, 4}}, {"a-z", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[#.@a-zA-Z]", .char_counts = {{"@", {1, 4}}, {"a-z", {1}}},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2019, .day = 18, .parts = 2, .title = "Many-Worlds Interpretation")
