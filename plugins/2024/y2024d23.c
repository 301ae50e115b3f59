/*
 * 2024 day 23, LAN Party.
 *
 * Each link is kept only at the end that has fewer links. Every fully linked set then has one
 * member that keeps the links to all the others, and is found once, among that computer's few
 * neighbours. There a link between two neighbours closes a triangle.
 *
 * The search for the largest set is cut short by colouring the candidates so that linked ones
 * differ: a set cannot take more of them than there are colours. Sets as large as the best are
 * sought as well, because a tie leaves the password open.
 */
#include "kit/graph.h"
#include "kit/kit.h"
#include "kit/names.h"

enum { MAX_STEPS = 500'000'000, USUAL_COMPUTERS = 1000 };

struct network {
    struct kit_name_table names;
    struct kit_graph graph;
    size_t most_kept; /* by one computer, with each link once; about √(2 × links) at most */
};

/* A computer and the neighbours that it keeps. Sets of those are bits, by their place here. */
struct circle {
    uint32_t centre;
    const uint32_t *members;
    size_t count;
    size_t words;     /* of a set */
    uint64_t *links;  /* a set for each member */
    uint32_t *places; /* by computer: its place plus one, or 0 */
};

struct coloured {
    uint32_t place;
    uint32_t colours; /* that this candidate and those listed before it have */
};

struct search {
    uint64_t *sets;         /* the candidates at each depth, and two more to colour with */
    struct coloured *lists; /* one for each depth */
    uint32_t *chosen;
    uint32_t *best;
    size_t best_size;
    bool tied;
    size_t steps;
};

static void drop_repeats(const struct kit_run *run, struct network *network)
{
    struct kit_graph *graph = &network->graph;
    uint32_t *kept_by = KIT_NEW_ZEROED(run, uint32_t, graph->node_count); /* the latest, plus one */
    uint32_t kept = 0;
    for (uint32_t node = 0; node < graph->node_count; node++) {
        uint32_t i = graph->starts[node];
        for (graph->starts[node] = kept; i < graph->starts[node + 1]; i++) {
            uint32_t target = graph->targets[i];
            if (kept_by[target] != node + 1)
                graph->targets[kept++] = target;
            kept_by[target] = node + 1;
        }
        network->most_kept = KIT_MAX(network->most_kept, kept - graph->starts[node]);
    }
    graph->starts[graph->node_count] = kept;
}

static void orient(const struct kit_run *run, kit_edge_list *links, size_t computers)
{
    uint32_t *degrees = KIT_NEW_ZEROED(run, uint32_t, computers);
    for (size_t i = 0; i < links->count; i++) {
        degrees[links->items[i].from]++;
        degrees[links->items[i].to]++;
    }
    for (size_t i = 0; i < links->count; i++) {
        uint32_t low = KIT_MIN(links->items[i].from, links->items[i].to);
        uint32_t high = KIT_MAX(links->items[i].from, links->items[i].to);
        links->items[i] = degrees[low] <= degrees[high] ? (struct kit_edge){low, high}
                                                        : (struct kit_edge){high, low};
    }
}

static struct network parse(struct kit_run *run)
{
    struct network network = {.names = kit_create_name_table(run, USUAL_COMPUTERS)};
    kit_edge_list links = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         kit_expect_literal(&scan, "\n")) {
        const char *line = scan.cursor;
        uint32_t one = kit_intern_name(&network.names, kit_parse_label(&scan));
        kit_expect_literal(&scan, "-");
        uint32_t other = kit_intern_name(&network.names, kit_parse_label(&scan));
        if (one == other)
            kit_reject_input(run, line, "a computer is linked to itself");
        KIT_PUSH(run, &links, (struct kit_edge){one, other});
    }
    orient(run, &links, network.names.spans.count);
    network.graph = kit_create_graph(run, network.names.spans.count, &links);
    drop_repeats(run, &network);
    return network;
}

static bool starts_with_t(const struct network *network, uint32_t computer)
{
    return *network->names.spans.items[computer].start == 't';
}

/* Moves the circle to a computer, and returns the triangles there that count for part 1. */
static int64_t visit(const struct network *network, struct circle *circle, uint32_t centre)
{
    const struct kit_graph *graph = &network->graph;
    for (size_t place = 0; place < circle->count; place++)
        circle->places[circle->members[place]] = 0;
    circle->centre = centre;
    circle->members = graph->targets + graph->starts[centre];
    circle->count = kit_get_out_degree(graph, centre);
    size_t words = circle->words = kit_get_word_count(circle->count);
    for (size_t place = 0; place < circle->count; place++)
        circle->places[circle->members[place]] = (uint32_t)place + 1;
    memset(circle->links, 0, circle->count * words * sizeof *circle->links);

    int64_t triangles = 0;
    for (size_t place = 0; place < circle->count; place++) {
        uint32_t member = circle->members[place];
        bool has_t = starts_with_t(network, centre) || starts_with_t(network, member);
        for (uint32_t i = graph->starts[member]; i < graph->starts[member + 1]; i++) {
            size_t other = circle->places[graph->targets[i]];
            if (other-- == 0)
                continue;
            kit_set_bit(circle->links + place * words, other);
            kit_set_bit(circle->links + other * words, place);
            triangles += has_t || starts_with_t(network, graph->targets[i]);
        }
    }
    return triangles;
}

/* Gives each colour to as many candidates as it can in turn. Overwrites the two sets after them. */
static void colour(const struct circle *circle, uint64_t *candidates, size_t count,
                   struct coloured *list)
{
    size_t words = circle->words;
    uint64_t *uncoloured = memcpy(candidates + words, candidates, words * sizeof *candidates);
    uint64_t *allowed = uncoloured + words;
    for (uint32_t colours = 1, listed = 0; listed < count; colours++) {
        memcpy(allowed, uncoloured, words * sizeof *allowed);
        for (size_t word = 0; word < words; word++) {
            while (allowed[word]) {
                size_t place = 64 * word + kit_find_lowest_bit(allowed[word]);
                list[listed++] = (struct coloured){(uint32_t)place, colours};
                kit_clear_bit(uncoloured, place);
                kit_clear_bit(allowed, place);
                for (size_t i = word; i < words; i++)
                    allowed[i] &= ~circle->links[place * words + i];
            }
        }
    }
}

static bool is_worthwhile(const struct search *search, size_t size)
{
    return size >= search->best_size + search->tied && search->steps <= MAX_STEPS;
}

/* Extends the `size` chosen computers. The depth is at most the network's `most_kept`. */
static void extend(struct search *search, const struct circle *circle, size_t size)
{
    size_t words = circle->words;
    uint64_t *candidates = search->sets + size * words;
    size_t count = kit_count_bits(candidates, words);
    search->steps += (count + 1) * (words + 2);
    if (!is_worthwhile(search, size + count))
        return;
    if (count == 0) {
        search->tied = size == search->best_size;
        search->best_size = size;
        memcpy(search->best, search->chosen, size * sizeof *search->best);
        return;
    }
    struct coloured *list = search->lists + (size - 1) * circle->count;
    colour(circle, candidates, count, list);
    while (count-- > 0 && is_worthwhile(search, size + list[count].colours)) {
        size_t place = list[count].place;
        kit_clear_bit(candidates, place);
        for (size_t i = 0; i < words; i++)
            candidates[words + i] = candidates[i] & circle->links[place * words + i];
        search->chosen[size] = circle->members[place];
        extend(search, circle, size + 1);
    }
}

static void search_circle(struct search *search, const struct circle *circle)
{
    search->chosen[0] = circle->centre;
    for (size_t i = 0; i < circle->words; i++)
        search->sets[circle->words + i] = kit_make_low_mask(circle->count - 64 * i);
    extend(search, circle, 1);
}

/* The pairs of links that visit() looks at, over all computers. */
static size_t count_visiting_steps(const struct kit_graph *graph)
{
    size_t steps = 0;
    for (uint32_t i = 0; i < graph->starts[graph->node_count]; i++)
        steps += kit_get_out_degree(graph, graph->targets[i]);
    return steps;
}

static void solve(struct kit_run *run)
{
    struct network network = parse(run);
    if (count_visiting_steps(&network.graph) > MAX_STEPS)
        kit_reject_input(run, nullptr,
                         "finding the triangles is beyond this solver's limit of %d steps",
                         MAX_STEPS);
    size_t most = network.most_kept;
    struct circle circle = {.links = KIT_NEW(run, uint64_t, kit_get_word_count(most) * most),
                            .places = KIT_NEW_ZEROED(run, uint32_t, network.graph.node_count)};
    struct search search = {.sets = KIT_NEW(run, uint64_t, kit_get_word_count(most) * (most + 3)),
                            .lists = KIT_NEW(run, struct coloured, most * most),
                            .chosen = KIT_NEW(run, uint32_t, most + 1),
                            .best = KIT_NEW(run, uint32_t, most + 1)};
    int64_t triangles = 0;
    for (uint32_t computer = 0; computer < network.graph.node_count; computer++) {
        triangles += visit(&network, &circle, computer);
        search_circle(&search, &circle);
    }

    kit_answer_int(run, 1, triangles);
    if (search.steps > MAX_STEPS)
        kit_report_no_answer(run, 2, "the search is beyond this solver's limit of %d steps",
                             MAX_STEPS);
    else if (search.tied)
        kit_report_no_answer(run, 2, "several sets of %zu computers are the largest",
                             search.best_size);
    else
        kit_answer_names(&network.names, 2, search.best, search.best_size);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[a-z]-%[a-z]", .max_width = {5, 5}, .min_width = {5, 5}},
    {ADVENTD_POSSIBLY, .lines = "%[a-z0-9]-%[a-z0-9]", .prefix = "%[a-z]", .forbidden_chars = "A-Z",
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 23, .parts = 2, .title = "LAN Party")
