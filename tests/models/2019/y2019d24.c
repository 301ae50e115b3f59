/* Planet of Discord, a tile at a time. */
#include "support/model.h"

enum { SIDE = 5, MIDDLE = 2, MAX_MINUTES = 150, LEVELS = 2 * MAX_MINUTES + 3 };

struct area {
    bool bugs[SIDE][SIDE];
};

static const int steps[][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

/* The bugs that one step from a tile reaches. Later areas lie further in. */
static int bugs_toward(const struct area *area, int x, int y, const int step[2], bool nested)
{
    x += step[0];
    y += step[1];
    if (x < 0 || x >= SIDE || y < 0 || y >= SIDE)
        return nested && area[-1].bugs[MIDDLE + step[1]][MIDDLE + step[0]];
    if (!nested || x != MIDDLE || y != MIDDLE)
        return area->bugs[y][x];
    int count = 0;
    for (int i = 0; i < SIDE; i++)
        count +=
            area[1].bugs[step[1] ? MIDDLE - 2 * step[1] : i][step[0] ? MIDDLE - 2 * step[0] : i];
    return count;
}

static struct area after_a_minute(const struct area *area, bool nested)
{
    struct area next;
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            int count = 0;
            for (size_t i = 0; i < LENGTH(steps); i++)
                count += bugs_toward(area, x, y, steps[i], nested);
            next.bugs[y][x] = count == 1 || (count == 2 && !area->bugs[y][x]);
        }
    }
    next.bugs[MIDDLE][MIDDLE] &= !nested;
    return next;
}

static int first_repeat(struct area area)
{
    int ratings[4096];
    for (size_t minute = 0;; minute++) {
        assert_true(minute < LENGTH(ratings));
        ratings[minute] = 0;
        for (int tile = 0; tile < SIDE * SIDE; tile++)
            ratings[minute] += area.bugs[tile / SIDE][tile % SIDE] << tile;
        for (size_t earlier = 0; earlier < minute; earlier++)
            if (ratings[earlier] == ratings[minute])
                return ratings[minute];
        area = after_a_minute(&area, false);
    }
}

static int bugs_after(struct area first, int minutes)
{
    struct world {
        struct area levels[LEVELS];
    } world = {0};
    first.bugs[MIDDLE][MIDDLE] = false;
    world.levels[LEVELS / 2] = first;
    for (int minute = 1; minute <= minutes; minute++) {
        struct world old = world;
        for (int level = LEVELS / 2 - minute; level <= LEVELS / 2 + minute; level++)
            world.levels[level] = after_a_minute(&old.levels[level], true);
    }
    int count = 0;
    for (int level = 0; level < LEVELS; level++)
        for (int tile = 0; tile < SIDE * SIDE; tile++)
            count += world.levels[level].bugs[tile / SIDE][tile % SIDE];
    return count;
}

/* Every tenth run is long enough for bugs to go more than 64 levels each way. */
static void generate(struct sample *sample)
{
    struct area area;
    int percent = random_next_int(&sample->random, 0, 100);
    for (int y = 0; y < SIDE; y++) {
        for (int x = 0; x < SIDE; x++) {
            area.bugs[y][x] = random_next_bool(&sample->random, percent);
            buffer_append_format(&sample->text, "%c", area.bugs[y][x] ? '#' : '.');
        }
        buffer_append_format(&sample->text, "\n");
    }
    int minutes = random_next_int(&sample->random, 0, 25);
    if (sample->round % 10 == 0)
        minutes = MAX_MINUTES - minutes;
    parameter_values_set(&sample->params, "minutes", minutes, 0);
    sample_set_answer(sample, 1, first_repeat(area));
    sample_set_answer(sample, 2, bugs_after(area, minutes));
}

MODEL(.puzzle = {2019, 24}, .rounds = 100, .generate = generate)
