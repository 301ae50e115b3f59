/* Monitoring Station, with every line of sight walked and every hit taken off the map. */
#include "support/model.h"

#include <math.h>
#include <stdlib.h>

enum { MAX_SIDE = 22, BET = 200 };

struct map {
    bool asteroids[MAX_SIDE][MAX_SIDE];
};

struct sighting {
    int x;
    int y;
    double angle; /* clockwise from straight up */
};

static bool is_hidden(const struct map *map, int x, int y, int dx, int dy)
{
    int length = abs(dx) > abs(dy) ? abs(dx) : abs(dy);
    for (int i = 1; i < length; i++)
        if (i * dx % length == 0 && i * dy % length == 0 &&
            map->asteroids[y + i * dy / length][x + i * dx / length])
            return true;
    return false;
}

/* Lists the asteroids that can be seen from a place, and returns their number. */
static size_t look(const struct map *map, int from_x, int from_y, struct sighting *seen)
{
    size_t count = 0;
    for (int y = 0; y < MAX_SIDE; y++) {
        for (int x = 0; x < MAX_SIDE; x++) {
            int dx = x - from_x;
            int dy = y - from_y;
            if (map->asteroids[y][x] && (dx || dy) && !is_hidden(map, from_x, from_y, dx, dy))
                seen[count++] = (struct sighting){x, y, M_PI - atan2(dx, dy)};
        }
    }
    return count;
}

static int by_angle(const void *first, const void *second)
{
    const struct sighting *a = first;
    const struct sighting *b = second;
    return (a->angle > b->angle) - (a->angle < b->angle);
}

/* Returns -1 if the asteroids run out. */
static int winner(struct map map, int x, int y)
{
    struct sighting seen[MAX_SIDE * MAX_SIDE];
    for (int hits = 0;;) {
        size_t count = look(&map, x, y, seen);
        if (count == 0)
            return -1;
        qsort(seen, count, sizeof *seen, by_angle);
        for (size_t i = 0; i < count; i++) {
            if (++hits == BET)
                return seen[i].x * 100 + seen[i].y;
            map.asteroids[seen[i].y][seen[i].x] = false;
        }
    }
}

static void answer(struct sample *sample, const struct map *map)
{
    struct sighting seen[MAX_SIDE * MAX_SIDE];
    int most = -1;
    int result = -1;
    for (int y = 0; y < MAX_SIDE; y++) {
        for (int x = 0; x < MAX_SIDE; x++) {
            if (!map->asteroids[y][x])
                continue;
            int count = (int)look(map, x, y, seen);
            if (count > most) {
                most = count;
                result = winner(*map, x, y);
            } else if (count == most && result != winner(*map, x, y)) {
                result = -1;
            }
        }
    }
    if (most >= 0)
        sample_set_answer(sample, 1, most);
    if (result >= 0)
        sample_set_answer(sample, 2, result);
}

/* Every other map has about enough asteroids for the bet, which then takes several rotations. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    bool crowded = sample->round % 2;
    int width = random_next_int(random, crowded ? 15 : 1, MAX_SIDE);
    int height = random_next_int(random, crowded ? 15 : 1, MAX_SIDE);
    int percent = random_next_int(random, crowded ? 60 : 0, crowded ? 100 : 40);
    struct map map = {0};
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            map.asteroids[y][x] = random_next_bool(random, percent);
            buffer_append_format(&sample->text, "%c", map.asteroids[y][x] ? '#' : '.');
        }
        buffer_append_format(&sample->text, "\n");
    }
    answer(sample, &map);
}

MODEL(.puzzle = {2019, 10}, .rounds = 60, .generate = generate)
