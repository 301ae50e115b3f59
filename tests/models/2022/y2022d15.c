/* Beacon Exclusion Zone, one spot at a time. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

enum { MAX_SENSORS = 200, FAR = 100 };

struct sensor {
    int x, y, beacon_x, beacon_y;
};

struct field {
    struct sensor sensors[MAX_SENSORS];
    int count;
};

static bool covered(const struct field *field, int x, int y)
{
    for (const struct sensor *s = field->sensors; s < field->sensors + field->count; s++)
        if (abs(s->x - x) + abs(s->y - y) <= abs(s->x - s->beacon_x) + abs(s->y - s->beacon_y))
            return true;
    return false;
}

static bool has_beacon(const struct field *field, int x, int y)
{
    for (int i = 0; i < field->count; i++)
        if (field->sensors[i].beacon_x == x && field->sensors[i].beacon_y == y)
            return true;
    return false;
}

static void answer(struct sample *sample, const struct field *field, int row, int limit)
{
    int excluded = 0;
    for (int x = -FAR; x <= FAR; x++)
        excluded += covered(field, x, row) && !has_beacon(field, x, row);
    sample_set_answer(sample, 1, excluded);

    int free_spots = 0;
    int64_t frequency = 0;
    for (int y = 0; y <= limit; y++)
        for (int x = 0; x <= limit; x++)
            if (!covered(field, x, y)) {
                free_spots++;
                frequency = (int64_t)x * 4'000'000 + y;
            }
    if (free_spots == 1)
        sample_set_answer(sample, 2, frequency);
}

/* Most sensors stop just short of one spot, which often lies on the border or in a corner. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int limit = random_next_int(random, 0, 20);
    int row = random_next_int(random, -10, 30);
    int spot_x = random_next_bool(random, 40) ? limit * random_next_int(random, 0, 1) : limit / 3;
    int spot_y = random_next_bool(random, 40) ? limit * random_next_int(random, 0, 1) : limit / 2;
    struct field field = {.count = random_next_int(random, 1, 30)};
    for (struct sensor *s = field.sensors; s < field.sensors + field.count; s++) {
        s->x = random_next_int(random, -6, limit + 6);
        s->y = random_next_int(random, -6, limit + 6);
        int radius = abs(s->x - spot_x) + abs(s->y - spot_y) - !random_next_bool(random, 1);
        radius =
            random_next_bool(random, 80) ? abs(radius) : random_next_int(random, 0, abs(radius));
        int across = random_next_int(random, -radius, radius);
        s->beacon_x = s->x + across;
        s->beacon_y = s->y + (radius - abs(across)) * (random_next_bool(random, 50) ? 1 : -1);
        buffer_append_format(&sample->text,
                             "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n", s->x, s->y,
                             s->beacon_x, s->beacon_y);
    }
    parameter_values_set(&sample->params, "row", row, 0);
    parameter_values_set(&sample->params, "limit", limit, 0);
    answer(sample, &field, row, limit);
}

/* Each sensor covers a cross of five spots, and the crosses tile the plane. One is left out. */
static void takes_many_sensors(void **)
{
    struct buffer text = {0};
    for (int y = -1; y <= 301; y++)
        for (int x = -1; x <= 301; x++)
            if ((x + 2 * y) % 5 == 0 && !(x == 301 && y == 202))
                buffer_append_format(&text,
                                     "Sensor at x=%d, y=%d: closest beacon is at x=%d, y=%d\n", x,
                                     y, x, y + 1);
    parameter_values params = {0};
    parameter_values_set(&params, "row", -2, 0);
    parameter_values_set(&params, "limit", 300, 0);
    /* Part 1: above x = 2, 7 and so on to 297 */
    assert_answers(solver_run((struct puzzle){2022, 15}, text.data, &params), "60", "1200000202");
    parameter_values_free(&params);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(takes_many_sensors),
};

MODEL(.puzzle = {2022, 15}, .rounds = 3000, .generate = generate, EXTRA_TESTS(more))
