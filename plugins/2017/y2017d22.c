/*
 * 2017 day 22, Sporifica Virus.
 *
 * The walk is chaotic, so it has to be followed. Four nodes in a square make one byte, and a table
 * gives what the carrier does from entering such a block to leaving it. A move then waits for only
 * two loads: the way to the next block, and that block. The blocks lie in tiles, which are made
 * when the carrier first comes to them.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { MAX_BURSTS = 200'000'000, MAX_TILES = 4096 };
enum node { CLEAN, WEAKENED, INFECTED, FLAGGED };

/* An entry is twice the carrier's direction, plus the row or column in which it comes in. */
enum { ENTRIES = 2 * KIT_DIRECTION_COUNT, BLOCKS = 256 };

/* Rows are twice as long as a tile is wide, so one test of a place tells that it lies outside. */
enum { SIDE = 128, STRIDE = 2 * SIDE, OUTSIDE = SIDE * STRIDE + SIDE };

/* Where the carrier starts, in nodes: at the bottom of a block amid a tile, far from any zero. */
enum { START = (1 << 30) + SIDE };

static const struct adventd_param params[] = {
    KIT_PARAM("bursts1", 10000, 0, MAX_BURSTS, "part 1's bursts"),
    KIT_PARAM("bursts2", 10'000'000, 0, MAX_BURSTS, "part 2's bursts"),
};

struct move {
    uint8_t block; /* as it is left */
    uint8_t entry; /* into the next */
    uint8_t bursts;
    uint8_t infections;
};

/* What follows one entry, by block. Each array is read without any arithmetic on the index. */
struct table {
    struct move moves[BLOCKS];
    int16_t offsets[BLOCKS]; /* to the next block in a tile */
    const struct table *next[BLOCKS];
};

struct walk {
    const struct kit_run *run;
    struct kit_map numbers; /* by a tile's position, its number plus one */
    uint8_t **tiles;
    struct kit_point at; /* in blocks */
    size_t entry;
    int64_t bursts; /* still to come */
    int64_t infections;
};

static struct kit_grid parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "#.", "'#' or '.'");
    if (grid.width % 2 == 0 || grid.height % 2 == 0)
        kit_reject_input(run, nullptr, "a map of %zu by %zu nodes has none in the middle",
                         grid.width, grid.height);
    return grid;
}

/* Where a node's two bits are in its block. */
static unsigned shift_of(struct kit_point node)
{
    return (unsigned)(4 * (node.y & 1) + 2 * (node.x & 1));
}

/* Crosses a block, or stops after so many bursts. In part 1 a node skips every other state. */
static struct move cross(int part, size_t entry, unsigned block, int64_t bursts)
{
    enum kit_direction direction = (enum kit_direction)(entry / 2);
    int64_t lane = entry % 2;
    struct kit_point at = direction % 2 ? (struct kit_point){lane, direction == KIT_UP}
                                        : (struct kit_point){direction == KIT_LEFT, lane};
    struct move move = {0};
    for (; (uint64_t)(at.x | at.y) < 2 && move.bursts < bursts; move.bursts++) {
        unsigned node = block >> shift_of(at) & 3;
        unsigned next = (node + (part == 1 ? 2 : 1)) % 4;
        block ^= (node ^ next) << shift_of(at);
        if (next == INFECTED)
            move.infections++;
        direction = kit_turn_right(direction, 3 + node);
        at = kit_move_point(at, kit_get_step(direction), 1);
    }
    move.block = (uint8_t)block;
    move.entry = (uint8_t)(2 * direction + ((direction % 2 ? at.x : at.y) & 1));
    return move;
}

static const struct table *tabulate(const struct kit_run *run, int part)
{
    struct table *tables = KIT_NEW(run, struct table, ENTRIES);
    for (size_t entry = 0; entry < ENTRIES; entry++)
        for (unsigned block = 0; block < BLOCKS; block++) {
            struct move move = cross(part, entry, block, UINT8_MAX);
            struct kit_point step = kit_get_step(move.entry / 2);
            tables[entry].moves[block] = move;
            tables[entry].offsets[block] = (int16_t)(step.y * STRIDE + step.x);
            tables[entry].next[block] = &tables[move.entry];
        }
    return tables;
}

/* The tile that holds a block, with a spare row above and below; or nullptr at the limit. */
static uint8_t *tile_at(struct walk *walk, struct kit_point block)
{
    struct kit_point position = {block.x / SIDE, block.y / SIDE};
    uint64_t *number = kit_map_put(&walk->numbers, kit_get_point_key(position));
    if (*number == 0) {
        if (walk->numbers.count > MAX_TILES)
            return nullptr;
        *number = walk->numbers.count;
        walk->tiles[*number - 1] = KIT_NEW_ZEROED(walk->run, uint8_t, (SIDE + 2) * STRIDE) + STRIDE;
    }
    return walk->tiles[*number - 1];
}

static int64_t place_in_tile(struct kit_point block)
{
    return block.y % SIDE * STRIDE + block.x % SIDE;
}

/* Returns false at the limit. */
static bool infect(struct walk *walk, const struct kit_grid *grid)
{
    for (size_t y = 0; y < grid->height; y++)
        for (size_t x = 0; x < grid->width; x++) {
            if (kit_get_row(grid, y)[x] != '#')
                continue;
            struct kit_point node = {(int64_t)(START + x - grid->width / 2),
                                     (int64_t)(START + 1 + y - grid->height / 2)};
            struct kit_point block = {node.x / 2, node.y / 2};
            uint8_t *tile = tile_at(walk, block);
            if (!tile)
                return false;
            tile[place_in_tile(block)] |= (uint8_t)(INFECTED << shift_of(node));
        }
    return true;
}

/* Goes on until the carrier leaves the tile, or else to the last burst. */
static void roam(struct walk *walk, int part, const struct table *tables, uint8_t *tile)
{
    const struct table *table = &tables[walk->entry];
    int64_t place = place_in_tile(walk->at);
    int64_t bursts = walk->bursts;
    int64_t infections = walk->infections;
    for (size_t block = tile[place]; table->moves[block].bursts < bursts;) {
        uint8_t *here = tile + place;
        int64_t offset = table->offsets[block];
        size_t next = here[offset];
        struct move move = table->moves[block];
        table = table->next[block];
        bursts -= move.bursts;
        infections += move.infections;
        *here = move.block;
        place += offset;
        if (KIT_UNLIKELY(place & OUTSIDE)) {
            struct kit_point last = {walk->at.x / SIDE * SIDE + (here - tile) % STRIDE,
                                     walk->at.y / SIDE * SIDE + (here - tile) / STRIDE};
            walk->at = kit_move_point(last, kit_get_step(move.entry / 2), 1);
            walk->entry = move.entry;
            walk->bursts = bursts;
            walk->infections = infections;
            return;
        }
        block = next;
    }
    walk->infections =
        infections + cross(part, (size_t)(table - tables), tile[place], bursts).infections;
    walk->bursts = 0;
}

static void run_part(const struct kit_run *run, int part, const struct kit_grid *grid)
{
    const struct table *tables = tabulate(run, part);
    struct walk walk = {run,
                        kit_create_map(run, 16),
                        KIT_NEW(run, uint8_t *, MAX_TILES),
                        .at = {START / 2, START / 2},
                        .entry = 2 * KIT_UP,
                        .bursts = kit_get_param(run, params[part - 1].name)};
    bool fits = infect(&walk, grid);
    while (fits && walk.bursts > 0) {
        uint8_t *tile = tile_at(&walk, walk.at);
        fits = tile != nullptr;
        if (fits)
            roam(&walk, part, tables, tile);
    }
    if (fits)
        kit_answer_int(run, part, walk.infections);
    else
        kit_report_no_answer(
            run, part,
            "the virus spreads beyond this solver's limit of %d squares of %d by %d nodes",
            MAX_TILES, 2 * SIDE, 2 * SIDE);
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = parse(run);
    run_part(run, 1, &grid);
    run_part(run, 2, &grid);
}

/* An official map is about half infected. */
static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {25, 25}, .max_width = {25, 25},
     .char_counts = {{"#", {250, 369}}}, .layout = KIT_RECTANGLE},
    {ADVENTD_POSSIBLY, .lines = "%[#.]", .height = {1, 25}, .max_width = {1, 25},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2017, .day = 22, .parts = 2, .title = "Sporifica Virus", KIT_PARAMS(params))
