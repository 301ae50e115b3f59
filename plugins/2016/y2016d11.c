/*
 * 2016 day 11, Radioisotope Thermoelectric Generators.
 *
 * Elements are interchangeable, so a state only counts the pairs that have their generator on one
 * floor and their chip on another. If no chip could fry, the fewest moves would take two items up
 * and one down every time, and are easily counted. Against that count any move either loses nothing
 * or loses two, and the search tries all states in the order of what has been lost.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { FLOORS = 4, TOP = FLOORS - 1, EXTRA_PAIRS = 2, MAX_PAIRS = 15 };

/* A hex digit for each kind of pair: the one at its generator's floor * FLOORS + its chip's. */
typedef uint64_t census;
constexpr uint64_t ONE_OF_EACH = 0x1111111111111111;

struct state {
    census pairs;
    unsigned elevator;
};

typedef KIT_ARRAY(struct state) state_list;

static census one_pair(unsigned generator, unsigned chip)
{
    return (census)1 << 4 * (generator * FLOORS + chip);
}

enum item { GENERATOR, CHIP };

struct element {
    bool has[2]; /* by item */
    unsigned floors[2];
};

struct facility {
    struct kit_name_table names;
    struct element elements[MAX_PAIRS]; /* by the number of the name */
    census pairs;
    bool has_extra; /* an element that part 2 brings in */
};

static void parse_item(struct kit_scanner *scan, struct facility *facility, unsigned floor)
{
    if (!kit_accept_literal(scan, "an "))
        kit_expect_literal(scan, "a ");
    struct kit_span name = kit_parse_word(scan);
    enum item item = kit_accept_literal(scan, " generator") ? GENERATOR : CHIP;
    if (item == CHIP && !kit_accept_literal(scan, "-compatible microchip"))
        kit_reject_input(scan->run, scan->cursor,
                         "expected ' generator' or '-compatible microchip'");
    facility->has_extra |= kit_compare_names(name, KIT_SPAN("elerium")) == 0 ||
                           kit_compare_names(name, KIT_SPAN("dilithium")) == 0;

    uint32_t id = kit_intern_name(&facility->names, name);
    if (id >= MAX_PAIRS - EXTRA_PAIRS)
        kit_reject_input(scan->run, name.start, "this is beyond this solver's limit of %d elements",
                         MAX_PAIRS - EXTRA_PAIRS);
    struct element *element = &facility->elements[id];
    if (element->has[item])
        kit_reject_input(scan->run, name.start, "this item is listed twice");
    element->has[item] = true;
    element->floors[item] = floor;
}

static struct facility parse(struct kit_run *run)
{
    static const char *const openings[FLOORS] = {"The first", "The second", "The third",
                                                 "The fourth"};
    struct facility facility = {.names = kit_create_name_table(run, 8)};
    struct kit_scanner scan = kit_create_scanner(run);
    for (unsigned floor = 0; floor < FLOORS; floor++) {
        kit_expect_literal(&scan, openings[floor]);
        kit_expect_literal(&scan, " floor contains ");
        bool more = !kit_accept_literal(&scan, "nothing relevant");
        while (more) {
            parse_item(&scan, &facility, floor);
            more = kit_accept_literal(&scan, ", and ") || kit_accept_literal(&scan, " and ") ||
                   kit_accept_literal(&scan, ", ");
        }
        kit_expect_literal(&scan, ".\n");
    }
    kit_expect_end(&scan);

    for (size_t id = 0; id < facility.names.spans.count; id++) {
        struct element element = facility.elements[id];
        if (!element.has[GENERATOR] || !element.has[CHIP])
            kit_reject_input(run, facility.names.spans.items[id].start, "this element has no %s",
                             element.has[CHIP] ? "generator" : "microchip");
        facility.pairs += one_pair(element.floors[GENERATOR], element.floors[CHIP]);
    }
    return facility;
}

/* The digits of the pairs that have their generator on a floor, and of those with their chip. */
static census generators_on(unsigned floor)
{
    return UINT64_C(0xFFFF) * one_pair(floor, 0);
}

static census chips_on(unsigned floor)
{
    return UINT64_C(0x000F000F000F000F) * one_pair(0, floor);
}

static bool is_safe(census pairs)
{
    bool fries = false;
#pragma GCC unroll 4
    for (unsigned floor = 0; floor < FLOORS; floor++) {
        bool radiates = pairs & generators_on(floor);
        bool has_bare_chip = pairs & chips_on(floor) & ~generators_on(floor);
        fries |= radiates & has_bare_chip;
    }
    return !fries;
}

/* The sum of the digits. */
static int64_t total(census pairs)
{
    return (int64_t)(pairs * ONE_OF_EACH >> 60);
}

/* The items under the ceiling of a floor that is not the top one. */
static int64_t items_up_to(census pairs, unsigned floor)
{
    census generators = one_pair(floor + 1, 0) - 1;
    census chips = (one_pair(0, floor + 1) - 1) * (chips_on(0) & ONE_OF_EACH);
    return total(pairs & generators) + total(pairs & chips);
}

/* If no chip could fry: each round trip through a ceiling lifts one item, and the last trip two. */
static int64_t least_moves(census pairs)
{
    int64_t moves = 0;
    for (unsigned floor = 0; floor < TOP; floor++) {
        int64_t items = items_up_to(pairs, floor);
        moves += items <= 1 ? items : 2 * items - 3;
    }
    return moves;
}

/* The kinds of item on a floor: in each digit, bit 0 for its generators and bit 1 for its chips. */
static uint64_t items_on(census pairs, unsigned floor)
{
    census present = (pairs | pairs >> 1 | pairs >> 2 | pairs >> 3) & ONE_OF_EACH;
    return (present & generators_on(floor)) | (present & chips_on(floor)) << 1;
}

/* Takes one item, of the first of these kinds, a floor up or down. */
static census carry(census pairs, uint64_t items, bool up)
{
    unsigned bit = kit_find_lowest_bit(items);
    census pair = (census)1 << (bit & ~1U);
    unsigned shift = bit & 1 ? 4 : 4 * FLOORS;
    return pairs - pair + (up ? pair << shift : pair >> shift);
}

struct search {
    const struct kit_run *run;
    struct kit_map seen;
    state_list fresh; /* whose moves without a loss are still to try */
};

/* In a key the elevator takes the place of the finished pairs, which follow from the others. */
static void offer(struct search *search, struct state state)
{
    uint64_t key = state.pairs % one_pair(TOP, TOP) * FLOORS + state.elevator;
    if (is_safe(state.pairs) && (*kit_map_put(&search->seen, key))++ == 0)
        KIT_PUSH(search->run, &search->fresh, state);
}

/* Tries every load of one item, or of two. */
[[gnu::always_inline]] static inline void ride(struct search *search, struct state state, bool up,
                                               unsigned load)
{
    unsigned to = up ? state.elevator + 1 : state.elevator - 1;
    uint64_t all = items_on(state.pairs, state.elevator);
    for (uint64_t firsts = all; firsts; firsts &= firsts - 1) {
        census pairs = carry(state.pairs, firsts, up);
        if (load == 1) {
            offer(search, (struct state){pairs, to});
            continue;
        }
        uint64_t tried = all & ~firsts;
        for (uint64_t rest = items_on(pairs, state.elevator) & ~tried; rest; rest &= rest - 1)
            offer(search, (struct state){carry(pairs, rest, up), to});
    }
}

/* Nothing is lost by two items going up, by the last one going up, or by one fetching another. */
static void try_moves(struct search *search, struct state state, bool losing)
{
    unsigned floor = state.elevator;
    if (floor < TOP && (items_up_to(state.pairs, floor) > 1) == losing)
        ride(search, state, true, 1);
    if (floor < TOP && !losing)
        ride(search, state, true, 2);
    if (floor > 0 && (items_up_to(state.pairs, floor - 1) == 0) == losing)
        ride(search, state, false, 1);
    if (floor > 0 && losing)
        ride(search, state, false, 2);
}

static void answer(const struct kit_run *run, int part, census pairs)
{
    if (!is_safe(pairs)) {
        kit_report_no_answer(run, part, "a microchip is fried before the first move");
        return;
    }
    struct search search = {run, kit_create_map(run, (size_t)64 << KIT_MIN(total(pairs), 7)), {0}};
    offer(&search, (struct state){pairs, 0});
    state_list met = {0}; /* in the order of their loss */
    for (size_t next = 0, level_end = 0, loss = 0;;) {
        while (search.fresh.count > 0) {
            struct state state = search.fresh.items[--search.fresh.count];
            if (items_up_to(state.pairs, TOP - 1) == 0) {
                kit_answer_int(run, part, least_moves(pairs) + (int64_t)loss);
                return;
            }
            try_moves(&search, state, false);
            KIT_PUSH(run, &met, state);
        }
        if (next == met.count)
            break;
        if (next == level_end) {
            level_end = met.count;
            loss += 2;
        }
        try_moves(&search, met.items[next++], true);
    }
    kit_report_no_answer(run, part, "no safe moves bring everything to the fourth floor");
}

static void solve(struct kit_run *run)
{
    struct facility facility = parse(run);
    answer(run, 1, facility.pairs);
    if (facility.has_extra)
        kit_report_no_answer(run, 2,
                             "the list already has elerium or dilithium, which this part adds");
    else
        answer(run, 2, facility.pairs + EXTRA_PAIRS * one_pair(0, 0));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "The %w floor contains %*"},
};

KIT_PUZZLE(.year = 2016, .day = 11, .parts = 2, .title = "Radioisotope Thermoelectric Generators")
