/*
 * 2015 day 13, Knights of the Dinner Table.
 *
 * Two neighbours cost what they lose together, so the best seating is the cheapest loop through all
 * guests, which kit/tsp.h finds. One more guest to whom all are indifferent opens that loop into a
 * path with any two ends.
 */
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/tsp.h"

struct party {
    struct kit_name_table guests;
    int64_t gains[KIT_TSP_MAX_NODES][KIT_TSP_MAX_NODES];
    bool stated[KIT_TSP_MAX_NODES][KIT_TSP_MAX_NODES];
};

static int64_t parse_gain(struct kit_scanner *scan)
{
    bool loses = kit_accept_literal(scan, "lose ");
    if (!loses && !kit_accept_literal(scan, "gain "))
        kit_reject_input(scan->run, scan->cursor, "expected gain or lose, and a space");
    int64_t units = kit_parse_int(scan, 0, KIT_TSP_MAX_COST / 2);
    return loses ? -units : units;
}

static void parse_line(struct kit_scanner *scan, struct party *party)
{
    const char *line = scan->cursor;
    uint32_t guest = kit_tsp_parse_node(scan, &party->guests, "guests");
    kit_expect_literal(scan, " would ");
    int64_t gain = parse_gain(scan);
    kit_expect_literal(scan, " happiness unit");
    kit_accept_literal(scan, "s");
    kit_expect_literal(scan, " by sitting next to ");
    uint32_t neighbour = kit_tsp_parse_node(scan, &party->guests, "guests");
    kit_expect_literal(scan, ".");
    kit_expect_literal(scan, "\n");
    if (guest == neighbour)
        kit_reject_input(scan->run, line, "the line names the same guest twice");
    if (party->stated[guest][neighbour])
        kit_reject_input(scan->run, line, "this guest already has a line about this neighbour");
    party->stated[guest][neighbour] = true;
    party->gains[guest][neighbour] = gain;
}

static struct kit_cost_matrix parse(struct kit_run *run)
{
    struct party party = {.guests = kit_create_name_table(run, KIT_TSP_MAX_NODES)};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);)
        parse_line(&scan, &party);

    struct kit_cost_matrix roads = kit_create_cost_matrix(run, party.guests.spans.count);
    for (size_t a = 0; a < roads.node_count; a++) {
        for (size_t b = 0; b < roads.node_count; b++) {
            if (a != b && !party.stated[a][b])
                kit_reject_input(run, party.guests.spans.items[a].start,
                                 "this guest needs a line about each of the %zu others",
                                 roads.node_count - 1);
            *kit_get_edge_cost(&roads, a, b) = -(party.gains[a][b] + party.gains[b][a]);
        }
    }
    return roads;
}

static void solve(struct kit_run *run)
{
    struct kit_cost_matrix roads = parse(run);
    if (roads.node_count == 2)
        kit_add_note(run,
                     "in part 1 the two guests are neighbours on both sides, which counts twice");
    kit_answer_int(run, 1, -kit_tsp_solve_cycle(run, &roads));
    kit_answer_int(run, 2, -kit_tsp_solve_path(run, &roads, KIT_TSP_ANY_START));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w would %w %d happiness %*"},
};

KIT_PUZZLE(.year = 2015, .day = 13, .parts = 2, .title = "Knights of the Dinner Table")
