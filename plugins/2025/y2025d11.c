/*
 * 2025 day 11, Reactor.
 *
 * The paths to a device are the sum of those to the devices that feed it, so a device is counted
 * once all its feeders are. One that never gets its turn lies on a cycle or after one, and has
 * endlessly many paths. A cycle elsewhere does no harm.
 *
 * A path through two given devices is three paths end to end, so their numbers multiply.
 */
#include "kit/graph.h"
#include "kit/int128.h"
#include "kit/kit.h"
#include "kit/names.h"

enum { ENDLESS = -1 };

struct rack {
    const struct kit_run *run;
    struct kit_name_table names;
    struct kit_graph graph;
};

/* What has been read about a device. */
struct mention {
    uint32_t feeder; /* the last device that listed it, plus one */
    bool has_line;
};

static struct rack parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    size_t cables = kit_count_byte(run, ' ');
    struct kit_name_table names = kit_create_name_table(run, lines);
    kit_edge_list edges = {KIT_NEW(run, struct kit_edge, cables), 0, cables};
    struct mention *mentions = KIT_NEW_ZEROED(run, struct mention, lines + cables);
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        struct kit_span name = kit_parse_label(&scan);
        uint32_t from = kit_intern_name(&names, name);
        kit_expect_literal(&scan, ":");
        if (mentions[from].has_line)
            kit_reject_input(run, name.start, "this device already has a line");
        mentions[from].has_line = true;
        while (kit_accept_literal(&scan, " ")) {
            name = kit_parse_label(&scan);
            uint32_t to = kit_intern_name(&names, name);
            if (mentions[to].feeder == from + 1)
                kit_reject_input(run, name.start, "the line lists this output twice");
            mentions[to].feeder = from + 1;
            edges.items[edges.count++] = (struct kit_edge){from, to};
        }
        kit_expect_literal(&scan, "\n");
    }
    return (struct rack){run, names, kit_create_graph(run, names.spans.count, &edges)};
}

/* By device, how many of the devices that `start` reaches feed it. */
static uint32_t *count_feeders(const struct rack *rack, uint32_t start, uint32_t *queue)
{
    const struct kit_graph *graph = &rack->graph;
    uint32_t *feeders = KIT_NEW_ZEROED(rack->run, uint32_t, graph->node_count);
    size_t queued = 0;
    queue[queued++] = start;
    for (size_t next = 0; next < queued; next++) {
        for (uint32_t i = graph->starts[queue[next]]; i < graph->starts[queue[next] + 1]; i++) {
            uint32_t target = graph->targets[i];
            if (feeders[target]++ == 0 && target != start)
                queue[queued++] = target;
        }
    }
    return feeders;
}

/* By device, the number of paths to it from `start`, or ENDLESS. */
static kit_int128 *paths_from(const struct rack *rack, uint32_t start)
{
    const struct kit_graph *graph = &rack->graph;
    uint32_t *queue = KIT_NEW(rack->run, uint32_t, graph->node_count);
    uint32_t *waiting = count_feeders(rack, start, queue);
    kit_int128 *paths = KIT_NEW_ZEROED(rack->run, kit_int128, graph->node_count);
    paths[start] = 1;
    size_t queued = 0;
    if (waiting[start] == 0)
        queue[queued++] = start;
    for (size_t next = 0; next < queued; next++) {
        uint32_t device = queue[next];
        for (uint32_t i = graph->starts[device]; i < graph->starts[device + 1]; i++) {
            uint32_t target = graph->targets[i];
            paths[target] = kit_int128_add(paths[target], paths[device]);
            if (--waiting[target] == 0)
                queue[queued++] = target;
        }
    }
    for (size_t device = 0; device < graph->node_count; device++)
        if (waiting[device] > 0)
            paths[device] = ENDLESS;
    return paths;
}

static kit_int128 end_to_end(kit_int128 a, kit_int128 b, kit_int128 c)
{
    if (a != 0 && b != 0 && c != 0 && (a == ENDLESS || b == ENDLESS || c == ENDLESS))
        return ENDLESS;
    return kit_int128_multiply(kit_int128_multiply(a, b), c);
}

/* If there is no such device, says that the part has no answer. */
static bool find(const struct rack *rack, int part, const char *name, uint32_t *device)
{
    *device = kit_find_name(&rack->names, name);
    if (*device == KIT_NO_NAME)
        kit_report_no_answer(rack->run, part, "no device is named '%s'", name);
    return *device != KIT_NO_NAME;
}

static void answer(const struct rack *rack, int part, kit_int128 paths)
{
    if (paths == ENDLESS)
        kit_report_no_answer(rack->run, part, "a cycle on the way makes endlessly many paths");
    else
        kit_answer_int128(rack->run, part, paths);
}

static void part1(const struct rack *rack)
{
    uint32_t you;
    uint32_t out;
    if (find(rack, 1, "you", &you) && find(rack, 1, "out", &out))
        answer(rack, 1, paths_from(rack, you)[out]);
}

static void part2(const struct rack *rack)
{
    uint32_t svr;
    uint32_t dac;
    uint32_t fft;
    uint32_t out;
    if (!find(rack, 2, "svr", &svr) || !find(rack, 2, "dac", &dac) || !find(rack, 2, "fft", &fft) ||
        !find(rack, 2, "out", &out))
        return;
    const kit_int128 *from_svr = paths_from(rack, svr);
    const kit_int128 *from_dac = paths_from(rack, dac);
    const kit_int128 *from_fft = paths_from(rack, fft);
    /* If both orders are possible, the two devices share a cycle and either number is ENDLESS. */
    kit_int128 dac_first = end_to_end(from_svr[dac], from_dac[fft], from_fft[out]);
    kit_int128 fft_first = end_to_end(from_svr[fft], from_fft[dac], from_dac[out]);
    answer(rack, 2, dac_first != 0 ? dac_first : fft_first);
}

static void solve(struct kit_run *run)
{
    struct rack rack = parse(run);
    part1(&rack);
    part2(&rack);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%w: %[a-z ]", .contains = ": out\n", .height = {300, 900}},
    {ADVENTD_POSSIBLY, .lines = "%w: %[a-z ]", .contains = " out\n"},
};

KIT_PUZZLE(.year = 2025, .day = 11, .parts = 2, .title = "Reactor")
