/*
 * 2015 day 9, All in a Single Night.
 *
 * The shortest route is the cheapest path through all places, which kit/tsp.h finds from those
 * through each subset. The longest is the cheapest once every distance is negated.
 */
#include "kit/kit.h"
#include "kit/names.h"
#include "kit/tsp.h"

struct leg {
    const char *line;
    uint32_t from;
    uint32_t to;
    int64_t distance;
};

static struct leg parse_leg(struct kit_scanner *scan, struct kit_name_table *names)
{
    struct leg leg = {.line = scan->cursor};
    leg.from = kit_tsp_parse_node(scan, names, "places");
    kit_expect_literal(scan, " to ");
    leg.to = kit_tsp_parse_node(scan, names, "places");
    kit_expect_literal(scan, " = ");
    leg.distance = kit_parse_int(scan, 0, KIT_TSP_MAX_COST);
    kit_expect_literal(scan, "\n");
    if (leg.from == leg.to)
        kit_reject_input(scan->run, leg.line, "the line names the same place twice");
    return leg;
}

static struct kit_cost_matrix parse(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct leg *legs = KIT_NEW(run, struct leg, count);
    struct kit_name_table names = kit_create_name_table(run, KIT_TSP_MAX_NODES);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        legs[i] = parse_leg(&scan, &names);

    struct kit_cost_matrix roads = kit_create_cost_matrix(run, names.spans.count);
    for (const struct leg *leg = legs; leg < legs + count; leg++) {
        int64_t *road = kit_get_edge_cost(&roads, leg->from, leg->to);
        if (*road != KIT_TSP_NO_EDGE && *road != leg->distance)
            kit_reject_input(run, leg->line, "an earlier line gives these places another distance");
        *road = *kit_get_edge_cost(&roads, leg->to, leg->from) = leg->distance;
    }
    return roads;
}

static void negate(const struct kit_cost_matrix *roads)
{
    for (size_t i = 0; i < roads->node_count * roads->node_count; i++)
        if (roads->costs[i] != KIT_TSP_NO_EDGE)
            roads->costs[i] = -roads->costs[i];
}

static void solve(struct kit_run *run)
{
    struct kit_cost_matrix roads = parse(run);
    int64_t shortest = kit_tsp_solve_path(run, &roads, KIT_TSP_ANY_START);
    if (shortest == KIT_TSP_NO_EDGE) {
        kit_report_no_answers(run, "no route of the listed legs visits each place exactly once");
        return;
    }
    kit_answer_int(run, 1, shortest);
    negate(&roads);
    kit_answer_int(run, 2, -kit_tsp_solve_path(run, &roads, KIT_TSP_ANY_START));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[A-Za-z0-9] to %[A-Za-z0-9] = %d"},
};

KIT_PUZZLE(.year = 2015, .day = 9, .parts = 2, .title = "All in a Single Night")
