/*
 * 2024 day 21, Keypad Conundrum.
 *
 * Whenever a robot presses a key, all robots between it and the human point at A. So the cost of
 * going from one key to another and pressing it depends only on those two keys, and each keypad's
 * table of costs follows from that of the keypad which steers it. Pressing a key again costs one
 * press, the least possible, so a best way turns at most once. Of the two such ways, one may cross
 * the gap.
 */
#include "kit/int128.h"
#include "kit/kit.h"

enum { COLUMNS = 3, MOST_KEYS = 12, FEW_ROBOTS = 2, MANY_ROBOTS = 25 };

/* A key is known by its place in its keypad, row by row. */
static const char numeric_keys[] = "789456123 0A";
enum { NUMERIC_GAP = 9, NUMERIC_A = 11 };
enum arrow { GAP, UP, ACTIVATE, LEFT, DOWN, RIGHT, ARROW_KEYS };

/* The human's presses that make an arm go from one key to another and press that. */
struct costs {
    int64_t presses[MOST_KEYS][MOST_KEYS];
};

struct leg {
    enum arrow arrow;
    int length;
};

static struct leg leg(int change, enum arrow less, enum arrow more)
{
    return change < 0 ? (struct leg){less, -change} : (struct leg){more, change};
}

static int64_t cost_of_way(const struct costs *steering, struct leg first, struct leg second)
{
    const struct leg legs[] = {first, second, {ACTIVATE, 1}};
    int64_t presses = 0;
    enum arrow at = ACTIVATE;
    for (size_t i = 0; i < KIT_LENGTH(legs); i++) {
        if (legs[i].length > 0) {
            presses += steering->presses[at][legs[i].arrow] + legs[i].length - 1;
            at = legs[i].arrow;
        }
    }
    return presses;
}

static int64_t cost_of_move(const struct costs *steering, int from, int to, int gap)
{
    int columns = to % COLUMNS - from % COLUMNS;
    struct leg across = leg(columns, LEFT, RIGHT);
    struct leg along = leg(to / COLUMNS - from / COLUMNS, UP, DOWN);
    int64_t across_first = from + columns == gap ? INT64_MAX : cost_of_way(steering, across, along);
    int64_t along_first = to - columns == gap ? INT64_MAX : cost_of_way(steering, along, across);
    return KIT_MIN(across_first, along_first);
}

static struct costs steered(const struct costs *steering, int keys, int gap)
{
    struct costs costs = {0};
    for (int from = 0; from < keys; from++)
        for (int to = 0; to < keys; to++)
            if (from != gap && to != gap)
                costs.presses[from][to] = cost_of_move(steering, from, to, gap);
    return costs;
}

/* `robots` counts those at directional keypads. */
static struct costs door_costs(int robots)
{
    struct costs costs = {0};
    for (int from = 0; from < ARROW_KEYS; from++)
        for (int to = 0; to < ARROW_KEYS; to++)
            costs.presses[from][to] = 1;
    for (int i = 0; i < robots; i++)
        costs = steered(&costs, ARROW_KEYS, GAP);
    return steered(&costs, MOST_KEYS, NUMERIC_GAP);
}

static kit_int128 presses_for(const struct costs *costs, const char *code)
{
    kit_int128 presses = 0;
    for (ptrdiff_t from = NUMERIC_A; *code != '\n'; code++) {
        ptrdiff_t to = strchr(numeric_keys, *code) - numeric_keys;
        presses += costs->presses[from][to];
        from = to;
    }
    return presses;
}

static kit_int128 total_complexity(struct kit_run *run, int robots)
{
    struct costs costs = door_costs(robots);
    kit_int128 total = 0;
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        const char *code = scan.cursor;
        int64_t number = kit_parse_int(&scan, 0, INT64_MAX);
        kit_expect_literal(&scan, "A");
        kit_expect_literal(&scan, "\n");
        total = kit_int128_add(total, kit_int128_multiply(presses_for(&costs, code), number));
    }
    return total;
}

static void solve(struct kit_run *run)
{
    kit_answer_int128(run, 1, total_complexity(run, FEW_ROBOTS));
    kit_answer_int128(run, 2, total_complexity(run, MANY_ROBOTS));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]A", .height = {2}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]A"},
};

KIT_PUZZLE(.year = 2024, .day = 21, .parts = 2, .title = "Keypad Conundrum")
