/*
 * 2017 day 25, The Halting Problem.
 *
 * The tape is cut into blocks. The machine starts a visit between two of them and ends it by
 * leaving the pair, and visits are remembered. Equal blocks in a row are kept as one run. If a
 * visit ends as it began, only a block further on, the whole run will be crossed like that. The
 * official machines sweep to and fro over short repeating patterns, so a sweep takes only a few
 * such moves.
 */
#include "kit/kit.h"
#include "kit/names.h"

enum { BLOCK = 12 }; /* slots, and a multiple of most short periods */
enum { MAX_WORK = 150'000'000, RECALL_WORK = 4, MAX_RUNS = 1 << 22, MAX_REMEMBERED = 1 << 16 };
enum side { LEFT, RIGHT };

struct rule {
    bool exists;
    bool writes;
    enum side towards;
    uint32_t next;
};

struct blueprint {
    struct rule *rules; /* by twice the state plus the value; state 0 begins */
    int64_t steps;
};

/* As a visit starts, or as it ends. The cursor has just left the block on the side `towards`. */
struct head {
    uint32_t block;
    uint32_t state;
    enum side towards;
};

struct visit {
    struct head head;
    uint32_t dropped; /* the pair's other block */
    int64_t steps;
};

struct stretch {
    uint32_t block;
    int64_t count;
};

typedef KIT_ARRAY(struct stretch) half_tape; /* the runs on one side, the nearest last */

struct machine {
    const struct kit_run *run;
    const struct rule *rules;
    struct kit_map known; /* from how a visit starts to its place in `visits` */
    struct visit *visits;
    int64_t work;
};

[[gnu::always_inline]] static inline void expect_indented(struct kit_scanner *scan,
                                                          const char *literal)
{
    kit_skip_whitespace(scan);
    kit_expect_literal(scan, literal);
}

static void parse_rule(struct kit_scanner *scan, struct kit_name_table *names, struct rule *rules,
                       uint32_t state)
{
    expect_indented(scan, "If the current value is ");
    size_t index = 2 * (size_t)state + kit_parse_uint(scan, 1);
    if (rules[index].exists)
        kit_reject_input(scan->run, scan->cursor - 1,
                         "this state already has a rule for this value");
    kit_expect_literal(scan, ":\n");

    expect_indented(scan, "- Write the value ");
    struct rule rule = {.exists = true, .writes = kit_parse_uint(scan, 1)};
    kit_expect_literal(scan, ".\n");
    expect_indented(scan, "- Move one slot to the ");
    rule.towards = kit_accept_literal(scan, "left") ? LEFT : RIGHT;
    if (rule.towards == RIGHT && !kit_accept_literal(scan, "right"))
        kit_reject_unexpected(scan->run, scan->cursor, "left or right");
    kit_expect_literal(scan, ".\n");
    expect_indented(scan, "- Continue with state ");
    rule.next = kit_intern_name(names, kit_parse_word(scan));
    kit_expect_literal(scan, ".\n");
    rules[index] = rule;
}

static struct blueprint parse(struct kit_run *run)
{
    /* A line names at most one state. */
    struct blueprint blueprint = {
        .rules = KIT_NEW_ZEROED(run, struct rule, 2 * kit_count_byte(run, '\n'))};
    struct kit_name_table names = kit_create_name_table(run, 8);
    struct kit_scanner scan = kit_create_scanner(run);
    kit_expect_literal(&scan, "Begin in state ");
    kit_intern_name(&names, kit_parse_word(&scan));
    kit_expect_literal(&scan, ".\n");
    kit_expect_literal(&scan, "Perform a diagnostic checksum after ");
    blueprint.steps = kit_parse_int(&scan, 0, INT64_MAX);
    kit_expect_literal(&scan, " steps.\n");
    while (kit_has_input(&scan)) {
        kit_accept_literal(&scan, "\n");
        kit_expect_literal(&scan, "In state ");
        uint32_t state = kit_intern_name(&names, kit_parse_word(&scan));
        kit_expect_literal(&scan, ":\n");
        parse_rule(&scan, &names, blueprint.rules, state);
        parse_rule(&scan, &names, blueprint.rules, state);
    }
    for (size_t state = 0; state < names.spans.count; state++)
        if (!blueprint.rules[2 * state].exists)
            kit_reject_input(run, names.spans.items[state].start, "this state has no rules");
    return blueprint;
}

/* Steps until the cursor leaves the pair of blocks, or the steps or the work run out. */
static struct visit simulate(struct machine *machine, struct head head, uint32_t ahead,
                             int64_t steps)
{
    uint32_t pair =
        head.towards == RIGHT ? ahead << BLOCK | head.block : head.block << BLOCK | ahead;
    uint32_t slot = head.towards == RIGHT ? BLOCK : BLOCK - 1;
    int64_t taken = 0;
    for (; slot < 2 * BLOCK && taken < steps && ++machine->work <= MAX_WORK; taken++) {
        struct rule rule = machine->rules[2 * head.state + (pair >> slot & 1)];
        pair = (pair & ~(1U << slot)) | (uint32_t)rule.writes << slot;
        head.state = rule.next;
        head.towards = rule.towards;
        slot = rule.towards == RIGHT ? slot + 1 : slot - 1;
    }
    uint32_t blocks[] = {[LEFT] = pair % (1U << BLOCK), [RIGHT] = pair >> BLOCK};
    head.block = blocks[head.towards];
    return (struct visit){head, blocks[!head.towards], taken};
}

/* The same, from memory if it can be. A visit that is cut short is the last, so none recalls it. */
static struct visit recall(struct machine *machine, struct head head, uint32_t ahead, int64_t steps)
{
    uint64_t key =
        (((uint64_t)head.state << BLOCK | head.block) << BLOCK | ahead) << 1 | head.towards;
    const uint64_t *place = kit_map_find(&machine->known, key);
    if (place && machine->visits[*place].steps <= steps) {
        machine->work += RECALL_WORK;
        return machine->visits[*place];
    }
    if (place)
        return simulate(machine, head, ahead, steps);
    if (machine->known.count == MAX_REMEMBERED)
        kit_map_clear(&machine->known);
    size_t next = machine->known.count;
    *kit_map_put(&machine->known, key) = next;
    machine->visits[next] = simulate(machine, head, ahead, steps);
    return machine->visits[next];
}

/* The first run is endless, and its count never changes. */
static half_tape blank_half(const struct kit_run *run)
{
    half_tape half = {KIT_NEW(run, struct stretch, 1), 1, 1};
    half.items[0] = (struct stretch){0, INT64_MAX};
    return half;
}

static void put(const struct kit_run *run, half_tape *half, struct stretch stretch)
{
    if (half->items[half->count - 1].block == stretch.block) {
        if (half->count > 1)
            half->items[half->count - 1].count += stretch.count;
    } else {
        KIT_PUSH(run, half, stretch);
    }
}

static int64_t count_ones(const half_tape *half)
{
    int64_t ones = 0;
    for (size_t i = 0; i < half->count; i++)
        ones += half->items[i].count * kit_popcount(half->items[i].block);
    return ones;
}

static void solve(struct kit_run *run)
{
    struct blueprint blueprint = parse(run);
    struct machine machine = {run, blueprint.rules, kit_create_map(run, 512),
                              KIT_NEW(run, struct visit, MAX_REMEMBERED), 0};
    half_tape tape[2] = {blank_half(run), blank_half(run)};
    struct head head = {.towards = RIGHT};
    for (int64_t steps = blueprint.steps; steps > 0;) {
        half_tape *ahead = &tape[head.towards];
        struct stretch *nearest = &ahead->items[ahead->count - 1];
        struct visit visit = recall(&machine, head, nearest->block, steps);
        if (machine.work > MAX_WORK || tape[LEFT].count + tape[RIGHT].count > MAX_RUNS) {
            kit_report_no_answer(
                run, 1, "the machine is beyond this solver's limit of %d moves, or %d runs of tape",
                MAX_WORK, MAX_RUNS);
            return;
        }
        bool repeats = memcmp(&visit.head, &head, sizeof head) == 0;
        int64_t times = repeats ? KIT_MIN(nearest->count, steps / visit.steps) : 1;
        if (ahead->count > 1)
            nearest->count -= times;
        ahead->count -= nearest->count == 0;
        steps -= times * visit.steps;
        head = visit.head;
        put(run, &tape[!head.towards], (struct stretch){visit.dropped, times});
    }
    kit_answer_int(run, 1,
                   count_ones(&tape[LEFT]) + kit_popcount(head.block) + count_ones(&tape[RIGHT]));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "Begin in state "},
};

KIT_PUZZLE(.year = 2017, .day = 25, .parts = 1, .title = "The Halting Problem")
