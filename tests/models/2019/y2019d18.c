/* Many-Worlds Interpretation, by a breadth-first search that moves one robot by one tile. */
#include "support/model.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { WIDTH = 11, HEIGHT = 9, CELLS = WIDTH * HEIGHT, CENTRE = CELLS / 2, MOST_KEYS = 6 };
enum { SLOTS = 1 << 14, MOST_STATES = SLOTS / 4 };
enum { NO_WAY = -1, TOO_LARGE = -2 };

static const int sides[4] = {1, WIDTH, -1, -WIDTH};

struct state {
    uint8_t robots[4]; /* 0 for none */
    uint32_t keys;
};

struct search {
    struct state queue[MOST_STATES + 16];
    int steps[MOST_STATES + 16];
    int count;
    uint64_t seen[SLOTS];
};

static void visit(struct search *search, struct state state, int steps)
{
    uint64_t code;
    memcpy(&code, &state, sizeof code);
    size_t slot = code * 0x9E3779B97F4A7C15U >> 50;
    for (; search->seen[slot] != 0; slot = (slot + 1) % SLOTS)
        if (search->seen[slot] == code)
            return;
    search->seen[slot] = code;
    search->queue[search->count] = state;
    search->steps[search->count++] = steps;
}

static void spread(struct search *search, const char *map, struct state from, int steps)
{
    for (int robot = 0; robot < 4 && from.robots[robot]; robot++) {
        for (int way = 0; way < 4; way++) {
            struct state next = from;
            next.robots[robot] = (uint8_t)(from.robots[robot] + sides[way]);
            char tile = map[next.robots[robot]];
            next.keys |= islower(tile) ? 1U << (tile - 'a') : 0;
            /* NOLINTNEXTLINE(clang-analyzer-core.BitwiseShift): isupper() bounds the shift */
            if (tile != '#' && (!isupper(tile) || from.keys >> (tile - 'A') & 1))
                visit(search, next, steps + 1);
        }
    }
}

static int fewest_steps(const char *map, struct state start, int keys)
{
    struct search *search = NEW(struct search);
    int result = NO_WAY;
    visit(search, start, 0);
    for (int i = 0; i < search->count && result == NO_WAY; i++) {
        if (search->queue[i].keys == (1U << keys) - 1)
            result = search->steps[i];
        else if (search->count > MOST_STATES)
            result = TOO_LARGE;
        else
            spread(search, map, search->queue[i], search->steps[i]);
    }
    free(search);
    return result;
}

/* Opens a wall, mostly one that touches a single open tile, and returns it. */
static int dig(struct random *random, char *map, int loop_percent)
{
    for (;;) {
        int cell =
            random_next_int(random, 1, HEIGHT - 2) * WIDTH + random_next_int(random, 1, WIDTH - 2);
        int open = 0;
        for (int way = 0; way < 4; way++)
            open += map[cell + sides[way]] != '#';
        if (map[cell] == '#' &&
            (open == 1 || (open > 1 && random_next_bool(random, loop_percent)))) {
            map[cell] = '.';
            return cell;
        }
    }
}

static int draw(struct random *random, char *map)
{
    memset(map, '#', CELLS);
    for (int row = CENTRE - WIDTH; row <= CENTRE + WIDTH; row += WIDTH)
        memset(map + row - 1, '.', 3);
    map[CENTRE] = '@';
    int keys = random_next_int(random, 1, MOST_KEYS);
    int doors = random_next_int(random, 0, 4);
    int tiles[24];
    int count = random_next_int(random, keys + doors, LENGTH(tiles));
    for (int i = 0, loop_percent = random_next_int(random, 1, 40); i < count; i++)
        tiles[i] = dig(random, map, loop_percent);
    random_shuffle(random, tiles, (size_t)count, sizeof *tiles);
    for (int i = 0; i < keys + doors && i < count; i++)
        map[tiles[i]] = (char)(i < keys ? 'a' + i : 'A' + random_next_int(random, 0, keys));
    return keys;
}

static void generate(struct sample *sample)
{
    char map[CELLS];
    int steps[2];
    do {
        int keys = draw(&sample->random, map);
        char split[CELLS];
        memcpy(split, map, CELLS);
        struct state four = {0};
        for (int way = 0; way < 4; way++) {
            split[CENTRE + sides[way]] = '#';
            four.robots[way] = (uint8_t)(CENTRE + sides[way] + sides[(way + 1) % 4]);
        }
        steps[0] = fewest_steps(map, (struct state){.robots = {CENTRE}}, keys);
        steps[1] = fewest_steps(split, four, keys);
    } while (steps[0] == TOO_LARGE || steps[1] == TOO_LARGE);

    for (const char *row = map; row < map + CELLS; row += WIDTH)
        buffer_append_format(&sample->text, "%.*s\n", WIDTH, row);
    for (int part = 1; part <= 2; part++)
        if (steps[part - 1] != NO_WAY)
            sample_set_answer(sample, part, steps[part - 1]);
}

MODEL(.puzzle = {2019, 18}, .rounds = 150, .generate = generate)
