/* Lavaduct Lagoon, one cubic meter at a time. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_LEGS = 10, MAX_METERS = 5, MIDDLE = MAX_LEGS * MAX_METERS + 1, SIZE = 2 * MIDDLE + 1 };
enum { RIGHT, DOWN, LEFT, UP };

static const int steps[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

struct plan {
    int directions[MAX_LEGS];
    int meters[MAX_LEGS];
};

struct ground {
    bool dug[SIZE][SIZE];
    bool outside[SIZE][SIZE];
    int windings[SIZE][SIZE];
};

static void flood(struct ground *ground, int x, int y)
{
    if (x < 0 || y < 0 || x >= SIZE || y >= SIZE || ground->dug[y][x] || ground->outside[y][x])
        return;
    ground->outside[y][x] = true;
    for (int way = 0; way < 4; way++)
        flood(ground, x + steps[way][0], y + steps[way][1]);
}

static void dig(struct sample *sample, int part, const struct plan *plan, int legs)
{
    struct ground *ground = NEW(struct ground);
    int x = MIDDLE;
    int y = MIDDLE;
    ground->dug[y][x] = true;
    for (int leg = 0; leg < legs; leg++) {
        const int *step = steps[plan->directions[leg]];
        for (int meter = 0; meter < plan->meters[leg]; meter++) {
            for (int left = 0; left < x; left++)
                ground->windings[MIN(y, y + step[1])][left] += step[1];
            x += step[0];
            y += step[1];
            ground->dug[y][x] = true;
        }
    }
    flood(ground, 0, 0);
    bool clear = x == MIDDLE && y == MIDDLE;
    int volume = 0;
    for (y = 0; y < SIZE; y++) {
        for (x = 0; x < SIZE; x++) {
            volume += !ground->outside[y][x];
            clear &= ground->outside[y][x] || ground->dug[y][x] || ground->windings[y][x] != 0;
        }
    }
    if (clear)
        sample_set_answer(sample, part, volume);
    free(ground);
}

/* A random walk that mostly turns, and whose last two legs mostly lead home. */
static struct plan random_plan(struct random *random, int legs)
{
    struct plan plan = {0};
    int x = 0;
    int y = 0;
    for (int leg = 0; leg < legs - 2; leg++) {
        int direction =
            (2 * random_next_int(random, 0, 1) + leg + random_next_bool(random, 10)) % 4;
        plan.directions[leg] = direction;
        plan.meters[leg] =
            random_next_int(random, random_next_bool(random, 30) ? 0 : 2, MAX_METERS);
        x += steps[direction][0] * plan.meters[leg];
        y += steps[direction][1] * plan.meters[leg];
    }
    plan.directions[legs - 2] = x < 0 ? RIGHT : LEFT;
    plan.meters[legs - 2] = abs(x) + random_next_bool(random, 3);
    plan.directions[legs - 1] = y < 0 ? DOWN : UP;
    plan.meters[legs - 1] = abs(y);
    return plan;
}

static void generate(struct sample *sample)
{
    int legs = random_next_int(&sample->random, 2, MAX_LEGS);
    struct plan first = random_plan(&sample->random, legs);
    struct plan second = random_plan(&sample->random, legs);
    for (int leg = 0; leg < legs; leg++)
        buffer_append_format(&sample->text, "%c %d (#%05x%d)\n", "RDLU"[first.directions[leg]],
                             first.meters[leg], (unsigned)second.meters[leg],
                             second.directions[leg]);
    dig(sample, 1, &first, legs);
    dig(sample, 2, &second, legs);
}

/* A staircase that is dug there and back. */
static void limits_the_map(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 6000; i++)
        buffer_append_string(&text, i < 3000 ? "R 3 (#000030)\nD 3 (#000031)\n"
                                             : "U 3 (#000033)\nL 3 (#000032)\n");
    struct outcome outcome = solver_run((struct puzzle){2023, 18}, text.data, nullptr);
    assert_unanswered(outcome, 2, "limit of 33554432 cells");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_the_map),
};

MODEL(.puzzle = {2023, 18}, .rounds = 400, .generate = generate, EXTRA_TESTS(more))
