/*
 * 2015 day 3, Perfectly Spherical Houses in a Vacuum.
 *
 * The visited houses are bits in blocks of 8 by 8, which a hash table holds. So memory follows the
 * length of the walk, however far it strays.
 */
#include "kit/alphabet.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

/* Looked up, since a branch on each move would be guessed wrong. */
static const uint8_t directions[128] = {
    ['>'] = KIT_RIGHT, ['v'] = KIT_DOWN, ['<'] = KIT_LEFT, ['^'] = KIT_UP};

static void visit(struct kit_map *blocks, struct kit_point house)
{
    uint64_t *block =
        kit_map_put(blocks, kit_get_point_key((struct kit_point){house.x >> 3, house.y >> 3}));
    kit_set_bit(block, (size_t)((house.y & 7) * 8 + (house.x & 7)));
}

/* The walkers take the moves in turn. */
static int64_t count_houses(const struct kit_run *run, struct kit_span moves, size_t walkers)
{
    struct kit_map blocks = kit_create_map(run, 256);
    for (size_t walker = 0; walker < walkers; walker++) {
        struct kit_point house = {0, 0};
        visit(&blocks, house);
        for (size_t i = walker; i < moves.length; i += walkers) {
            house = kit_move_point(house, kit_get_step(directions[(size_t)moves.start[i]]), 1);
            visit(&blocks, house);
        }
    }
    int64_t houses = 0;
    for (struct kit_map_entry *block = nullptr; (block = kit_map_get_next(&blocks, block));)
        houses += kit_popcount(block->value);
    return houses;
}

static void solve(struct kit_run *run)
{
    struct kit_span moves = kit_parse_single_line(run, "^v<>", "'^', 'v', '<' or '>'");
    kit_answer_int(run, 1, count_houses(run, moves, 1));
    kit_answer_int(run, 2, count_houses(run, moves, 2));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[<>v^]", .height = {1, 1}, .char_counts = {{"^", {1}}}},
    {ADVENTD_POSSIBLY, .lines = "%[<>v^]", .height = {1, 1}, .max_width = {1, 20}},
};

KIT_PUZZLE(.year = 2015, .day = 3, .parts = 2, .title = "Perfectly Spherical Houses in a Vacuum")
