/* Proboscidea Volcanium, minute by minute over every room and set of valves. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_ROOMS = 26, MAX_VALVES = 7, SETS = 1 << MAX_VALVES };

struct cave {
    int rooms;
    int flow[MAX_ROOMS];
    int bit[MAX_ROOMS]; /* 0 without a flow */
    int exits[MAX_ROOMS];
    int exit[MAX_ROOMS][3];
};

/* By room and set of valves that may still be opened: the most that is left to release. */
struct table {
    int most[MAX_ROOMS][SETS];
};

static struct table one_minute_more(const struct cave *cave, const struct table *then, int minutes)
{
    struct table now = *then;
    for (int room = 0; room < cave->rooms; room++)
        for (int set = 0; set < SETS; set++) {
            int *most = &now.most[room][set];
            for (int i = 0; i < cave->exits[room]; i++)
                *most = MAX(*most, then->most[cave->exit[room][i]][set]);
            if (set & cave->bit[room])
                *most = MAX(*most, cave->flow[room] * (minutes - 1) +
                                       then->most[room][set ^ cave->bit[room]]);
        }
    return now;
}

static void answer(struct sample *sample, const struct cave *cave)
{
    struct table table = {0};
    int team = 0;
    for (int minutes = 1; minutes <= 30; minutes++) {
        table = one_minute_more(cave, &table, minutes);
        for (int set = 0; minutes == 26 && set < SETS; set++)
            team = MAX(team, table.most[0][set] + table.most[0][SETS - 1 - set]);
    }
    sample_set_answer(sample, 1, table.most[0][SETS - 1]);
    sample_set_answer(sample, 2, team);
}

/* A ring with some gaps, one-way tunnels and short cuts. The start may have a flow. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct cave cave = {.rooms = random_next_int(random, 1, MAX_ROOMS)};
    for (int i = 0; i < MAX_VALVES; i++) {
        int room = random_next_int(random, 0, cave.rooms - 1);
        cave.flow[room] = random_next_int(random, 1, 30);
        cave.bit[room] = 1 << i;
    }
    for (int room = 0; room < cave.rooms; room++) {
        int *exit = cave.exit[room];
        exit[0] = (room + !random_next_bool(random, 3)) % cave.rooms;
        exit[1] = (room + cave.rooms - 1) % cave.rooms;
        exit[2] = random_next_int(random, 0, cave.rooms - 1);
        cave.exits[room] = 2 + random_next_bool(random, 15) - random_next_bool(random, 10);
        buffer_append_format(
            &sample->text, "Valve A%c has flow rate=%d; %s", 'A' + room, cave.flow[room],
            cave.exits[room] == 1 ? "tunnel leads to valve" : "tunnels lead to valves");
        for (int i = 0; i < cave.exits[room]; i++)
            buffer_append_format(&sample->text, " A%c%c", 'A' + exit[i],
                                 i + 1 < cave.exits[room] ? ',' : '\n');
    }
    answer(sample, &cave);
}

static void add_name(struct buffer *text, const char *before, int number)
{
    buffer_append_format(text, "%s%c%c%c", before, 'A' + number / 676, 'A' + number / 26 % 26,
                         'A' + number % 26);
}

/* Valves of the flows 1, 2, 3 and so on, then dry ones. Each has its tunnels to the start. */
static struct outcome solve_star(int valves, int rooms, int tunnels)
{
    struct buffer text = {0};
    for (int i = 0; i < rooms; i++) {
        add_name(&text, "Valve ", i);
        buffer_append_format(&text, " has flow rate=%d; tunnels lead to valves AA",
                             i < valves ? i + 1 : 0);
        for (int k = 1; k < tunnels; k++)
            buffer_append_string(&text, ", AA");
        buffer_append_string(&text, "\n");
    }
    for (int i = 0; i < rooms; i++)
        add_name(&text, i ? ", " : "Valve AA has flow rate=0; tunnels lead to valves ", i);
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run((struct puzzle){2022, 16}, text.data, nullptr);
    buffer_free(&text);
    return outcome;
}

/* Alone: 70 * 28 + 69 * 25 + ... + 61 * 1. Together: (70 + 69) * 24 + ... + (56 + 55) * 3. */
static void takes_many_valves(void **)
{
    assert_answers(solve_star(70, 12000, 1), "9745", "14004");
}

static void limits_the_valves(void **)
{
    assert_rejected(solve_star(1001, 1001, 1), "limit of 1000");
    assert_rejected(solve_star(1000, 1000, 300), "limit of 268435456");
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_valves),
    cmocka_unit_test(limits_the_valves),
};

MODEL(.puzzle = {2022, 16}, .rounds = 400, .generate = generate, EXTRA_TESTS(more))
