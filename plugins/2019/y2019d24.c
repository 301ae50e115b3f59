/*
 * 2019 day 24, Planet of Discord.
 *
 * In part 1 a layout is a word with a bit for each tile, which is also its rating. In part 2 each
 * tile has a bit for each level instead, so one count of its neighbours serves 64 levels at once.
 * Bugs take two minutes to cross a level, which bounds how many there are.
 */
#include "kit/grid.h"
#include "kit/kit.h"
#include "kit/map.h"
#include "kit/point.h"

enum { SIDE = 5, TILES = SIDE * SIDE, CENTRE = TILES / 2, LEFT_COLUMN = 0x108421 };

static const struct adventd_param params[] = {
    KIT_PARAM("minutes", 200, 0, 20000, "the minutes before part 2 counts the bugs"),
};

static uint64_t parse(struct kit_run *run)
{
    struct kit_grid scan = kit_parse_single_grid(run, "#.", "'#' or '.'");
    if (scan.width != SIDE || scan.height != SIDE)
        kit_reject_input(run, nullptr, "the area is %zu by %zu tiles, but must be %d by %d",
                         scan.width, scan.height, SIDE, SIDE);
    uint64_t layout = 0;
    for (size_t tile = 0; tile < TILES; tile++)
        layout |= (uint64_t)(kit_get_row(&scan, tile / SIDE)[tile % SIDE] == '#') << tile;
    return layout;
}

/* For each bit, whether it has at least so many neighbours. */
struct tally {
    uint64_t one;
    uint64_t two;
    uint64_t three;
};

static struct tally counted(struct tally tally, uint64_t bugs)
{
    return (struct tally){tally.one | bugs, tally.two | (tally.one & bugs),
                          tally.three | (tally.two & bugs)};
}

static uint64_t next_bugs(uint64_t bugs, struct tally tally)
{
    return tally.one & ~tally.three & ~(bugs & tally.two);
}

static uint64_t first_repeat(const struct kit_run *run, uint64_t layout)
{
    struct kit_map seen = kit_create_map(run, 128);
    while ((*kit_map_put(&seen, layout))++ == 0) {
        struct tally tally = counted((struct tally){.one = layout << SIDE}, layout >> SIDE);
        tally = counted(tally, layout << 1 & ~(uint64_t)LEFT_COLUMN);
        tally = counted(tally, (layout & ~(uint64_t)LEFT_COLUMN) >> 1);
        layout = next_bugs(layout, tally) & kit_make_low_mask(TILES);
    }
    return layout;
}

/* A tile's bits, and the same moved by a level, to line up with the grids that border on it. */
enum view { SAME, OUTER, INNER, VIEWS };

struct neighbours {
    size_t count;
    size_t rows[KIT_DIRECTION_COUNT - 1 + SIDE]; /* view * TILES + tile */
};

static size_t tile_at(struct kit_point from_centre)
{
    return (size_t)(CENTRE + from_centre.y * SIDE + from_centre.x);
}

static struct neighbours neighbours_of(size_t tile)
{
    const struct kit_point centre = {0, 0};
    struct kit_point here = {(int64_t)(tile % SIDE) - 2, (int64_t)(tile / SIDE) - 2};
    struct neighbours found = {0};
    for (enum kit_direction way = 0; tile != CENTRE && way < KIT_DIRECTION_COUNT; way++) {
        struct kit_point next = kit_move_point(here, kit_get_step(way), 1);
        if (kit_is_same_point(next, centre)) {
            struct kit_point edge = kit_move_point(centre, here, 2);
            for (int64_t i = -2; i <= 2; i++)
                found.rows[found.count++] =
                    (size_t)INNER * TILES +
                    tile_at(kit_move_point(edge, kit_get_step(kit_turn_right(way, 1)), i));
        } else if (next.x < -2 || next.x > 2 || next.y < -2 || next.y > 2) {
            found.rows[found.count++] = (size_t)OUTER * TILES + tile_at(kit_get_step(way));
        } else {
            found.rows[found.count++] = tile_at(next);
        }
    }
    return found;
}

/* Sixty-four levels. Higher bits, and later blocks, lie further in. */
struct block {
    uint64_t bugs[TILES];
};

/* The blocks on either side exist. */
static void advance(const struct block *block, const struct neighbours *neighbours,
                    struct block *next)
{
    uint64_t rows[VIEWS * TILES];
    for (size_t tile = 0; tile < TILES; tile++) {
        rows[tile] = block->bugs[tile];
        rows[(size_t)OUTER * TILES + tile] = block->bugs[tile] << 1 | block[-1].bugs[tile] >> 63;
        rows[(size_t)INNER * TILES + tile] = block->bugs[tile] >> 1 | block[1].bugs[tile] << 63;
    }
    for (size_t tile = 0; tile < TILES; tile++) {
        struct tally tally = {0};
        for (size_t i = 0; i < neighbours[tile].count; i++)
            tally = counted(tally, rows[neighbours[tile].rows[i]]);
        next->bugs[tile] = next_bugs(rows[tile], tally);
    }
}

static int64_t bugs_after(const struct kit_run *run, uint64_t layout, size_t minutes)
{
    size_t origin = 64 + minutes / 2 + 1;
    size_t count = (origin + minutes / 2 + 1) / 64 + 2;
    struct block *blocks = KIT_NEW_ZEROED(run, struct block, count);
    struct block *spare = KIT_NEW_ZEROED(run, struct block, count);
    struct neighbours neighbours[TILES];
    for (size_t tile = 0; tile < TILES; tile++) {
        neighbours[tile] = neighbours_of(tile);
        blocks[origin / 64].bugs[tile] = (layout >> tile & 1) << origin % 64;
    }
    for (size_t minute = 0; minute < minutes; minute++) {
        size_t reach = minute / 2 + 1;
        for (size_t i = (origin - reach) / 64; i <= (origin + reach) / 64; i++)
            advance(&blocks[i], neighbours, &spare[i]);
        struct block *old = blocks;
        blocks = spare;
        spare = old;
    }
    size_t bugs = 0;
    for (size_t i = 0; i < count; i++)
        bugs += kit_count_bits(blocks[i].bugs, TILES);
    return (int64_t)bugs;
}

static void solve(struct kit_run *run)
{
    uint64_t layout = parse(run);
    kit_answer_int(run, 1, (int64_t)first_repeat(run, layout));
    uint64_t centre = UINT64_C(1) << CENTRE;
    if (layout & centre)
        kit_add_note(run, "part 2 leaves out the bug on the middle tile, where the next grid lies");
    kit_answer_int(run, 2,
                   bugs_after(run, layout & ~centre, (size_t)kit_get_param(run, "minutes")));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[#.]", .height = {5, 5}, .max_width = {5, 5},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2019, .day = 24, .parts = 2, .title = "Planet of Discord", KIT_PARAMS(params))
