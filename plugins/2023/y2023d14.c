/*
 * 2023 day 14, Parabolic Reflector Dish.
 *
 * The cubes cut the rows and columns into lanes, and a tilt piles each lane's rocks at one end. All
 * that matters is how many a lane has. So if a tilt meets the same rocks as in the last spin but
 * for a few, it leaves the same piles but for as few: a rock less comes off the top of its pile,
 * and a rock more goes on. Only that change is followed, and it soon shrinks to a handful of rocks.
 *
 * The cycle is proved on whole states. The platform is copied at doubling intervals, and the number
 * of cells that differ from the copy is kept up to date until it comes back to 0.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { SPINS = 1'000'000'000, MAX_STEPS = 1 << 24 };
enum { ROCK = 'O', CUBE = '#', EMPTY = '.', VACATED = '?' };

/* The piles that the latest tilt in one direction left. */
struct piles {
    const uint32_t *lanes; /* by cell */
    uint32_t *tops;        /* by lane, the cell that one more rock would take */
    uint32_t step;         /* up a pile. It wraps round to go back */
};

struct cells {
    uint32_t *items;
    size_t count;
};

struct platform {
    struct kit_padded_grid board; /* after the latest spin */
    struct piles piles[KIT_DIRECTION_COUNT];
    struct cells lost; /* the change that the latest spin made */
    struct cells gained;
    char *copy;
    int64_t differences; /* from the copy */
    size_t steps;
};

/* Sets up empty piles for the tilt that goes `way`, right or down, and for the opposite one. */
static void find_lanes(const struct kit_run *run, struct platform *platform, enum kit_direction way)
{
    const struct kit_padded_grid *board = &platform->board;
    uint32_t step = (uint32_t)kit_get_cell_offset(board, kit_get_step(way));
    uint32_t *lanes = KIT_NEW_ZEROED(run, uint32_t, board->size);
    uint32_t *firsts = KIT_NEW(run, uint32_t, board->size);
    uint32_t *lasts = KIT_NEW(run, uint32_t, board->size);
    uint32_t count = 0;
    for (uint32_t cell = step; cell < board->size; cell++) {
        if (board->cells[cell] == CUBE)
            continue;
        bool is_first = board->cells[cell - step] == CUBE;
        firsts[count] = cell;
        lanes[cell] = is_first ? count : lanes[cell - step];
        lasts[lanes[cell]] = cell;
        count += is_first;
    }
    platform->piles[way] = (struct piles){lanes, lasts, -step};
    platform->piles[kit_turn_right(way, 2)] = (struct piles){lanes, firsts, step};
}

static struct cells list_rocks(const struct kit_run *run, const struct kit_padded_grid *board)
{
    struct cells rocks = {KIT_NEW(run, uint32_t, kit_count_byte(run, ROCK) + 1), 0};
    for (uint32_t cell = 0; cell < board->size; cell++) {
        rocks.items[rocks.count] = cell;
        rocks.count += board->cells[cell] == ROCK;
    }
    return rocks;
}

/* The piles start empty, so the first spin finds every rock gained. */
static struct platform parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "O#.", "'O', '#' or '.'");
    struct platform platform = {.board = kit_pad_grid(run, &grid, CUBE)};
    find_lanes(run, &platform, KIT_RIGHT);
    find_lanes(run, &platform, KIT_DOWN);
    platform.gained = list_rocks(run, &platform.board);
    platform.copy = KIT_NEW_ZEROED(run, char, platform.board.size);
    return platform;
}

/* Turns the change in what a tilt meets into the change in what it leaves. */
static void tilt(struct platform *platform, enum kit_direction way)
{
    struct piles piles = platform->piles[way];
    for (size_t i = 0; i < platform->lost.count; i++) {
        uint32_t *rock = &platform->lost.items[i];
        uint32_t *top = &piles.tops[piles.lanes[*rock]];
        *top -= piles.step;
        *rock = *top;
    }
    for (size_t i = 0; i < platform->gained.count; i++) {
        uint32_t *rock = &platform->gained.items[i];
        uint32_t *top = &piles.tops[piles.lanes[*rock]];
        *rock = *top;
        *top += piles.step;
    }
}

/* Puts `now` on the cells that show `was`. The others keep their rock and leave the list. */
static void replace(struct platform *platform, struct cells *cells, char was, char now)
{
    size_t kept = 0;
    for (size_t i = 0; i < cells->count; i++) {
        uint32_t cell = cells->items[i];
        if (platform->board.cells[cell] == was) {
            platform->board.cells[cell] = now;
            platform->differences += platform->copy[cell] == now ? -1 : 1;
            cells->items[kept++] = cell;
        } else {
            platform->board.cells[cell] = ROCK;
        }
    }
    cells->count = kept;
}

/* Makes the change on the board. A cell that is both lost and gained keeps its rock. */
static void settle(struct platform *platform)
{
    for (size_t i = 0; i < platform->lost.count; i++)
        platform->board.cells[platform->lost.items[i]] = VACATED;
    replace(platform, &platform->gained, EMPTY, ROCK);
    replace(platform, &platform->lost, VACATED, EMPTY);
}

static void spin(struct platform *platform)
{
    platform->steps += platform->gained.count + 1;
    tilt(platform, KIT_UP);
    tilt(platform, KIT_LEFT);
    tilt(platform, KIT_DOWN);
    tilt(platform, KIT_RIGHT);
    settle(platform);
}

static int64_t north_load(const struct kit_padded_grid *board, struct cells rocks)
{
    int64_t load = 0;
    for (size_t i = 0; i < rocks.count; i++)
        load += (int64_t)board->height - kit_get_cell_point(board, rocks.items[i]).y;
    return load;
}

/* Spins on after the first spin. Returns how many more leave the rocks as all would, or else -1. */
static int64_t find_cycle(struct platform *platform)
{
    for (int64_t copied_at = 1;; copied_at *= 2) {
        memcpy(platform->copy, platform->board.cells, platform->board.size);
        platform->differences = 0;
        for (int64_t period = 1; period <= copied_at; period++) {
            spin(platform);
            if (platform->differences == 0)
                return (SPINS - copied_at) % period;
            if (platform->steps > MAX_STEPS)
                return -1;
        }
    }
}

static void solve(struct kit_run *run)
{
    struct platform platform = parse(run);
    tilt(&platform, KIT_UP);
    kit_answer_int(run, 1, north_load(&platform.board, platform.gained));

    /* The rest of the first spin, which takes every rock from where it was. */
    tilt(&platform, KIT_LEFT);
    tilt(&platform, KIT_DOWN);
    tilt(&platform, KIT_RIGHT);
    platform.lost = list_rocks(run, &platform.board);
    settle(&platform);

    int64_t spins_left = find_cycle(&platform);
    if (spins_left < 0) {
        kit_report_no_answer(
            run, 2, "the rocks do not repeat within this solver's limit of %d steps", MAX_STEPS);
        return;
    }
    for (; spins_left > 0; spins_left--)
        spin(&platform);
    kit_answer_int(run, 2, north_load(&platform.board, list_rocks(run, &platform.board)));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[O#.]", .layout = KIT_NO_BLANK_LINES,
     .char_counts = {{"O", {1}}, {"#.", {1}}}},
};

KIT_PUZZLE(.year = 2023, .day = 14, .parts = 2, .title = "Parabolic Reflector Dish")
