/*
 * 2017 day 5, A Maze of Twisty Trampolines, All Alike.
 *
 * In part 2 an offset drifts to 2 or 3, and then flips between the two for good. Such a settled
 * offset is one bit, and the settled start of the list, where nearly all jumps happen, is crossed
 * by table in blocks of eight. A crossing ends on one of the next block's first three places. One
 * word holds the outcomes of all three, so the lookup need not wait for the block before.
 *
 * Every walk ends: the last offset that it used without end would come to lead further on.
 */
#include "kit/ints.h"
#include "kit/kit.h"

enum { BLOCK = 8, ENTRANCES = 3, MAX_MOVES = 200'000'000 };

/* A crossing's fields: the place reached in the next block times CROSSING_BITS, jumps, new bits. */
enum { PLACE_MASK = 63, JUMPS_SHIFT = 6, JUMPS_MASK = 7, BITS_SHIFT = 9, CROSSING_BITS = 17 };

struct tables {
    uint32_t from_place[BLOCK][256];
    uint64_t from_entrances[256]; /* the first ENTRANCES of those, side by side */
};

struct maze {
    int64_t *offsets; /* stale where a block stands for them */
    size_t count;
    uint8_t *blocks; /* a set bit is an offset of 3 */
    size_t settled;  /* the number of blocks */
    size_t at;
    int64_t jumps;
    size_t moves; /* single jumps and crossings */
};

/* The largest offset leads out either way, and is lowered so that it can still be increased. */
static struct maze new_maze(const struct kit_run *run, const kit_int_list *list)
{
    struct maze maze = {.offsets = KIT_NEW(run, int64_t, list->count),
                        .count = list->count,
                        .blocks = KIT_NEW(run, uint8_t, list->count / BLOCK)};
    for (size_t i = 0; i < list->count; i++)
        maze.offsets[i] = KIT_MIN(list->items[i], INT64_MAX - 1);
    return maze;
}

static bool goes_on(const struct maze *maze)
{
    return maze->at < maze->count && maze->moves < MAX_MOVES;
}

/* Offsets from `shrinks_from` up decrease. A place before the list wraps to one far after it. */
static inline void jump(struct maze *maze, int64_t shrinks_from)
{
    int64_t offset = maze->offsets[maze->at];
    maze->offsets[maze->at] = offset + (offset >= shrinks_from ? -1 : 1);
    maze->at += (size_t)offset;
    maze->jumps++;
    maze->moves++;
}

static void answer(const struct kit_run *run, int part, struct maze maze)
{
    if (maze.at < maze.count)
        kit_report_no_answer(run, part, "the exit is not reached within the limit of %d moves",
                             MAX_MOVES);
    else
        kit_answer_int(run, part, maze.jumps);
}

static void part1(const struct kit_run *run, struct maze maze)
{
    while (goes_on(&maze))
        jump(&maze, INT64_MAX);
    answer(run, 1, maze);
}

static uint32_t crossing_of(uint32_t bits, uint32_t place)
{
    uint32_t jumps = 0;
    for (; place < BLOCK; jumps++) {
        uint32_t offset = 2 + (bits >> place & 1);
        bits ^= 1U << place;
        place += offset;
    }
    return (place - BLOCK) * CROSSING_BITS | jumps << JUMPS_SHIFT | bits << BITS_SHIFT;
}

static const struct tables *make_tables(const struct kit_run *run)
{
    struct tables *tables = KIT_NEW_ZEROED(run, struct tables, 1);
    for (uint32_t bits = 0; bits < 256; bits++) {
        for (uint32_t place = 0; place < BLOCK; place++)
            tables->from_place[place][bits] = crossing_of(bits, place);
        for (uint32_t place = 0; place < ENTRANCES; place++)
            tables->from_entrances[bits] |= (uint64_t)tables->from_place[place][bits]
                                            << place * CROSSING_BITS;
    }
    return tables;
}

/* Takes the next eight offsets as a block, if they have all settled. */
static inline bool settle_block(struct maze *maze)
{
    size_t first = maze->settled * BLOCK;
    if (first + BLOCK > maze->count)
        return false;
    uint8_t bits = 0;
    for (size_t i = BLOCK; i-- > 0;) {
        int64_t offset = maze->offsets[first + i];
        if (offset != 2 && offset != 3)
            return false;
        bits = (uint8_t)(2 * bits + (offset == 3));
    }
    maze->blocks[maze->settled++] = bits;
    return true;
}

/* From a place in the blocks to the first one after them. */
static inline void cross_blocks(struct maze *maze, const struct tables *tables)
{
    uint8_t *block = maze->blocks + maze->at / BLOCK;
    const uint8_t *end = maze->blocks + maze->settled;
    maze->moves += (size_t)(end - block);
    uint64_t crossing = tables->from_place[maze->at % BLOCK][*block];
    uint64_t jumps = 0;
    for (;;) {
        jumps += crossing & JUMPS_MASK << JUMPS_SHIFT;
        *block = (uint8_t)(crossing >> BITS_SHIFT);
        if (++block == end)
            break;
        crossing = tables->from_entrances[*block] >> (crossing & PLACE_MASK);
    }
    maze->jumps += (int64_t)(jumps >> JUMPS_SHIFT);
    maze->at = maze->settled * BLOCK + (crossing & PLACE_MASK) / CROSSING_BITS;
}

static void part2(const struct kit_run *run, struct maze maze)
{
    const struct tables *tables = make_tables(run);
    while (goes_on(&maze)) {
        if (maze.at < maze.settled * BLOCK)
            cross_blocks(&maze, tables);
        else if (!settle_block(&maze))
            jump(&maze, 3);
    }
    answer(run, 2, maze);
}

static void solve(struct kit_run *run)
{
    kit_int_list list = kit_parse_int_lines(run, -INT64_MAX, INT64_MAX);
    part1(run, new_maze(run, &list));
    part2(run, new_maze(run, &list));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d", .forbidden_chars = "+", .height = {800, 1500},
     .max_width = {4, 5}, .char_counts = {{"-", {600}}}, .layout = KIT_NO_BLANK_LINES},
    {ADVENTD_POSSIBLY, .lines = "%d", .forbidden_chars = "+", .height = {2, 1500},
     .char_counts = {{"-", {1}}}, .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2017, .day = 5, .parts = 2, .title = "A Maze of Twisty Trampolines, All Alike")
