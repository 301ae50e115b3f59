/*
 * 2017 day 7, Recursive Circus.
 *
 * A changed weight changes the totals on the way down to the bottom, and no others. So it balances
 * the tower if every uneven disc lies on that way, and at each disc of several towers the way goes
 * through an odd one out that lacks exactly that change. Of two unequal towers, each is the odd
 * one.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/unique_answer.h"

enum { MAX_WEIGHT = 1'000'000'000 };

struct program {
    const char *line; /* nullptr if it has none */
    bool held;
    int64_t weight;
    int64_t total; /* with all that it holds */

    bool on_way;     /* `change` evens out every disc below it */
    int64_t change;  /* 0 while any would do */
    uint32_t mended; /* the uneven discs below it */
};

struct tower {
    struct kit_name_table names;
    struct kit_graph graph;
    struct program *programs;
    uint32_t *order; /* from the bottom up */
};

/* The totals on a disc: the extremes, and how many towers have each. */
struct disc {
    int64_t low;
    int64_t high;
    size_t lows;
    size_t highs;
};

static void parse_line(struct kit_scanner *scan, struct tower *tower, kit_edge_list *edges)
{
    struct kit_span name = kit_parse_word(scan);
    uint32_t holder = kit_intern_name(&tower->names, name);
    if (tower->programs[holder].line)
        kit_reject_input(scan->run, name.start, "this program already has a line");
    tower->programs[holder].line = name.start;
    kit_expect_literal(scan, " (");
    tower->programs[holder].weight = kit_parse_int(scan, 0, MAX_WEIGHT);
    kit_expect_literal(scan, ")");
    for (bool more = kit_accept_literal(scan, " -> "); more;
         more = kit_accept_literal(scan, ", ")) {
        name = kit_parse_word(scan);
        uint32_t held = kit_intern_name(&tower->names, name);
        if (tower->programs[held].held)
            kit_reject_input(scan->run, name.start, "this program is already being held");
        tower->programs[held].held = true;
        KIT_PUSH(scan->run, edges, (struct kit_edge){holder, held});
    }
    kit_expect_literal(scan, "\n");
}

/* Rejects programs that do not form one tower. */
static uint32_t *bottom_up(struct kit_run *run, const struct tower *tower)
{
    const struct kit_graph *graph = &tower->graph;
    uint32_t *order = KIT_NEW(run, uint32_t, graph->node_count);
    size_t count = 0;
    for (uint32_t i = 0; i < graph->node_count; i++) {
        const struct program *program = &tower->programs[i];
        if (!program->line)
            kit_reject_input(run, tower->names.spans.items[i].start, "this program has no line");
        if (!program->held && count > 0)
            kit_reject_input(run, program->line, "this is a second program that nobody holds");
        if (!program->held)
            order[count++] = i;
    }
    for (size_t next = 0; next < count; next++)
        for (uint32_t i = graph->starts[order[next]]; i < graph->starts[order[next] + 1]; i++)
            order[count++] = graph->targets[i];
    if (count < graph->node_count)
        kit_reject_input(run, nullptr, "some programs hold each other in a circle");
    return order;
}

static struct tower parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    size_t mentions = lines + kit_count_byte(run, '>') + kit_count_byte(run, ',');
    struct tower tower = {.names = kit_create_name_table(run, lines),
                          .programs = KIT_NEW_ZEROED(run, struct program, mentions)};
    kit_edge_list edges = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_line(&scan, &tower, &edges);
    tower.graph = kit_create_graph(run, tower.names.spans.count, &edges);
    tower.order = bottom_up(run, &tower);
    return tower;
}

/* Fills in the totals, and returns the number of uneven discs. */
static uint32_t weigh(const struct tower *tower)
{
    const struct kit_graph *graph = &tower->graph;
    uint32_t uneven = 0;
    for (size_t next = graph->node_count; next-- > 0;) {
        uint32_t holder = tower->order[next];
        const uint32_t *held = graph->targets + graph->starts[holder];
        int64_t total = tower->programs[holder].weight;
        bool differ = false;
        for (size_t i = 0; i < kit_get_out_degree(graph, holder); i++) {
            total += tower->programs[held[i]].total;
            differ |= tower->programs[held[i]].total != tower->programs[held[0]].total;
        }
        tower->programs[holder].total = total;
        uneven += differ;
    }
    return uneven;
}

static struct disc disc_of(const struct program *programs, const uint32_t *held, size_t count)
{
    struct disc disc = {.low = INT64_MAX};
    for (size_t i = 0; i < count; i++) {
        disc.low = KIT_MIN(disc.low, programs[held[i]].total);
        disc.high = KIT_MAX(disc.high, programs[held[i]].total);
    }
    for (size_t i = 0; i < count; i++) {
        disc.lows += programs[held[i]].total == disc.low;
        disc.highs += programs[held[i]].total == disc.high;
    }
    return disc;
}

/* What a total lacks to equal all the others on its disc; or 0 if it is not the odd one out. */
static int64_t lack_of(int64_t total, struct disc disc, size_t count)
{
    if (total == disc.low && disc.highs == count - 1)
        return disc.high - total;
    return total == disc.high && disc.lows == count - 1 ? disc.low - total : 0;
}

/* Leads the way on from a program to those that it holds. */
static void climb(const struct tower *tower, uint32_t holder)
{
    const struct program *below = &tower->programs[holder];
    const uint32_t *held = tower->graph.targets + tower->graph.starts[holder];
    size_t count = kit_get_out_degree(&tower->graph, holder);
    struct disc disc = disc_of(tower->programs, held, count);
    for (size_t i = 0; i < count; i++) {
        struct program *above = &tower->programs[held[i]];
        above->change = count == 1 ? below->change : lack_of(above->total, disc, count);
        above->mended = below->mended + (count > 1);
        above->on_way = count == 1 || (above->change != 0 &&
                                       (below->change == 0 || below->change == above->change));
    }
}

static void part2(const struct kit_run *run, const struct tower *tower)
{
    uint32_t uneven = weigh(tower);
    if (uneven == 0) {
        kit_report_no_answer(run, 2, "the tower is already balanced");
        return;
    }
    struct kit_unique_answer weights = {0};
    tower->programs[tower->order[0]].on_way = true;
    for (size_t next = 0; next < tower->graph.node_count; next++) {
        const struct program *program = &tower->programs[tower->order[next]];
        if (!program->on_way)
            continue;
        if (program->mended == uneven && program->weight + program->change >= 0)
            kit_add_candidate(&weights, program->weight + program->change);
        climb(tower, tower->order[next]);
    }
    kit_answer_if_unique(run, 2, &weights, "no change of one weight balances the tower",
                         "several changes balance the tower");
}

static void solve(struct kit_run *run)
{
    struct tower tower = parse(run);
    struct kit_span bottom = tower.names.spans.items[tower.order[0]];
    kit_answer_text(run, 1, bottom.start, bottom.length);
    part2(run, &tower);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w (%d)\n%w (%d) -> %[a-z, ]"},
};

KIT_PUZZLE(.year = 2017, .day = 7, .parts = 2, .title = "Recursive Circus")
