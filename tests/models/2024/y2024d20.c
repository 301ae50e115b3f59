/* Race Condition, by timing every pair of cells, on maps with forks, loops and pockets. */
#include "support/model.h"
#include "support/solver.h"

enum { MOST_CELLS = 360, FAR = 10000 };

struct map {
    char cells[MOST_CELLS];
    int width;
    int count;
};

static int apart(const struct map *map, int a, int b)
{
    return abs(a % map->width - b % map->width) + abs(a / map->width - b / map->width);
}

static void spread(const struct map *map, int *times, int cell, int time)
{
    if (map->cells[cell] == '#' || times[cell] <= time)
        return;
    times[cell] = time;
    const int around[] = {cell - 1, cell + 1, cell - map->width, cell + map->width};
    for (size_t i = 0; i < LENGTH(around); i++)
        if (around[i] >= 0 && around[i] < map->count && apart(map, cell, around[i]) == 1)
            spread(map, times, around[i], time + 1);
}

static void find_times(const struct map *map, int *times, int from)
{
    for (int cell = 0; cell < MOST_CELLS; cell++)
        times[cell] = FAR;
    spread(map, times, from, 0);
}

static int count_cheats(const struct map *map, const int *before, const int *after, int longest,
                        int slowest)
{
    int count = 0;
    for (int a = 0; a < map->count; a++)
        for (int b = 0; b < map->count && before[a] < FAR; b++)
            count +=
                apart(map, a, b) <= longest && before[a] + apart(map, a, b) + after[b] <= slowest;
    return count;
}

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    struct map map = {.width = random_next_int(random, 2, 45)};
    map.count = map.width * random_next_int(random, 1, MOST_CELLS / map.width);
    for (int cell = 0; cell < map.count; cell++)
        map.cells[cell] = random_next_bool(random, 25) ? '#' : '.';
    int start = random_next_int(random, 0, map.count - 1);
    int end = (start + random_next_int(random, 1, map.count - 1)) % map.count;
    map.cells[start] = 'S';
    map.cells[end] = 'E';
    for (int cell = 0; cell < map.count; cell += map.width)
        buffer_append_format(&sample->text, "%.*s\n", map.width, map.cells + cell);
    int saving = random_next_int(random, 1, 4);
    parameter_values_set(&sample->params, "saving", saving, 0);

    int before[MOST_CELLS];
    int after[MOST_CELLS];
    find_times(&map, before, start);
    find_times(&map, after, end);
    if (before[end] == FAR)
        return;
    sample_set_answer(sample, 1, count_cheats(&map, before, after, 2, before[end] - saving));
    sample_set_answer(sample, 2, count_cheats(&map, before, after, 20, before[end] - saving));
}

static void refuses_a_huge_map(void **)
{
    struct buffer text = {0};
    buffer_append_string(&text, "S\nE\n");
    for (int i = 0; i < 800'000; i++)
        buffer_append_string(&text, ".\n");
    assert_rejected(solver_run((struct puzzle){2024, 20}, text.data, nullptr), "16777216 cells");
    buffer_free(&text);
}

static const struct CMUnitTest more[] = {
    cmocka_unit_test(refuses_a_huge_map),
};

MODEL(.puzzle = {2024, 20}, .rounds = 150, .generate = generate, EXTRA_TESTS(more))
