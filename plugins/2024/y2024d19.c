/*
 * 2024 day 19, Linen Layout.
 *
 * The ways to make a design from some stripe on are the sum, over the towels that fit there, of the
 * ways to make what follows that towel. A tree of the patterns' common beginnings finds all towels
 * that fit at one place in a single walk.
 */
#include "kit/alphabet.h"
#include "kit/int128.h"
#include "kit/kit.h"

enum { COLOURS = 5, MAX_STEPS = 300'000'000 };

/* Whatever follows a design is colour 0, which no towel has. */
static const uint8_t colour_of[256] = {['w'] = 1, ['u'] = 2, ['b'] = 3, ['r'] = 4, ['g'] = 5};

/* Node 0 is the root, so a child of 0 is none. */
struct node {
    uint32_t children[1 + COLOURS];
    uint32_t towels; /* that end here: 0 or 1 */
};

struct onsen {
    KIT_ARRAY(struct node) tree;
    uint64_t *ways; /* to make a design from each stripe on, or UINT64_MAX for more */
    size_t steps;
};

static struct kit_span parse_stripes(struct kit_scanner *scan)
{
    struct kit_span stripes = {scan->cursor, kit_measure_span(scan->cursor, "wubrg")};
    scan->cursor += stripes.length;
    if (stripes.length == 0 || kit_is_letter(*scan->cursor))
        kit_reject_character(scan->run, scan->cursor, "wubrg");
    return stripes;
}

static void add_towel(const struct kit_run *run, struct onsen *onsen, struct kit_span towel)
{
    uint32_t node = 0;
    for (size_t i = 0; i < towel.length; i++) {
        uint8_t colour = colour_of[(uint8_t)towel.start[i]];
        if (onsen->tree.items[node].children[colour] == 0) {
            onsen->tree.items[node].children[colour] = (uint32_t)onsen->tree.count;
            KIT_PUSH(run, &onsen->tree, (struct node){0});
        }
        node = onsen->tree.items[node].children[colour];
    }
    onsen->tree.items[node].towels = 1;
}

static struct onsen parse_towels(struct kit_scanner *scan)
{
    struct onsen onsen = {.ways = KIT_NEW(scan->run, uint64_t, kit_get_text_length(scan->run))};
    KIT_PUSH(scan->run, &onsen.tree, (struct node){0});
    do
        add_towel(scan->run, &onsen, parse_stripes(scan));
    while (kit_accept_literal(scan, ", "));
    kit_expect_literal(scan, "\n");
    if (!kit_accept_literal(scan, "\n"))
        kit_reject_unexpected(scan->run, scan->cursor, "a blank line, and then the designs");
    return onsen;
}

static uint32_t child(const struct node *tree, uint32_t node, char stripe)
{
    return tree[node].children[colour_of[(uint8_t)stripe]];
}

/* The count may be KIT_OVERFLOW, which still says that the design is possible. */
static int64_t count_ways(struct kit_run *run, struct onsen *onsen, struct kit_span design)
{
    const struct node *tree = onsen->tree.items;
    uint64_t *ways = onsen->ways;
    size_t steps = onsen->steps;
    ways[design.length] = 1;
    for (size_t start = design.length; start-- > 0;) {
        kit_int128 sum = 0;
        size_t end = start;
        for (uint32_t node = child(tree, 0, design.start[end]); node != 0;
             node = child(tree, node, design.start[end]))
            sum += (kit_int128)(ways[++end] * tree[node].towels);
        ways[start] = (uint64_t)KIT_MIN(sum, UINT64_MAX);
        steps += end - start;
        if (steps > MAX_STEPS)
            kit_reject_input(run, design.start,
                             "matching the towels is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    }
    onsen->steps = steps;
    return ways[0] > INT64_MAX ? KIT_OVERFLOW : (int64_t)ways[0];
}

static void solve(struct kit_run *run)
{
    struct kit_scanner scan = kit_create_scanner(run);
    struct onsen onsen = parse_towels(&scan);
    int64_t possible = 0;
    int64_t arrangements = 0;
    while (kit_has_input(&scan)) {
        int64_t ways = count_ways(run, &onsen, parse_stripes(&scan));
        kit_expect_literal(&scan, "\n");
        possible += ways != 0;
        arrangements = kit_checked_add(arrangements, ways);
    }
    kit_answer_int(run, 1, possible);
    kit_answer_checked_int(run, 2, arrangements);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[wubrg], %[wubrg, ]\n\n%[wubrg]"},
    {ADVENTD_POSSIBLY, .prefix = "%[wubrg]\n\n%[wubrg]\n", .lines = "%[wubrg]",
     .blank_lines = {1, 1}},
};

KIT_PUZZLE(.year = 2024, .day = 19, .parts = 2, .title = "Linen Layout")
