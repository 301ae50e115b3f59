/*
 * 2025 day 8, Playground.
 *
 * Only close pairs matter, so pairs are gathered within a reach that grows until it is enough.
 * With the boxes sorted by x, those within reach of a box lie in a window around it. A pair within
 * one circuit changes nothing, so once many boxes share a circuit only the others look around.
 *
 * The rules do not order pairs that are equally far apart. A part has an answer if every order
 * gives the same one.
 */
#include "kit/kit.h"
#include "kit/sort.h"
#include "kit/union_find.h"
#include "kit/unique_answer.h"

enum { DEFAULT_PAIRS = 1000, FEW_BOXES = 100, MAX_COORDINATE = 500'000'000 };
constexpr uint32_t NO_CIRCUIT = UINT32_MAX;

/* A step measures one distance. Other work is priced to bound memory and recursion as well. */
enum {
    MAX_STEPS = 1'000'000'000, /* for each part */
    STEPS_TO_CHECK = 2,        /* a pair's circuits */
    STEPS_TO_KEEP = 128,       /* a pair */
    STEPS_TO_COPY = 16,        /* a box's circuit */
    STEPS_TO_CHOOSE = 32768    /* a pair from a tie */
};

static const struct adventd_param params[] = {
    KIT_PARAM("pairs", DEFAULT_PAIRS, 1, 1'000'000,
              "how many of the closest pairs part 1 connects"),
};

struct box {
    int64_t x;
    int64_t y;
    int64_t z;
};

struct pair {
    int64_t distance; /* squared, as are all distances and reaches here */
    uint32_t a;
    uint32_t b;
};

struct room {
    const struct kit_run *run;
    struct box *boxes;
    size_t count;
    struct kit_union_find circuits;
    KIT_ARRAY(struct pair) pairs; /* all within reach that were in two circuits when gathered */
    int64_t reach;
    size_t steps;
};

static struct room parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct box *boxes = KIT_NEW(run, struct box, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        boxes[i].x = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, ",");
        boxes[i].y = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, ",");
        boxes[i].z = kit_parse_int(&scan, -MAX_COORDINATE, MAX_COORDINATE);
        kit_expect_literal(&scan, "\n");
    }
    KIT_SORT_BY(run, boxes, count, x);
    return (struct room){run, boxes, count, .circuits = kit_create_union_find(run, count)};
}

static int64_t square(int64_t value)
{
    return value * value;
}

/* Connects most boxes, if they fill a cube evenly. Only the speed depends on it. */
static int64_t first_reach(const struct room *room)
{
    int64_t per_side = 1;
    while (square(per_side) * per_side < (int64_t)room->count)
        per_side++;
    return square((room->boxes[room->count - 1].x - room->boxes[0].x) / per_side) * 5 / 4;
}

static bool is_new(struct kit_union_find circuits, struct pair pair)
{
    return kit_find_root(circuits, pair.a) != kit_find_root(circuits, pair.b);
}

/* Sorts the pairs, and draws the reach in to the closest `wanted` and those that tie with them. */
static void keep_closest(struct room *room, size_t wanted)
{
    struct pair *pairs = room->pairs.items;
    KIT_SORT_BY(room->run, pairs, room->pairs.count, distance);
    if (room->pairs.count > wanted)
        room->reach = pairs[wanted - 1].distance;
    while (room->pairs.count > wanted && pairs[room->pairs.count - 1].distance > room->reach)
        room->pairs.count--;
}

/* Gathers the pairs that box `a` forms with the boxes from `first` to before `end`. */
static void look_around(struct room *room, uint32_t a, uint32_t first, uint32_t end,
                        uint32_t main_circuit)
{
    const struct box *boxes = room->boxes;
    struct box here = boxes[a];
    int64_t reach = room->reach;
    for (const struct box *box = boxes + first; box < boxes + end; box++) {
        int64_t distance =
            square(box->x - here.x) + square(box->y - here.y) + square(box->z - here.z);
        if (KIT_UNLIKELY(distance <= reach)) {
            struct pair pair = {distance, a, (uint32_t)(box - boxes)};
            room->steps += STEPS_TO_CHECK;
            if (is_new(room->circuits, pair) &&
                (pair.b > a || kit_find_root(room->circuits, pair.b) == main_circuit)) {
                KIT_PUSH(room->run, &room->pairs, pair);
                room->steps += STEPS_TO_KEEP;
            }
        }
    }
    room->steps += end - first;
}

/*
 * Gathers the pairs within reach, or the closest `wanted`, and sorts them. The boxes of a main
 * circuit do not look around, so if there is one the others have to look back as well as ahead.
 */
static void gather(struct room *room, size_t wanted, uint32_t main_circuit)
{
    const struct box *boxes = room->boxes;
    size_t crowd = 4 * wanted;
    uint32_t first = 0;
    uint32_t end = 0;
    room->pairs.count = 0;
    for (uint32_t a = 0; a < room->count && room->steps <= MAX_STEPS; a++) {
        if (kit_find_root(room->circuits, a) == main_circuit)
            continue;
        while (square(boxes[a].x - boxes[first].x) > room->reach)
            first++;
        end = KIT_MAX(end, a);
        while (end < room->count && square(boxes[end].x - boxes[a].x) <= room->reach)
            end++;
        look_around(room, a, main_circuit == NO_CIRCUIT ? a + 1 : first, end, main_circuit);
        if (room->pairs.count > crowd) {
            keep_closest(room, wanted);
            crowd = 4 * room->pairs.count;
            end = a;
        }
    }
    room->steps += STEPS_TO_COPY * room->count;
    if (room->steps > MAX_STEPS)
        room->pairs.count = 0;
    if (room->pairs.count > 0)
        keep_closest(room, wanted);
}

static void widen(struct room *room)
{
    int64_t factor = room->pairs.count > 0 ? 2 : 64;
    room->reach = KIT_MIN(room->reach, INT64_MAX / factor) * factor + 1;
}

struct census {
    int64_t sizes[3]; /* of the largest circuits, or 0 */
    uint32_t largest;
};

static struct census take_census(const struct room *room, struct kit_union_find circuits)
{
    uint32_t *sizes = KIT_NEW_ZEROED(room->run, uint32_t, room->count);
    for (uint32_t box = 0; box < room->count; box++)
        sizes[kit_find_root(circuits, box)]++;
    struct census census = {0};
    for (uint32_t circuit = 0; circuit < room->count; circuit++) {
        int64_t size = sizes[circuit];
        census.largest = size > census.sizes[0] ? circuit : census.largest;
        census.sizes[2] = KIT_MAX(census.sizes[2], KIT_MIN(census.sizes[1], size));
        census.sizes[1] = KIT_MAX(census.sizes[1], KIT_MIN(census.sizes[0], size));
        census.sizes[0] = KIT_MAX(census.sizes[0], size);
    }
    return census;
}

/* Pairs at one distance, of which part 1 connects only some. */
struct tie {
    const struct pair *pairs;
    size_t count;
    size_t chosen;
};

/* Offers the product for each choice from the tie. It is 0 without three circuits. */
static void choose(struct room *room, struct kit_union_find circuits, struct tie tie,
                   struct kit_unique_answer *product)
{
    if (tie.chosen == 0) {
        struct census census = take_census(room, circuits);
        kit_add_candidate(product, census.sizes[0] * census.sizes[1] * census.sizes[2]);
        return;
    }
    for (size_t i = 0; i + tie.chosen <= tie.count; i++) {
        if (product->count > 1 || room->steps > MAX_STEPS)
            return;
        room->steps += STEPS_TO_COPY * room->count + STEPS_TO_CHOOSE;
        struct kit_union_find joined = {kit_grow_array(room->run, circuits.parents, room->count,
                                                       room->count, sizeof(uint32_t))};
        kit_merge_sets(joined, tie.pairs[i].a, tie.pairs[i].b);
        struct tie rest = {tie.pairs + i + 1, tie.count - i - 1, tie.chosen - 1};
        choose(room, joined, rest, product);
    }
}

/* The tie that is cut after `wanted` of the gathered pairs. It is empty if there is none. */
static struct tie tie_at(const struct room *room, size_t wanted)
{
    const struct pair *pairs = room->pairs.items;
    size_t first = wanted;
    size_t end = wanted;
    while (end < room->pairs.count && pairs[end].distance == pairs[wanted - 1].distance)
        end++;
    while (end > wanted && first > 0 && pairs[first - 1].distance == pairs[wanted].distance)
        first--;
    return (struct tie){pairs + first, end - first, wanted - first};
}

/* The boxes form at least `wanted` pairs. Those gathered here stay for part 2. */
static struct kit_unique_answer part1(struct room *room, size_t wanted)
{
    struct kit_unique_answer product = {0};
    for (; room->pairs.count < wanted; widen(room)) {
        gather(room, wanted + room->count, NO_CIRCUIT);
        if (room->steps > MAX_STEPS)
            return product;
    }

    struct tie tie = tie_at(room, wanted);
    struct kit_union_find circuits = kit_create_union_find(room->run, room->count);
    for (const struct pair *pair = room->pairs.items; pair < tie.pairs; pair++)
        kit_merge_sets(circuits, pair->a, pair->b);
    bool matters = false;
    for (size_t i = 0; i < tie.count; i++)
        matters |= is_new(circuits, tie.pairs[i]);
    choose(room, circuits, matters ? tie : (struct tie){0}, &product);
    if (product.count == 1 && product.values[0] == 0)
        product.count = 0;
    return product;
}

/*
 * Connects the gathered pairs, a distance at a time, and returns how many circuits are left of
 * `circuits`. Among the pairs at the last distance, any that joins two circuits can be the last.
 */
static size_t connect_pairs(const struct room *room, size_t circuits,
                            struct kit_unique_answer *product)
{
    const struct pair *pairs = room->pairs.items;
    for (size_t next = 0; next < room->pairs.count && circuits > 1;) {
        *product = (struct kit_unique_answer){0};
        size_t end = next;
        for (; end < room->pairs.count && pairs[end].distance == pairs[next].distance; end++)
            if (is_new(room->circuits, pairs[end]))
                kit_add_candidate(product,
                                  room->boxes[pairs[end].a].x * room->boxes[pairs[end].b].x);
        for (; next < end; next++) {
            circuits -= is_new(room->circuits, pairs[next]);
            kit_merge_sets(room->circuits, pairs[next].a, pairs[next].b);
        }
    }
    return circuits;
}

static struct kit_unique_answer part2(struct room *room)
{
    struct kit_unique_answer product = {0};
    room->steps = 0;
    size_t circuits = connect_pairs(room, room->count, &product);
    for (; circuits > 1 && room->steps <= MAX_STEPS; widen(room)) {
        struct census census = take_census(room, room->circuits);
        bool is_main = 4 * (size_t)census.sizes[0] > room->count;
        gather(room, room->count, is_main ? census.largest : NO_CIRCUIT);
        circuits = connect_pairs(room, circuits, &product);
    }
    return product;
}

static void answer(const struct room *room, int part, struct kit_unique_answer product,
                   const char *if_none)
{
    if (room->steps > MAX_STEPS)
        kit_report_no_answer(room->run, part,
                             "the search is beyond this solver's limit of %d steps", MAX_STEPS);
    else
        kit_answer_if_unique(room->run, part, &product, if_none,
                             "it depends on the order of pairs that are equally far apart");
}

static void solve(struct kit_run *run)
{
    struct room room = parse(run);
    size_t wanted = (size_t)kit_get_param(run, "pairs");
    if (wanted == DEFAULT_PAIRS && room.count < FEW_BOXES)
        kit_add_note(run, "these are few boxes for %d pairs; %s", DEFAULT_PAIRS,
                     KIT_EXAMPLE_ADVICE("2025/8", "--param pairs=10"));
    room.reach = first_reach(&room);
    if (wanted > room.count * (room.count - 1) / 2)
        kit_report_no_answer(run, 1, "the boxes form fewer than %zu pairs", wanted);
    else
        answer(&room, 1, part1(&room, wanted), "fewer than three circuits are left");
    answer(&room, 2, part2(&room), "a single box needs no connection");
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d,%d", .height = {800, 1200}, .max_width = {15, 20},
     .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d,%d,%d", .height = {2}, .max_width = {9},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2025, .day = 8, .parts = 2, .title = "Playground", KIT_PARAMS(params))
