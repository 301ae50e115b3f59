/*
 * 2023 day 21, Step Counter.
 *
 * The elf can step back and forth, so he can end on any plot whose distance is at most the steps
 * and has their parity. Part 2 counts those by the tile, if the garden is square and has no rock on
 * its rim. The rims then form straight lanes, and no detour through another tile beats them.
 *
 * - A way to a tile that lies diagonally from the start crosses both lanes through the tile's
 *   nearest corner, so it might as well pass that corner. All tiles of a quadrant thus have the
 *   same distances, plus the garden's size for each tile further out.
 * - The distances in a tile straight out from the start follow from those on its near side. Once
 *   they have all grown by the size from one tile to the next, they do so for ever.
 *
 * Any other garden is searched plot by plot.
 */
#include "kit/ints.h"
#include "kit/kit.h"
#include "kit/modular.h"
#include "kit/padded_grid.h"
#include "kit/sort.h"

enum { DEFAULT_STEPS1 = 64, DEFAULT_STEPS2 = 26'501'365, SMALL_GARDEN = 32 };
enum { MAX_CELLS = 1 << 28, MAX_PLAIN_STEPS = 2500 };
constexpr int64_t MAX_STEPS = 1'000'000'000'000'000'000;

static const struct adventd_param params[] = {
    KIT_PARAM("steps1", DEFAULT_STEPS1, 0, MAX_STEPS, "the steps in part 1"),
    KIT_PARAM("steps2", DEFAULT_STEPS2, 0, MAX_STEPS, "the steps in part 2"),
};

/* A cell of the board at which a search starts, and how far away it is. */
struct entry {
    int64_t distance;
    size_t cell;
};

struct garden {
    struct kit_padded_grid board; /* 1 for a plot and 0 for a rock */
    size_t start;

    /* What the latest search of one tile found. */
    int64_t nearest;
    kit_int_list counts; /* of the plots at each distance, from the nearest on */
    uint32_t *levels;    /* by cell: its distance beyond the nearest, if it was reached */
    char *unseen;        /* the board without the plots that were reached */
    uint32_t *queue;
};

enum copies { ONE_TILE, ROW_OF_TILES, QUADRANT_OF_TILES };

/* Queues a cell if `fresh` is 1 and not if it is 0, without a branch. Returns the queue's end. */
static uint32_t *visit(char *unseen, uint32_t *end, size_t cell, char fresh)
{
    unseen[cell] = 0;
    *end = (uint32_t)cell;
    return end + fresh;
}

/* Searches one tile. The entries are sorted by distance. */
static void search(const struct kit_run *run, struct garden *garden, const struct entry *entries,
                   size_t count)
{
    char *unseen = memcpy(garden->unseen, garden->board.cells, garden->board.size);
    uint32_t *levels = garden->levels;
    size_t down = kit_get_cell_offset(&garden->board, kit_get_step(KIT_DOWN));
    garden->nearest = entries[0].distance;
    garden->counts.count = 0;
    uint32_t *next = garden->queue;
    uint32_t *end = next;
    for (uint32_t level = 0; next < end || count > 0; level++) {
        for (; count > 0 && entries->distance == garden->nearest + level; entries++, count--)
            end = visit(unseen, end, entries->cell, unseen[entries->cell]);
        KIT_PUSH(run, &garden->counts, end - next);
        for (const uint32_t *level_end = end; next < level_end; next++) {
            size_t cell = *next;
            levels[cell] = level;
            /* All are read first, so that no read has to wait for a write. */
            char fresh[] = {unseen[cell - down], unseen[cell - 1], unseen[cell + 1],
                            unseen[cell + down]};
            end = visit(unseen, end, cell - down, fresh[0]);
            end = visit(unseen, end, cell - 1, fresh[1]);
            end = visit(unseen, end, cell + 1, fresh[2]);
            end = visit(unseen, end, cell + down, fresh[3]);
        }
    }
}

/* Comes with the start's tile searched. */
static struct garden garden_of(const struct kit_run *run, struct kit_padded_grid board,
                               size_t start)
{
    struct garden garden = {
        .board = board,
        .start = start,
        .levels = KIT_NEW(run, uint32_t, board.size),
        .unseen = KIT_NEW(run, char, board.size),
        .queue = KIT_NEW(run, uint32_t, board.size),
    };
    search(run, &garden, &(struct entry){0, start}, 1);
    return garden;
}

static struct garden parse(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, ".#S", "'.', '#' or 'S'");
    struct kit_padded_grid board = kit_pad_grid(run, &grid, '#');
    for (size_t cell = 0; cell < board.size; cell++)
        board.cells[cell] = (char)(board.cells[cell] != '#');
    return garden_of(run, board, kit_find_marker_index(run, &grid, 'S', "start"));
}

/* In how many copies of its tile a plot counts, if `spare` steps are left at the first of them. */
static kit_int128 copies_of_plot(enum copies copies, int64_t size, int64_t spare)
{
    bool odd = spare % 2 != 0;
    if (copies == ONE_TILE)
        return !odd;
    if (odd && size % 2 == 0)
        return 0;
    /* The copies k tiles further out count for k = first, first + stride and so on. */
    int64_t first = odd;
    int64_t stride = 1 + size % 2;
    int64_t terms = (spare / size - first + stride) / stride;
    if (copies == ROW_OF_TILES)
        return terms;
    /* A quadrant has k + 1 such copies. */
    return (kit_int128)terms * (2 * (first + 1) + (terms - 1) * stride) / 2;
}

/* The plots on which the walk can end, in the tile last searched and its copies further out. */
static kit_int128 count_ends(const struct garden *garden, enum copies copies, int64_t steps)
{
    kit_int128 ends = 0;
    int64_t spare = steps - garden->nearest;
    for (size_t level = 0; level < garden->counts.count && spare >= 0; level++, spare--)
        ends += garden->counts.items[level] *
                copies_of_plot(copies, (int64_t)garden->board.width, spare);
    return ends;
}

/* For an elf who stays in his own tile. If he cannot move at all, he cannot take a step back. */
static kit_int128 count_at_home(const struct garden *garden, int64_t steps)
{
    return garden->counts.count == 1 && steps > 0 ? 0 : count_ends(garden, ONE_TILE, steps);
}

/* The cells along one side of the board, clockwise. */
static size_t side_cell(const struct kit_padded_grid *board, enum kit_direction side, size_t i)
{
    size_t right = board->width - 1;
    size_t bottom = board->height - 1;
    size_t xs[KIT_DIRECTION_COUNT] = {right, right - i, 0, i};
    size_t ys[KIT_DIRECTION_COUNT] = {i, bottom, bottom - i, 0};
    return kit_get_cell_index(board, xs[side], ys[side]);
}

/* The number of cells on the rim that are plots and were reached. Each corner counts twice. */
static size_t reached_on_rim(const struct garden *garden)
{
    const struct kit_padded_grid *board = &garden->board;
    size_t reached = 0;
    for (enum kit_direction side = 0; side < KIT_DIRECTION_COUNT; side++) {
        for (size_t i = 0; i < (side % 2 ? board->width : board->height); i++) {
            size_t cell = side_cell(board, side, i);
            reached += board->cells[cell] && !garden->unseen[cell];
        }
    }
    return reached;
}

/* The entries of the tile beyond one side of the one last searched. */
static struct entry *entries_beyond(const struct kit_run *run, const struct garden *garden,
                                    enum kit_direction side)
{
    size_t size = garden->board.width;
    struct entry *entries = KIT_NEW(run, struct entry, size);
    for (size_t i = 0; i < size; i++)
        entries[i] = (struct entry){
            garden->nearest + garden->levels[side_cell(&garden->board, side, i)] + 1,
            side_cell(&garden->board, kit_turn_right(side, 2), size - 1 - i),
        };
    KIT_SORT_BY(run, entries, size, distance);
    return entries;
}

static bool one_tile_apart(const struct entry *near, const struct entry *far, size_t size)
{
    for (size_t i = 0; i < size; i++)
        if (far[i].cell != near[i].cell || far[i].distance != near[i].distance + (int64_t)size)
            return false;
    return true;
}

/* The garden is square with a clear rim, and the last search was that of the start's tile. */
static void count_by_tile(const struct kit_run *run, struct garden *garden, int64_t steps)
{
    const struct kit_padded_grid *board = &garden->board;
    kit_int128 ends = count_ends(garden, ONE_TILE, steps);
    struct entry corners[KIT_DIRECTION_COUNT];
    const struct entry *sides[KIT_DIRECTION_COUNT];
    for (enum kit_direction side = 0; side < KIT_DIRECTION_COUNT; side++) {
        corners[side] = (struct entry){garden->levels[side_cell(board, side, 0)] + 2,
                                       side_cell(board, kit_turn_right(side, 2), 0)};
        sides[side] = entries_beyond(run, garden, side);
    }
    size_t cells = 0;
    for (enum kit_direction side = 0; side < KIT_DIRECTION_COUNT; side++) {
        search(run, garden, &corners[side], 1);
        ends += count_ends(garden, QUADRANT_OF_TILES, steps);
        for (bool repeats = false; !repeats;) {
            cells += board->size;
            if (cells > MAX_CELLS) {
                kit_report_no_answer(
                    run, 2, "the tiles do not repeat within this solver's limit of %d cells",
                    MAX_CELLS);
                return;
            }
            const struct entry *near = sides[side];
            search(run, garden, near, board->width);
            sides[side] = entries_beyond(run, garden, side);
            repeats = one_tile_apart(near, sides[side], board->width);
            ends += count_ends(garden, repeats ? ROW_OF_TILES : ONE_TILE, steps);
        }
    }
    kit_answer_int128(run, 2, ends);
}

/* Lays out all that lies within `steps` of the start as one tile, and searches that. */
static void count_by_plot(const struct kit_run *run, const struct garden *garden, int64_t steps)
{
    const struct kit_padded_grid *tile = &garden->board;
    struct kit_point start = kit_get_cell_point(tile, garden->start);
    size_t size = 2 * (size_t)steps + 1;
    struct kit_padded_grid board = kit_create_padded_grid(run, size, size, 0, 0);
    for (int64_t y = -steps; y <= steps; y++) {
        int64_t reach = steps - __builtin_llabs(y);
        size_t row = (size_t)kit_mod(start.y + y, (int64_t)tile->height);
        size_t column = (size_t)kit_mod(start.x - reach, (int64_t)tile->width);
        char *to =
            board.cells + kit_get_cell_index(&board, (size_t)(steps - reach), (size_t)(steps + y));
        for (int64_t x = -reach; x <= reach; x++) {
            *to++ = tile->cells[kit_get_cell_index(tile, column, row)];
            column = column + 1 == tile->width ? 0 : column + 1;
        }
    }
    struct garden whole =
        garden_of(run, board, kit_get_cell_index(&board, (size_t)steps, (size_t)steps));
    kit_answer_int128(run, 2, count_at_home(&whole, steps));
}

static void part2(const struct kit_run *run, struct garden *garden, int64_t steps)
{
    size_t size = garden->board.width;
    size_t on_rim = reached_on_rim(garden);
    if (on_rim == 0)
        kit_answer_int128(run, 2, count_at_home(garden, steps));
    else if (garden->board.height == size && on_rim == KIT_DIRECTION_COUNT * size)
        count_by_tile(run, garden, steps);
    else if (steps <= MAX_PLAIN_STEPS)
        count_by_plot(run, garden, steps);
    else
        kit_report_no_answer(
            run, 2,
            "the garden is not a square with a clear rim, and the walk is beyond this "
            "solver's limit of %d steps for such a one",
            MAX_PLAIN_STEPS);
}

static void solve(struct kit_run *run)
{
    struct garden garden = parse(run);
    int64_t steps1 = kit_get_param(run, "steps1");
    int64_t steps2 = kit_get_param(run, "steps2");
    if (garden.board.width <= SMALL_GARDEN && steps1 == DEFAULT_STEPS1 && steps2 == DEFAULT_STEPS2)
        kit_add_note(run, "this garden is small; %s",
                     KIT_EXAMPLE_ADVICE("2023/21", "--param steps1=6 --param steps2=10"));
    kit_answer_int128(run, 1, count_at_home(&garden, steps1));
    part2(run, &garden, steps2);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[.#S]", .char_counts = {{"S", {1, 1}}, {"#", {1}}},
     .alphabet_size = {3, 3}, .height = {100, 200}, .max_width = {100, 200}},
    {ADVENTD_POSSIBLY, .lines = "%[.#S]", .char_counts = {{"S", {1, 1}}, {".", {1}}},
     .forbidden_chars = "E^", .alphabet_size = {2, 3}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2023, .day = 21, .parts = 2, .title = "Step Counter", KIT_PARAMS(params))
