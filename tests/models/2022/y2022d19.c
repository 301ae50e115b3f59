/* Not Enough Minerals, trying every order of robots. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { ORE, CLAY, OBSIDIAN, GEODE, KINDS };

struct blueprint {
    int cost[KINDS][KINDS]; /* by robot and mineral */
};

struct state {
    int robots[KINDS];
    int stock[KINDS];
};

/* Lets minutes pass until the robot is built, then tries each kind as the next. */
static int most_geodes(const struct blueprint *blueprint, struct state state, int minutes,
                       int robot)
{
    bool built = false;
    for (; minutes > 0 && !built; minutes--) {
        built = true;
        for (int mineral = ORE; mineral < KINDS; mineral++)
            built &= state.stock[mineral] >= blueprint->cost[robot][mineral];
        for (int mineral = ORE; mineral < KINDS; mineral++)
            state.stock[mineral] += state.robots[mineral] - built * blueprint->cost[robot][mineral];
        state.robots[robot] += built;
    }
    int most = state.stock[GEODE];
    for (int next = ORE; minutes > 0 && next < KINDS; next++) {
        int geodes = most_geodes(blueprint, state, minutes, next);
        most = MAX(most, geodes);
    }
    return most;
}

static int64_t best_start(const struct blueprint *blueprint, int minutes)
{
    int most = 0;
    for (int robot = ORE; robot < KINDS; robot++) {
        int geodes = most_geodes(blueprint, (struct state){.robots = {1}}, minutes, robot);
        most = MAX(most, geodes);
    }
    return most;
}

/* The dearer the robots, the more minutes the plain search can afford. */
static void generate(struct sample *sample)
{
    static const struct {
        int low, high, other, minutes;
    } kinds[] = {{0, 2, 3, 8}, {1, 3, 4, 12}, {2, 4, 4, 16}, {3, 5, 7, 20}};
    struct random *random = &sample->random;
    size_t kind = sample->round % LENGTH(kinds);
    int minutes = random_next_int(random, kinds[kind].minutes - 4, kinds[kind].minutes);
    int64_t quality = 0;
    int64_t product = 1;
    for (int id = 1, count = random_next_int(random, 1, 4); id <= count; id++) {
        struct blueprint blueprint = {0};
        int (*cost)[KINDS] = blueprint.cost;
        for (int robot = ORE; robot < KINDS; robot++)
            cost[robot][ORE] = random_next_int(random, kinds[kind].low, kinds[kind].high);
        cost[OBSIDIAN][CLAY] = random_next_int(random, kinds[kind].low, kinds[kind].other);
        cost[GEODE][OBSIDIAN] = random_next_int(random, kinds[kind].low, kinds[kind].other);
        buffer_append_format(
            &sample->text,
            "Blueprint %d: Each ore robot costs %d ore. Each clay robot costs %d ore. "
            "Each obsidian robot costs %d ore and %d clay. "
            "Each geode robot costs %d ore and %d obsidian.\n",
            id, cost[ORE][ORE], cost[CLAY][ORE], cost[OBSIDIAN][ORE], cost[OBSIDIAN][CLAY],
            cost[GEODE][ORE], cost[GEODE][OBSIDIAN]);
        quality += id * best_start(&blueprint, minutes);
        product *= id <= 3 ? best_start(&blueprint, minutes - 1) : 1;
    }
    parameter_values_set(&sample->params, "minutes1", minutes, 0);
    parameter_values_set(&sample->params, "minutes2", minutes - 1, 0);
    sample_set_answer(sample, 1, quality);
    sample_set_answer(sample, 2, product);
}

/* Each opens 23 + 22 + ... + 1 geodes, and the IDs add up to 12,502,500. */
static void takes_many_blueprints(void **)
{
    struct buffer text = {0};
    for (int id = 1; id <= 5000; id++)
        buffer_append_format(
            &text,
            "Blueprint %d: Each ore robot costs 9 ore. Each clay robot costs 9 ore. "
            "Each obsidian robot costs 9 ore and 9 clay. "
            "Each geode robot costs 0 ore and 0 obsidian.\n",
            id);
    struct outcome outcome = solver_run((struct puzzle){2022, 19}, text.data, nullptr);
    assert_string_equal(outcome.parts[0], "3450690000");
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_blueprints),
};

MODEL(.puzzle = {2022, 19}, .rounds = 120, .generate = generate, EXTRA_TESTS(more))
