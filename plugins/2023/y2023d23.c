/*
 * 2023 day 23, A Long Walk.
 *
 * The map shrinks to junctions and the corridors between them. With slopes, a search tries every
 * hike, but goes only once through a junction from which no loop can be reached.
 *
 * Without them there are too many hikes, so a frontier sweeps over the junctions instead. Behind it
 * lie pieces of a hike. All that matters to the rest is which corridors across the frontier they
 * use, and which of those are two ends of one piece. For each such state, only the greatest length
 * is kept. The work grows with the frontier's width, and hardly with the number of junctions.
 */
#include "kit/heap.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/padded_grid.h"

enum { MAX_JUNCTIONS = 1 << 21, MAX_STEPS = 1 << 27, MAX_STATES = 1 << 24 };
enum { START, GOAL };
enum { NO_HIKE = -1 };

struct corridor {
    uint32_t to;
    uint32_t length; /* 0 if there is no corridor */
    uint8_t back;    /* the direction in which it leaves `to` */
    bool downhill;   /* its slopes let a hike go this way */
};

struct junction {
    size_t cell;
    struct corridor ways[KIT_DIRECTION_COUNT];
};

struct trails {
    struct kit_padded_grid board;
    struct kit_map numbers; /* from a junction's cell to its number plus one */
    KIT_ARRAY(struct junction) junctions;
};

static uint32_t junction_at(struct kit_run *run, struct trails *trails, size_t cell)
{
    uint64_t *number = kit_map_put(&trails->numbers, cell);
    if (*number == 0) {
        if (trails->junctions.count == MAX_JUNCTIONS)
            kit_reject_input(run, nullptr, "the map is beyond this solver's limit of %d junctions",
                             MAX_JUNCTIONS);
        KIT_PUSH(run, &trails->junctions, (struct junction){.cell = cell});
        *number = trails->junctions.count;
    }
    return (uint32_t)(*number - 1);
}

/* A bit for each direction in which there is no forest. */
static inline unsigned exits_of(const struct kit_padded_grid *board, size_t cell)
{
    const char *tile = board->cells + cell;
    size_t row = board->width + 1;
    return (unsigned)((tile[1] != '#') << KIT_RIGHT | (tile[row] != '#') << KIT_DOWN |
                      (tile[-1] != '#') << KIT_LEFT | (*(tile - row) != '#') << KIT_UP);
}

static bool may_leave(char tile, enum kit_direction way)
{
    return tile == '.' || tile == ">v<^"[way];
}

/* Walks to the next fork, dead end, start or goal, and notes the corridor at both of its ends. */
static void trace(struct kit_run *run, struct trails *trails, uint32_t from, unsigned first)
{
    const struct kit_padded_grid *board = &trails->board;
    const struct junction *known = trails->junctions.items;
    size_t cell = known[from].cell;
    struct corridor there = {.downhill = true};
    struct corridor back = {.to = from, .back = (uint8_t)first, .downhill = true};
    unsigned exits = 1U << first;
    do {
        enum kit_direction way = kit_find_lowest_bit(exits);
        there.downhill &= may_leave(board->cells[cell], way);
        cell += kit_get_cell_offset(board, kit_get_step(way));
        there.back = (uint8_t)kit_turn_right(way, 2);
        back.downhill &= may_leave(board->cells[cell], there.back);
        back.length = ++there.length;
        exits = exits_of(board, cell) ^ 1U << there.back;
    } while (exits && !(exits & (exits - 1)) && cell != known[START].cell &&
             cell != known[GOAL].cell);
    there.to = junction_at(run, trails, cell);
    trails->junctions.items[from].ways[first] = there;
    trails->junctions.items[there.to].ways[there.back] = back;
}

/* Removes what no hike can use: corridors that return to their junction, and dead ends. */
static void prune(struct junction *junctions, uint32_t at)
{
    while (true) {
        struct corridor *last = nullptr;
        unsigned count = 0;
        for (unsigned i = 0; i < KIT_DIRECTION_COUNT; i++) {
            struct corridor *way = &junctions[at].ways[i];
            if (way->to == at)
                way->length = 0;
            if (way->length) {
                last = way;
                count++;
            }
        }
        if (count != 1 || at <= GOAL)
            return;
        at = last->to;
        last->length = junctions[at].ways[last->back].length = 0;
    }
}

static struct trails parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.>v<^", "'#', '.' or one of \">v<^\"");
    if (grid.height < 2)
        kit_reject_input(run, run->text,
                         "the map needs a row for the start and another for the goal");
    struct trails trails = {.board = kit_pad_grid(run, &grid, '#'),
                            .numbers = kit_create_map(run, 64),
                            .junctions = {KIT_NEW(run, struct junction, 64), .capacity = 64}};
    for (size_t y = 0; y < grid.height; y += grid.height - 1) {
        struct kit_grid row = {kit_get_row(&grid, y), grid.width, 1};
        size_t x = (size_t)kit_find_marker_point(run, &row, '.', y == 0 ? "start" : "goal").x;
        junction_at(run, &trails, kit_get_cell_index(&trails.board, x, y));
    }
    for (uint32_t at = 0; at < trails.junctions.count; at++) {
        unsigned exits = exits_of(&trails.board, trails.junctions.items[at].cell);
        for (; exits; exits &= exits - 1)
            if (!trails.junctions.items[at].ways[kit_find_lowest_bit(exits)].length)
                trace(run, &trails, at, kit_find_lowest_bit(exits));
    }
    for (uint32_t at = 0; at < trails.junctions.count; at++)
        prune(trails.junctions.items, at);
    return trails;
}

static void answer(const struct kit_run *run, int part, int64_t longest)
{
    if (longest == NO_HIKE)
        kit_report_no_answer(run, part, "no hike leads from the top row to the bottom row");
    else
        kit_answer_int(run, part, longest);
}

struct visit {
    int32_t longest; /* from here to the goal */
    uint32_t from;
    uint8_t way; /* the next to try */
    bool on_hike;
    bool loops;   /* a way on from here ran into the hike, so `longest` depends on the hike */
    bool settled; /* `longest` holds for every hike */
};

/* A depth-first search whose stack is the hike itself, linked through `from`. */
static void search_downhill(const struct kit_run *run, const struct trails *trails)
{
    struct visit *visits = KIT_NEW_ZEROED(run, struct visit, trails->junctions.count);
    visits[START] = (struct visit){.longest = NO_HIKE, .on_hike = true};
    visits[GOAL].settled = true;
    uint32_t at = START;
    for (size_t steps = 0; at != START || visits[at].way < KIT_DIRECTION_COUNT; steps++) {
        if (steps == MAX_STEPS) {
            kit_report_no_answer(run, 1, "the search is beyond this solver's limit of %d steps",
                                 MAX_STEPS);
            return;
        }
        struct visit *visit = &visits[at];
        bool retreats = visit->way == KIT_DIRECTION_COUNT;
        if (retreats) {
            visit->on_hike = false;
            visit->settled = !visit->loops;
            at = visit->from;
            visit = &visits[at];
        }
        const struct corridor *way = &trails->junctions.items[at].ways[visit->way];
        struct visit *next = &visits[way->to];
        bool open = way->length && way->downhill && way->to != START;
        if (open && !retreats && !next->settled && !next->on_hike) {
            *next = (struct visit){.longest = NO_HIKE, .from = at, .on_hike = true};
            at = way->to;
            continue;
        }
        visit->loops |= open && !next->settled;
        if (open && !next->on_hike && next->longest != NO_HIKE)
            visit->longest = KIT_MAX(visit->longest, next->longest + (int32_t)way->length);
        visit->way++;
    }
    answer(run, 1, visits[START].longest);
}

/*
 * Each corridor across the frontier has a slot, from 1 to SLOTS. A state has four bits for each
 * slot: 0 if no piece uses the corridor, or else the slot of the piece's other end. That is ANCHOR
 * if the other end is the start or the goal. A wider frontier would have too many states to sweep.
 */
enum { SLOTS = 14, ANCHOR = 15, NIBBLE = 15 };

/* A junction as the frontier passes it. */
struct passage {
    bool anchors;
    uint64_t behind; /* all bits of the slots whose corridors end here */
    unsigned ahead;  /* the number of corridors that begin here */
    unsigned slots[KIT_DIRECTION_COUNT];
    uint32_t lengths[KIT_DIRECTION_COUNT];
};

struct sweep {
    struct kit_map states; /* from each to its greatest length */
    int64_t longest;
};

static uint64_t in_slot(unsigned slot, uint64_t value)
{
    return value << 4 * slot;
}

static inline void keep(struct sweep *sweep, uint64_t state, uint64_t length)
{
    uint64_t *best = kit_map_put(&sweep->states, state);
    *best = KIT_MAX(*best, length);
}

/* Makes `a` and `b` the ends of one piece. Between two anchors, that has to be the whole hike. */
static inline void join(struct sweep *sweep, uint64_t state, unsigned a, unsigned b,
                        uint64_t length)
{
    if (a != ANCHOR || b != ANCHOR) {
        state &= ~(in_slot(a, NIBBLE) | in_slot(b, NIBBLE));
        keep(sweep, (state | in_slot(a, b) | in_slot(b, a)) & ~in_slot(ANCHOR, NIBBLE), length);
    } else if (state == 0) {
        sweep->longest = KIT_MAX(sweep->longest, (int64_t)length);
    }
}

/* A hike uses two of a junction's corridors or none, and an anchor counts as one. */
static void pass(struct sweep *sweep, const struct passage *here, uint64_t state, uint64_t length)
{
    unsigned ends[KIT_DIRECTION_COUNT + 1] = {ANCHOR}; /* the far ends of the pieces that arrive */
    unsigned count = here->anchors;
    for (uint64_t arriving = state & here->behind; arriving;) {
        unsigned slot = kit_find_lowest_bit(arriving) / 4;
        ends[count++] = state >> 4 * slot & NIBBLE;
        arriving &= ~in_slot(slot, NIBBLE);
    }
    state &= ~here->behind;
    if (count == 0) {
        keep(sweep, state, length);
        for (unsigned i = 0; i < here->ahead; i++)
            for (unsigned j = 0; j < i; j++)
                join(sweep, state, here->slots[i], here->slots[j],
                     length + here->lengths[i] + here->lengths[j]);
    } else if (count == 1) {
        for (unsigned i = 0; i < here->ahead; i++)
            join(sweep, state, ends[0], here->slots[i], length + here->lengths[i]);
    } else if (count == 2) {
        bool closes_ring = here->behind & in_slot(ends[1], NIBBLE);
        if (!closes_ring)
            join(sweep, state, ends[0], ends[1], length);
    }
}

struct crossing {
    uint8_t
        slots[KIT_DIRECTION_COUNT]; /* of a junction's corridors, once the frontier is on them */
    bool passed;
};

struct frontier {
    struct crossing *crossings; /* by junction */
    kit_heap candidates;
    unsigned free_slots;
};

/* First comes the junction that widens the frontier least, and then the first along the map. */
static int64_t rank_of(const struct trails *trails, const struct frontier *frontier, uint32_t at)
{
    const struct junction *junction = &trails->junctions.items[at];
    int64_t growth = 0;
    for (unsigned way = 0; way < KIT_DIRECTION_COUNT; way++)
        if (junction->ways[way].length)
            growth += frontier->crossings[at].slots[way] ? -1 : 1;
    struct kit_point point = kit_get_cell_point(&trails->board, junction->cell);
    int64_t along = trails->board.width > trails->board.height ? point.x : point.y;
    return growth * INT32_MAX + along;
}

/* Moves the frontier past a junction. Fails if it runs out of slots. */
static bool advance(const struct kit_run *run, const struct trails *trails,
                    struct frontier *frontier, uint32_t at, struct passage *passage)
{
    struct crossing *crossing = &frontier->crossings[at];
    crossing->passed = true;
    *passage = (struct passage){.anchors = at <= GOAL};
    for (unsigned way = 0; way < KIT_DIRECTION_COUNT; way++) {
        if (crossing->slots[way]) {
            passage->behind |= in_slot(crossing->slots[way], NIBBLE);
            frontier->free_slots |= 1U << crossing->slots[way];
        }
    }
    for (unsigned way = 0; way < KIT_DIRECTION_COUNT; way++) {
        const struct corridor *corridor = &trails->junctions.items[at].ways[way];
        if (!corridor->length || crossing->slots[way])
            continue;
        if (!frontier->free_slots)
            return false;
        unsigned slot = kit_find_lowest_bit(frontier->free_slots);
        frontier->free_slots ^= 1U << slot;
        frontier->crossings[corridor->to].slots[corridor->back] = (uint8_t)slot;
        passage->slots[passage->ahead] = slot;
        passage->lengths[passage->ahead++] = corridor->length;
        kit_heap_push(run, &frontier->candidates, rank_of(trails, frontier, corridor->to),
                      corridor->to);
    }
    return true;
}

static void sweep_all(const struct kit_run *run, int part, const struct trails *trails)
{
    struct frontier frontier = {KIT_NEW_ZEROED(run, struct crossing, trails->junctions.count),
                                .free_slots = (unsigned)kit_make_low_mask(SLOTS) << 1};
    kit_heap_push(run, &frontier.candidates, 0, START);
    struct sweep sweep = {kit_create_map(run, 0), NO_HIKE};
    struct kit_map spare = kit_create_map(run, 0);
    keep(&sweep, 0, 0);
    for (size_t work = 0; frontier.candidates.count > 0;) {
        uint32_t at = (uint32_t)kit_heap_pop(&frontier.candidates).value;
        if (frontier.crossings[at].passed)
            continue;
        struct passage passage;
        if (!advance(run, trails, &frontier, at, &passage)) {
            kit_report_no_answer(
                run, part, "the trails are beyond this solver's limit of %d side by side", SLOTS);
            return;
        }
        work += sweep.states.capacity / 2;
        if (work > MAX_STATES) {
            kit_report_no_answer(run, part, "the sweep is beyond this solver's limit of %d states",
                                 MAX_STATES);
            return;
        }
        struct kit_map before = sweep.states;
        sweep.states = spare;
        for (struct kit_map_entry *entry = nullptr; (entry = kit_map_get_next(&before, entry));)
            pass(&sweep, &passage, entry->key, entry->value);
        spare = before;
        kit_map_clear(&spare);
    }
    answer(run, part, sweep.longest);
}

static void solve(struct kit_run *run)
{
    struct trails trails = parse(run);
    if (strpbrk(run->text, ">v<^"))
        search_downhill(run, &trails);
    else
        sweep_all(run, 1, &trails);
    sweep_all(run, 2, &trails);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "#.#", .lines = "%[#.>v<^]", .last_line = "%[#].#",
     .layout = KIT_RECTANGLE, .height = {100},
     .char_counts = {{">v<^", {20, 1000}}, {"#", {5000}}}},
    {ADVENTD_POSSIBLY, .prefix = "%[#].#", .lines = "%[#.>v<^]", .last_line = "%[#].#\n%[#].%[#]",
     .contains = "#v#", .layout = KIT_RECTANGLE, .char_counts = {{">v<^", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 23, .parts = 2, .title = "A Long Walk")
