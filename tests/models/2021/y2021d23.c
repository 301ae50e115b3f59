/* Amphipod, with every move that the rules allow, and a table of the states that were met. */
#include "support/model.h"

#include <string.h>

enum { ROOMS = 4, HALL = 11, CELLS = HALL + 4 * ROOMS, SLOTS = 1 << 18, NEVER = 1 << 29 };

/* After the hallway come the rooms, row by row from the top. 0 is nobody, and 1 is A. */
struct burrow {
    int cells[CELLS];
    int depth;
    uint64_t *keys;
    int *energies;
};

static int least_energy(struct burrow *burrow);

static int *in_room(struct burrow *burrow, int room, int level)
{
    return &burrow->cells[HALL + level * ROOMS + room];
}

/* The level of the highest amphipod in a room, or the depth. */
static int top_of(struct burrow *burrow, int room)
{
    int level = 0;
    while (level < burrow->depth && !*in_room(burrow, room, level))
        level++;
    return level;
}

static bool has_strangers(struct burrow *burrow, int room)
{
    for (int level = top_of(burrow, room); level < burrow->depth; level++)
        if (*in_room(burrow, room, level) != room + 1)
            return true;
    return false;
}

/* The least energy in all, if an amphipod first goes between a stop and a room, either way. */
static int after_move(struct burrow *burrow, int stop, int room, int level)
{
    int door = 2 * room + 2;
    for (int x = MIN(stop, door); x <= MAX(stop, door); x++)
        if (x != stop && burrow->cells[x])
            return NEVER;
    int *inside = in_room(burrow, room, level);
    int kind = *inside + burrow->cells[stop];
    burrow->cells[stop] ^= kind;
    *inside ^= kind;
    int rest = least_energy(burrow);
    burrow->cells[stop] ^= kind;
    *inside ^= kind;
    return rest + (abs(stop - door) + level + 1) * (int[]){0, 1, 10, 100, 1000}[kind];
}

static int best_move(struct burrow *burrow)
{
    int least = NEVER;
    int finished = 0;
    for (int room = 0; room < ROOMS; room++) {
        int top = top_of(burrow, room);
        bool closed = has_strangers(burrow, room);
        finished += top == 0 && !closed;
        for (int stop = 0; stop < HALL; stop += stop == 0 || stop == 9 ? 1 : 2) {
            if (burrow->cells[stop] != (closed ? 0 : room + 1))
                continue;
            int energy = after_move(burrow, stop, room, closed ? top : top - 1);
            least = MIN(least, energy);
        }
    }
    return finished == ROOMS ? 0 : least;
}

static int least_energy(struct burrow *burrow)
{
    uint64_t key = 0;
    for (int i = 0; i < CELLS; i++)
        key = key * 5 + (uint64_t)burrow->cells[i];
    size_t slot = key % (SLOTS - 5);
    if (burrow->keys[slot] != key) {
        burrow->energies[slot] = best_move(burrow);
        burrow->keys[slot] = key;
    }
    return burrow->energies[slot];
}

static void organize(struct sample *sample, int part, const int *kinds)
{
    static const int folded[] = {4, 3, 2, 1, 4, 2, 1, 3};
    struct burrow burrow = {.depth = 2 * part,
                            .keys = calloc(SLOTS, sizeof(uint64_t)),
                            .energies = calloc(SLOTS, sizeof(int))};
    assert_true(burrow.keys && burrow.energies);
    if (part == 2)
        memcpy(in_room(&burrow, 0, 1), folded, sizeof folded);
    memcpy(in_room(&burrow, 0, 0), kinds, ROOMS * sizeof *kinds);
    memcpy(in_room(&burrow, 0, burrow.depth - 1), kinds + ROOMS, ROOMS * sizeof *kinds);
    int energy = least_energy(&burrow);
    if (energy < NEVER)
        sample_set_answer(sample, part, energy);
    free(burrow.keys);
    free(burrow.energies);
}

static void generate(struct sample *sample)
{
    int kinds[] = {1, 2, 3, 4, 1, 2, 3, 4};
    random_shuffle(&sample->random, kinds, LENGTH(kinds), sizeof *kinds);
    buffer_append_string(&sample->text, "#############\n#...........#\n###");
    for (int i = 0; i < 2 * ROOMS; i++)
        buffer_append_format(&sample->text, "%c#%s", '@' + kinds[i],
                             i == ROOMS - 1 ? "##\n  #" : "");
    buffer_append_string(&sample->text, "\n  #########\n");
    organize(sample, 1, kinds);
    organize(sample, 2, kinds);
}

MODEL(.puzzle = {2021, 23}, .rounds = 4, .generate = generate)
