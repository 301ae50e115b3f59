/* Never Tell Me The Odds, with each crossing worked out, and stones placed in a rock's way. */
#include "support/model.h"
#include "support/solver.h"

#include <inttypes.h>

enum { MAX_STONES = 60, SLOW = 3, SIDE = 12, TICKS = 6 /* which every slow speed divides */ };

struct stone {
    int64_t p[3];
    int64_t v[3];
};

/* Whether the point (x, y) / under is in the area and on the stone's future path. */
static bool passes(const struct stone *stone, __int128 x, __int128 y, __int128 under, int64_t max)
{
    if (x < 0 || y < 0 || x > max * under || y > max * under)
        return false;
    x -= stone->p[0] * under;
    y -= stone->p[1] * under;
    return (x == 0 && y == 0) ||
           (x * stone->v[1] == y * stone->v[0] && x * stone->v[0] + y * stone->v[1] > 0);
}

static bool meet_at(const struct stone *a, const struct stone *b, __int128 over, __int128 under,
                    int64_t max)
{
    __int128 x = a->p[0] * under + a->v[0] * over;
    __int128 y = a->p[1] * under + a->v[1] * over;
    return passes(a, x, y, under, max) && passes(b, x, y, under, max);
}

/* Only slow stones share lines, and those can be followed tick by tick. */
static bool meet(const struct stone *a, const struct stone *b, int64_t max)
{
    int64_t under = a->v[0] * b->v[1] - a->v[1] * b->v[0];
    int64_t over = (b->p[0] - a->p[0]) * b->v[1] - (b->p[1] - a->p[1]) * b->v[0];
    if (under != 0)
        return meet_at(a, b, under < 0 ? -over : over, llabs(under), max);
    for (int tick = 0; tick <= 2 * SIDE * TICKS; tick++)
        if (meet_at(a, b, tick, TICKS, max))
            return true;
    return false;
}

static struct stone random_stone(struct random *random, int64_t side, int speed)
{
    struct stone stone;
    for (int i = 0; i < 3; i++) {
        stone.p[i] = random_next_int64(random, -side / 3, side + side / 3);
        stone.v[i] = random_next_int(random, -speed, speed);
    }
    return stone;
}

/*
 * Slow stones meet on edges, share lines and stand still, and are printed magnified. Fast ones are
 * all hit by one rock, unless the last is moved aside or would have been hit in the past.
 */
static void generate(struct sample *sample)
{
    enum { CROWDED, ALL_HIT, ASIDE, PAST } kind = sample->round % 4;
    struct random *random = &sample->random;
    int64_t max = kind == CROWDED ? random_next_int(random, 0, SIDE) : 100'000'000'000'000;
    int64_t scale = kind == CROWDED ? INT64_C(1) << random_next_int(random, 0, 55) : 1;
    int count = random_next_int(random, 8, MAX_STONES);
    struct stone rock = random_stone(random, max, 300);
    struct stone stones[MAX_STONES];
    int meetings = 0;
    for (int n = 0; n < count; n++) {
        struct stone *stone = &stones[n];
        *stone = random_stone(random, SIDE, kind == CROWDED ? SLOW : 1000);
        int64_t time = random_next_int64(random, 1, 100'000'000'000);
        time = kind == PAST && n == count - 1 ? -time : time;
        for (int i = 0; i < 3 && kind != CROWDED; i++)
            stone->p[i] = rock.p[i] + time * (rock.v[i] - stone->v[i]);
        stone->p[2] += kind == ASIDE && n == count - 1;
        buffer_append_format(&sample->text,
                             "%" PRId64 ", %" PRId64 ", %" PRId64 " @ %" PRId64 ", %" PRId64
                             ", %" PRId64 "\n",
                             stone->p[0] * scale, stone->p[1] * scale, stone->p[2] * scale,
                             stone->v[0], stone->v[1], stone->v[2]);
        for (int other = 0; other < n; other++)
            meetings += meet(stone, &stones[other], max);
    }
    parameter_values_set(&sample->params, "min", 0, 0);
    parameter_values_set(&sample->params, "max", max * scale, 0);
    sample_set_answer(sample, 1, meetings);
    if (kind == ALL_HIT)
        sample_set_answer(sample, 2, rock.p[0] + rock.p[1] + rock.p[2]);
}

static void limits_the_paths(void **)
{
    struct buffer text = {0};
    for (int i = 0; i <= 15000; i++)
        buffer_append_string(&text, "0, 0, 0 @ 1, 1, 1\n");
    assert_unanswered(solver_run((struct puzzle){2023, 24}, text.data, nullptr), 1,
                      "limit of 15000");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_the_paths),
};

MODEL(.puzzle = {2023, 24}, .rounds = 300, .generate = generate, EXTRA_TESTS(more))
