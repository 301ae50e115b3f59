/*
 * 2023 day 8, Haunted Wasteland.
 *
 * A lap is one pass through the turns. A ghost that starts two laps on the same node repeats what
 * it did between them for ever. All ghosts walk together, until they all stand on ends or each has
 * shown its cycle. Every visit to an end within a cycle then stands for a remainder of the step
 * count, and Chinese remainders give the first step that suits one visit of each ghost.
 */
#include "kit/alphabet.h"
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/names.h"

enum { MAX_STEPS = 1 << 25, MAX_VISITS = 1 << 22, MAX_PAIRINGS = 1 << 22 };

struct network {
    struct kit_span turns;
    struct kit_name_table names;
    uint32_t *next[2]; /* by node, to the left and to the right */
    char *last_letters;
};

struct ghost {
    uint32_t node;
    uint32_t mark;       /* its node at the start of an earlier lap */
    int64_t period;      /* in steps, once it has come back to the mark */
    kit_int_list visits; /* the steps on which it stood on an end, from the mark until then */
};

struct crowd {
    KIT_ARRAY(struct ghost) ghosts;
    int64_t steps;
    size_t visits;
};

typedef KIT_ARRAY(struct kit_congruence) series_list;

static void parse_node(struct kit_scanner *scan, struct network *network)
{
    struct kit_span name = kit_parse_label(scan);
    uint32_t node = kit_intern_name(&network->names, name);
    if (network->last_letters[node])
        kit_reject_input(scan->run, name.start, "this node is described twice");
    network->last_letters[node] = scan->cursor[-1];
    kit_expect_literal(scan, " = (");
    network->next[0][node] = kit_intern_name(&network->names, kit_parse_label(scan));
    kit_expect_literal(scan, ", ");
    network->next[1][node] = kit_intern_name(&network->names, kit_parse_label(scan));
    kit_expect_literal(scan, ")\n");
}

static struct network parse(struct kit_run *run)
{
    size_t lines = kit_count_byte(run, '\n');
    struct network network = {
        .turns = {run->text, kit_measure_span(run->text, "LR")},
        .names = kit_create_name_table(run, lines),
        .next = {KIT_NEW(run, uint32_t, 3 * lines), KIT_NEW(run, uint32_t, 3 * lines)},
        .last_letters = KIT_NEW_ZEROED(run, char, 3 * lines),
    };
    struct kit_scanner scan = {run, run->text + network.turns.length};
    if (!kit_accept_literal(&scan, "\n"))
        kit_reject_character(run, scan.cursor, "LR");
    kit_expect_literal(&scan, "\n");
    while (kit_has_input(&scan))
        parse_node(&scan, &network);
    for (size_t node = 0; node < network.names.spans.count; node++)
        if (!network.last_letters[node])
            kit_reject_input(run, network.names.spans.items[node].start,
                             "no line describes this node");
    return network;
}

static const uint32_t *next_nodes(const struct network *network, size_t turn)
{
    return network->next[network->turns.start[turn] == 'R'];
}

static void part1(const struct kit_run *run, const struct network *network)
{
    uint32_t node = kit_find_name(&network->names, "AAA");
    uint32_t goal = kit_find_name(&network->names, "ZZZ");
    if (node == KIT_NO_NAME) {
        kit_report_no_answer(run, 1, "there is no node AAA");
        return;
    }
    bool *began_lap = KIT_NEW_ZEROED(run, bool, network->names.spans.count);
    for (int64_t steps = 0; !began_lap[node];) {
        if (steps > MAX_STEPS) {
            kit_report_no_answer(run, 1, "the walk is beyond this solver's limit of %d steps",
                                 MAX_STEPS);
            return;
        }
        began_lap[node] = true;
        for (size_t turn = 0; turn < network->turns.length; turn++) {
            node = next_nodes(network, turn)[node];
            steps++;
            if (node == goal) {
                kit_answer_int(run, 1, steps);
                return;
            }
        }
    }
    kit_report_no_answer(run, 1, "the walk from AAA never reaches ZZZ");
}

/* Returns whether all ghosts then stand on ends. */
static bool take_step(const struct kit_run *run, const struct network *network, struct crowd *crowd,
                      const uint32_t *next)
{
    size_t arrived = 0;
    crowd->steps++;
    for (size_t i = 0; i < crowd->ghosts.count; i++) {
        struct ghost *ghost = &crowd->ghosts.items[i];
        ghost->node = next[ghost->node];
        if (KIT_UNLIKELY(network->last_letters[ghost->node] == 'Z')) {
            arrived++;
            if (!ghost->period) {
                KIT_PUSH(run, &ghost->visits, crowd->steps);
                crowd->visits++;
            }
        }
    }
    return arrived == crowd->ghosts.count;
}

/*
 * Ends a lap, and returns whether every period is known. A ghost may not be on its cycle yet when
 * it is marked, so the marks move on: after lap 1, lap 128, and then each time the count doubles.
 */
static bool find_periods(struct crowd *crowd, int64_t lap, int64_t *marked_step)
{
    bool mark = lap == 1 || (lap >= 128 && kit_popcount((uint64_t)lap) == 1);
    bool all_known = true;
    for (size_t i = 0; i < crowd->ghosts.count; i++) {
        struct ghost *ghost = &crowd->ghosts.items[i];
        if (!ghost->period && ghost->node == ghost->mark)
            ghost->period = crowd->steps - *marked_step;
        if (!ghost->period && mark) {
            ghost->mark = ghost->node;
            ghost->visits.count = 0;
        }
        all_known &= ghost->period != 0;
    }
    if (mark)
        *marked_step = crowd->steps;
    return all_known;
}

/* Returns true once every period is known, or else settles part 2 itself. */
static bool walk(const struct kit_run *run, const struct network *network, struct crowd *crowd)
{
    int64_t most_steps = MAX_STEPS / (int64_t)crowd->ghosts.count;
    int64_t marked_step = 0;
    int64_t laps = 0;
    do {
        for (size_t turn = 0; turn < network->turns.length; turn++) {
            if (take_step(run, network, crowd, next_nodes(network, turn))) {
                kit_answer_int(run, 2, crowd->steps);
                return false;
            }
            if (crowd->steps > most_steps || crowd->visits > MAX_VISITS) {
                kit_report_no_answer(
                    run, 2,
                    "the ghosts' cycles are beyond this solver's limit of %d steps in "
                    "all, or %d visits to nodes that end in Z",
                    MAX_STEPS, MAX_VISITS);
                return false;
            }
        }
    } while (!find_periods(crowd, ++laps, &marked_step));
    return true;
}

/* Of the further steps in `waits`, those after which the ghost is on an end. */
static series_list suit_ghost(const struct kit_run *run, series_list waits,
                              const struct ghost *ghost, int64_t now, bool *overflowed)
{
    series_list kept = {0};
    for (size_t i = 0; i < waits.count; i++) {
        for (size_t j = 0; j < ghost->visits.count; j++) {
            struct kit_congruence wait = waits.items[i];
            enum kit_crt_status left =
                kit_merge_congruence(&wait, ghost->visits.items[j] - now, ghost->period);
            if (left == KIT_CRT_OK)
                KIT_PUSH(run, &kept, wait);
            *overflowed |= left == KIT_CRT_OVERFLOW;
        }
    }
    return kept;
}

static void align_cycles(const struct kit_run *run, const struct crowd *crowd)
{
    series_list waits = {.items = &(struct kit_congruence){0, 1}, .count = 1};
    size_t pairings = 0;
    bool overflowed = false;
    for (size_t i = 0; i < crowd->ghosts.count; i++) {
        pairings += waits.count * crowd->ghosts.items[i].visits.count;
        if (pairings > MAX_PAIRINGS) {
            kit_report_no_answer(run, 2,
                                 "the ghosts' visits are beyond this solver's limit of %d pairings",
                                 MAX_PAIRINGS);
            return;
        }
        waits = suit_ghost(run, waits, &crowd->ghosts.items[i], crowd->steps, &overflowed);
    }
    if (waits.count == 0) {
        kit_report_no_answer(run, 2, "the ghosts never all stand on nodes that end in Z%s",
                             overflowed ? ", within this solver's limit of 128 bits" : "");
        return;
    }
    kit_int128 least = waits.items[0].residue;
    for (size_t i = 1; i < waits.count; i++)
        least = KIT_MIN(least, waits.items[i].residue);
    kit_answer_int128(run, 2, kit_int128_add(crowd->steps, least));
}

static void part2(const struct kit_run *run, const struct network *network)
{
    struct crowd crowd = {0};
    for (uint32_t node = 0; node < network->names.spans.count; node++)
        if (network->last_letters[node] == 'A')
            KIT_PUSH(run, &crowd.ghosts, (struct ghost){.node = node, .mark = node});
    if (crowd.ghosts.count == 0)
        kit_report_no_answer(run, 2, "no node ends in A");
    else if (walk(run, network, &crowd))
        align_cycles(run, &crowd);
}

static void solve(struct kit_run *run)
{
    struct network network = parse(run);
    part1(run, &network);
    part2(run, &network);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "%[LR]\n\n%[0-9A-Za-z] = ("},
    {ADVENTD_CERTAINLY, .lines = "%[0-9A-Za-z] = (%[0-9A-Za-z], %[0-9A-Za-z])"},
};

KIT_PUZZLE(.year = 2023, .day = 8, .parts = 2, .title = "Haunted Wasteland")
