/* Resonant Collinearity, by testing every position against every pair. Small inputs only. */
#include "support/model.h"
#include "support/solver.h"

#include <string.h>

enum { MAX_SIDE = 14, NEITHER = 3 };

struct map {
    char cells[MAX_SIDE * MAX_SIDE];
    int width;
    int size;
};

/* The first part in which two cells make an antinode at `at`, or NEITHER. */
static int first_part(const struct map *map, int at, int a, int b)
{
    if (a == b || map->cells[a] != map->cells[b])
        return NEITHER;
    int ax = a % map->width - at % map->width;
    int ay = a / map->width - at / map->width;
    int bx = b % map->width - at % map->width;
    int by = b / map->width - at / map->width;
    if (ax * by != ay * bx)
        return NEITHER;
    return bx == 2 * ax && by == 2 * ay ? 1 : 2;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct map map = {.width = random_next_int(random, 1, MAX_SIDE)};
    map.size = map.width * random_next_int(random, 1, MAX_SIDE);
    memset(map.cells, '.', sizeof map.cells);
    for (int antennas = random_next_int(random, 0, 12); antennas > 0; antennas--) {
        char frequency = "0zZ"[random_next_int(random, 0, 2)];
        map.cells[random_next_int(random, 0, map.size - 1)] = frequency;
    }
    for (int row = 0; row < map.size; row += map.width)
        buffer_append_format(&sample->text, "%.*s\n", map.width, map.cells + row);

    int counts[2] = {0};
    for (int at = 0; at < map.size; at++) {
        int part = NEITHER;
        for (int a = 0; a < map.size; a++)
            for (int b = 0; map.cells[a] != '.' && b < map.size; b++)
                part = MIN(part, first_part(&map, at, a, b));
        counts[0] += part <= 1;
        counts[1] += part <= 2;
    }
    sample_set_answer(sample, 1, counts[0]);
    sample_set_answer(sample, 2, counts[1]);
}

static void limits_the_pairs(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 600; i++)
        buffer_append_string(&text, "aaaaaaaaaa\n");
    assert_rejected(solver_run((struct puzzle){2024, 8}, text.data, nullptr), "16777216 pairs");
    buffer_free(&text);
}

static void limits_the_steps_of_part_2(void **)
{
    struct buffer text = {0};
    for (int i = 0; i < 70; i++)
        buffer_append_string(&text, "aaaaaaaaaa");
    buffer_append_string(&text, "\n");
    struct outcome outcome = solver_run((struct puzzle){2024, 8}, text.data, nullptr);
    assert_string_equal(outcome.parts[0], "700");
    assert_null(outcome.parts[1]);
    assert_non_null(strstr(outcome.message, "limit of 134217728 steps"));
    outcome_free(&outcome);
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(limits_the_pairs),
    cmocka_unit_test(limits_the_steps_of_part_2),
};

MODEL(.puzzle = {2024, 8}, .rounds = 300, .generate = generate, EXTRA_TESTS(more))
