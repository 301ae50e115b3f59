/*
 * 2021 day 12, Passage Pathing.
 *
 * Big caves have no memory, so they only add to the number of ways from one small cave to the next.
 * Big caves that adjoin make that number endless, which matters only if a path to the end uses it.
 * The paths onward depend on the cave, the set of those visited, and whether a second visit is
 * still allowed. Each such state is counted once.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/union_find.h"

enum { START, END };
enum { MAX_SMALL = 57 /* so that a state fits a word */, MAX_STATES = 1 << 21, ENDLESS = -1 };
constexpr uint32_t BIG = UINT32_MAX;

struct caves {
    struct kit_name_table names;
    kit_edge_list passages;
    uint32_t *ranks; /* by cave, its number among the small ones, or BIG */
    uint32_t small_count;
};

/* By the ranks of the small caves. */
struct search {
    int64_t ways[MAX_SMALL][MAX_SMALL];
    uint64_t neighbours[MAX_SMALL]; /* those to which there are any */
    struct kit_map known;
    bool gave_up;
};

static uint32_t parse_cave(struct kit_scanner *scan, struct kit_name_table *names)
{
    struct kit_span name = kit_parse_word(scan);
    for (size_t i = 1; i < name.length; i++)
        if (kit_is_lower(name.start[i]) != kit_is_lower(name.start[0]))
            kit_reject_input(scan->run, name.start,
                             "a name in mixed case is neither big nor small");
    return kit_intern_name(names, name);
}

static void rank_caves(struct kit_run *run, struct caves *caves)
{
    uint32_t start = kit_find_name(&caves->names, "start");
    uint32_t end = kit_find_name(&caves->names, "end");
    if (start == KIT_NO_NAME || end == KIT_NO_NAME)
        kit_reject_input(run, nullptr, "no cave is named '%s'",
                         start == KIT_NO_NAME ? "start" : "end");
    caves->ranks = KIT_NEW(run, uint32_t, caves->names.spans.count);
    caves->small_count = END + 1;
    for (size_t cave = 0; cave < caves->names.spans.count; cave++) {
        const char *name = caves->names.spans.items[cave].start;
        if (cave == start || cave == end)
            caves->ranks[cave] = cave == start ? START : END;
        else
            caves->ranks[cave] = kit_is_lower(*name) ? caves->small_count++ : BIG;
        if (caves->small_count > MAX_SMALL)
            kit_reject_input(run, name, "this cave is beyond this solver's limit of %d small ones",
                             MAX_SMALL);
    }
}

static struct caves parse(struct kit_run *run)
{
    struct caves caves = {.names = kit_create_name_table(run, 32)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        uint32_t from = parse_cave(&scan, &caves.names);
        kit_expect_literal(&scan, "-");
        uint32_t to = parse_cave(&scan, &caves.names);
        KIT_PUSH(run, &caves.passages, (struct kit_edge){from, to});
        KIT_PUSH(run, &caves.passages, (struct kit_edge){to, from});
    }
    rank_caves(run, &caves);
    return caves;
}

static int64_t plus(int64_t a, int64_t b)
{
    return a == ENDLESS || b == ENDLESS ? ENDLESS : kit_checked_add(a, b);
}

static int64_t times(int64_t a, int64_t b)
{
    return a != 0 && b != 0 && (a == ENDLESS || b == ENDLESS) ? ENDLESS
                                                              : kit_checked_multiply(a, b);
}

/* Adds ways from each of a set of small caves to each of them. */
static void connect_all(struct search *search, uint64_t exits, int64_t ways)
{
    for (uint64_t from = exits; from; from &= from - 1) {
        int64_t *row = search->ways[kit_find_lowest_bit(from)];
        search->neighbours[kit_find_lowest_bit(from)] |= exits;
        for (uint64_t to = exits; to; to &= to - 1)
            row[kit_find_lowest_bit(to)] = plus(row[kit_find_lowest_bit(to)], ways);
    }
}

/* A hall is a set of big caves that adjoin, or one alone. */
static void count_ways(const struct kit_run *run, const struct caves *caves, struct search *search)
{
    size_t count = caves->names.spans.count;
    const struct kit_edge *first = caves->passages.items;
    const struct kit_edge *last = first + caves->passages.count;
    struct kit_union_find halls = kit_create_union_find(run, count);
    for (const struct kit_edge *edge = first; edge < last; edge++)
        if (caves->ranks[edge->from] == BIG && caves->ranks[edge->to] == BIG)
            kit_merge_sets(halls, edge->from, edge->to);

    uint64_t *exits = KIT_NEW_ZEROED(run, uint64_t, count);
    bool *endless = KIT_NEW_ZEROED(run, bool, count);
    for (const struct kit_edge *edge = first; edge < last; edge++) {
        uint32_t from = caves->ranks[edge->from];
        uint32_t to = caves->ranks[edge->to];
        if (from == BIG && to == BIG) {
            endless[kit_find_root(halls, edge->from)] = true;
        } else if (from == BIG) {
            kit_set_bit(&exits[kit_find_root(halls, edge->from)], to);
        } else if (to != BIG) {
            search->ways[from][to] = 1;
            kit_set_bit(&search->neighbours[from], to);
        }
    }
    for (size_t hall = 0; hall < count; hall++)
        connect_all(search, exits[hall], endless[hall] ? ENDLESS : 1);
}

static int64_t paths(struct search *search, unsigned from, uint64_t visited, bool may_repeat)
{
    if (from == END)
        return 1;
    uint64_t state = (visited * 64 + from) * 2 + may_repeat;
    const uint64_t *known = kit_map_find(&search->known, state);
    if (known)
        return (int64_t)*known;
    search->gave_up = search->known.count >= MAX_STATES;

    int64_t total = 0;
    uint64_t open = search->neighbours[from] & ~(may_repeat ? UINT64_C(1) << START : visited);
    for (; open && !search->gave_up; open &= open - 1) {
        unsigned to = kit_find_lowest_bit(open);
        uint64_t then = visited | UINT64_C(1) << to;
        int64_t onward = paths(search, to, then, may_repeat && then != visited);
        total = plus(total, times(search->ways[from][to], onward));
    }
    if (search->known.count < MAX_STATES)
        *kit_map_put(&search->known, state) = (uint64_t)total;
    return total;
}

static void solve(struct kit_run *run)
{
    struct caves caves = parse(run);
    struct search *search = KIT_NEW_ZEROED(run, struct search, 1);
    search->known = kit_create_map(run, 1024);
    count_ways(run, &caves, search);
    for (int part = 1; part <= 2; part++) {
        int64_t count = paths(search, START, 1 << START, part == 2);
        if (count == ENDLESS)
            kit_report_no_answer(run, part, "big caves that adjoin make endlessly many paths");
        else if (search->gave_up)
            kit_report_no_answer(run, part, "the search is beyond this solver's limit of %d states",
                                 MAX_STATES);
        else
            kit_answer_checked_int(run, part, count);
    }
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w-%w", .contains = "start", .char_counts = {{"-", {2}}}},
};

KIT_PUZZLE(.year = 2021, .day = 12, .parts = 2, .title = "Passage Pathing")
