/*
 * 2022 day 19, Not Enough Minerals.
 *
 * A branch and bound search over which robot to build next. Its bound plays on under easier rules:
 * each kind of robot has a factory and a copy of the income to itself. There, building at once is
 * best, and by induction no real plan has more robots of any kind at any minute. The four choices
 * of the next robot are weighed side by side, in the lanes of a small vector. That needs the
 * loops over the kinds unrolled, which makes the search twice as fast.
 */
#include "kit/int128.h"
#include "kit/kit.h"

enum { UNEATEN = 3, MAX_MINUTES = 100, MAX_STATES = 1 << 25 /* for each part */ };
enum { UNAFFORDABLE = MAX_MINUTES * MAX_MINUTES }; /* stands for any higher cost too */
enum kind { ORE, CLAY, OBSIDIAN, GEODE, KINDS };

static const struct adventd_param params[] = {
    KIT_PARAM("minutes1", 24, 0, MAX_MINUTES, "the time that part 1 allows"),
    KIT_PARAM("minutes2", 32, 0, MAX_MINUTES, "the time that part 2 allows"),
};

/* A number for each kind of robot. A comparison that holds is -1. */
typedef int32_t by_robot __attribute__((vector_size(KINDS * sizeof(int32_t))));
typedef float real_by_robot __attribute__((vector_size(KINDS * sizeof(float))));

struct blueprint {
    int64_t id;
    by_robot cost[GEODE]; /* by mineral */
};

typedef KIT_ARRAY(struct blueprint) blueprint_list;

/* What follows from each choice of the next robot, as of the minute when that is ready. */
struct choices {
    by_robot minutes; /* left */
    by_robot geodes;  /* all that the robots built so far will ever open */
    by_robot robots[GEODE];
    by_robot stock[GEODE];
};

struct search {
    const by_robot *cost;
    by_robot enough; /* robots that collect the most that can be spent in a minute */
    int best;
    size_t states;
};

/* Sentences may be wrapped onto lines of their own. */
static void skip_space(struct kit_scanner *scan)
{
    while (*scan->cursor == ' ' || *scan->cursor == '\n')
        scan->cursor++;
}

static int parse_cost(struct kit_scanner *scan, const char *before, const char *after)
{
    skip_space(scan);
    kit_expect_literal(scan, before);
    int64_t cost = kit_parse_int(scan, 0, INT64_MAX);
    kit_expect_literal(scan, after);
    return (int)KIT_MIN(cost, UNAFFORDABLE);
}

static blueprint_list parse(struct kit_run *run)
{
    blueprint_list blueprints = {0};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);
         skip_space(&scan)) {
        kit_expect_literal(&scan, "Blueprint ");
        struct blueprint blueprint = {.id = kit_parse_int(&scan, 0, INT64_MAX)};
        kit_expect_literal(&scan, ":");
        blueprint.cost[ORE][ORE] = parse_cost(&scan, "Each ore robot costs ", " ore.");
        blueprint.cost[ORE][CLAY] = parse_cost(&scan, "Each clay robot costs ", " ore.");
        blueprint.cost[ORE][OBSIDIAN] = parse_cost(&scan, "Each obsidian robot costs ", " ore");
        blueprint.cost[CLAY][OBSIDIAN] = parse_cost(&scan, "and ", " clay.");
        blueprint.cost[ORE][GEODE] = parse_cost(&scan, "Each geode robot costs ", " ore");
        blueprint.cost[OBSIDIAN][GEODE] = parse_cost(&scan, "and ", " obsidian.");
        KIT_PUSH(run, &blueprints, blueprint);
    }
    return blueprints;
}

static by_robot larger(by_robot a, by_robot b)
{
    return b + ((a - b) & (a > b));
}

/* The minutes until a lack is made up. Floats are exact enough: all numbers are below 2^24. */
static by_robot wait_for(by_robot lack, int robots)
{
    if (robots == 0)
        return (lack > 0) & MAX_MINUTES;
    real_by_robot rounded_up = __builtin_convertvector(lack + (robots - 1), real_by_robot);
    return __builtin_convertvector(rounded_up / (float)robots, by_robot);
}

/* Takes one choice, and from there saves up for each robot and builds it. */
static struct choices build_each(const by_robot *cost, const struct choices *from, int choice)
{
    static const by_robot builds[KINDS] = {{-1}, {0, -1}, {0, 0, -1}, {0, 0, 0, -1}};
    by_robot wait = {0};
#pragma GCC unroll 3
    for (int i = ORE; i < GEODE; i++)
        wait = larger(wait, wait_for(cost[i] - from->stock[i][choice], from->robots[i][choice]));

    struct choices next;
    next.minutes = from->minutes[choice] - (wait + 1);
    next.geodes = from->geodes[choice] + (next.minutes & builds[GEODE]);
#pragma GCC unroll 3
    for (int i = ORE; i < GEODE; i++) {
        next.stock[i] = from->stock[i][choice] + from->robots[i][choice] * (wait + 1) - cost[i];
        next.robots[i] = from->robots[i][choice] - builds[i];
    }
    return next;
}

/* Each factory keeps its own accounts, as debts that turn negative once a robot is paid for. */
static by_robot upper_bounds(const by_robot *cost, const struct choices *from)
{
    by_robot ore[KINDS];
    by_robot other[KINDS]; /* the mineral before the robot's own */
#pragma GCC unroll 4
    for (int kind = ORE; kind < KINDS; kind++) {
        ore[kind] = cost[ORE][kind] - 1 - from->stock[ORE];
        if (kind >= OBSIDIAN)
            other[kind] = cost[kind - 1][kind] - 1 - from->stock[kind - 1];
    }
    by_robot robots[GEODE] = {from->robots[ORE], from->robots[CLAY], from->robots[OBSIDIAN]};
    by_robot geodes = from->geodes;
    by_robot minutes = from->minutes;
    int longest = KIT_MAX(KIT_MAX(minutes[0], minutes[1]), KIT_MAX(minutes[2], minutes[3]));
    for (; longest > 1; longest--) {
        minutes += minutes > 0;
#pragma GCC unroll 4
        for (int kind = GEODE; kind >= ORE; kind--) {
            by_robot builds = (kind >= OBSIDIAN ? ore[kind] & other[kind] : ore[kind]) >> 31;
            ore[kind] += (cost[ORE][kind] & builds) - robots[ORE];
            if (kind >= OBSIDIAN)
                other[kind] += (cost[kind - 1][kind] & builds) - robots[kind - 1];
            if (kind == GEODE)
                geodes += minutes & builds;
            else
                robots[kind] -= builds;
        }
    }
    return geodes;
}

/* Each level takes at least a minute, which bounds the depth. */
static void plan(struct search *search, const struct choices *from, int choice)
{
    static const enum kind most_promising[KINDS] = {GEODE, OBSIDIAN, ORE, CLAY};
    if (++search->states > MAX_STATES)
        return;
    struct choices next = build_each(search->cost, from, choice);
    by_robot built = {next.robots[ORE][ORE], next.robots[CLAY][CLAY],
                      next.robots[OBSIDIAN][OBSIDIAN]};
    by_robot useful = (next.minutes > 0) & (built <= search->enough);
    next.minutes &= useful;
    search->best = KIT_MAX(search->best, next.geodes[GEODE] & useful[GEODE]);
    by_robot bounds = upper_bounds(search->cost, &next) & useful;
#pragma GCC unroll 4
    for (int i = 0; i < KINDS; i++)
        if (bounds[most_promising[i]] > search->best)
            plan(search, &next, (int)most_promising[i]);
}

static int most_geodes(struct search *search, const struct blueprint *blueprint, int64_t minutes)
{
    const by_robot *cost = blueprint->cost;
    /* Ore beyond what the other robots can use would only buy more ore. */
    int ore = KIT_MAX(cost[ORE][CLAY], KIT_MAX(cost[ORE][OBSIDIAN], cost[ORE][GEODE]));
    search->enough = (by_robot){ore, cost[CLAY][OBSIDIAN], cost[OBSIDIAN][GEODE]};
    search->cost = cost;
    search->best = 0;
    plan(search, &(struct choices){.minutes = {(int)minutes}, .robots[ORE] = {1}}, 0);
    return search->best;
}

static void answer(const struct kit_run *run, int part, const struct search *search,
                   kit_int128 value)
{
    if (search->states > MAX_STATES)
        kit_report_no_answer(run, part, "the search passes its limit of %d states", MAX_STATES);
    else
        kit_answer_int128(run, part, value);
}

static void solve(struct kit_run *run)
{
    blueprint_list blueprints = parse(run);
    struct search search = {0};
    int64_t minutes = kit_get_param(run, "minutes1");
    kit_int128 quality = 0;
    for (size_t i = 0; i < blueprints.count; i++)
        quality += (kit_int128)blueprints.items[i].id *
                   most_geodes(&search, &blueprints.items[i], minutes);
    answer(run, 1, &search, quality);

    search.states = 0;
    minutes = kit_get_param(run, "minutes2");
    int64_t product = 1;
    for (size_t i = 0; i < blueprints.count && i < UNEATEN; i++)
        product *= most_geodes(&search, &blueprints.items[i], minutes);
    answer(run, 2, &search, product);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY,
     .lines = "Blueprint %d:%*\n%[ ]Each %w robot costs %*\nEach %w robot costs %*"},
};

KIT_PUZZLE(.year = 2022, .day = 19, .parts = 2, .title = "Not Enough Minerals", KIT_PARAMS(params))
