/*
 * 2025 day 4, Printing Department.
 *
 * Taking a roll away never makes another harder to reach, so the order does not matter. Each roll
 * keeps a count of the rolls around it, and joins a queue at the moment when that falls below four.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/simd.h"

enum { CROWD = 4, NEIGHBOURS = 8 };

/* The count of a cell without a roll, which stays above CROWD when all its neighbours go. */
enum { NO_ROLL = 0x7F };

static kit_i8v rolls_at(const char *cells)
{
    return (kit_i8v)(*(const kit_i8v *)cells == '@') & 1;
}

/* Fills in the counts, and queues the rolls that can be reached at once. Returns their number. */
static size_t survey(const struct kit_padded_grid *board, const ptrdiff_t *around, int8_t *counts,
                     uint32_t *queue)
{
    size_t queued = 0;
    size_t end = kit_get_cell_index(board, board->width, board->height - 1);
    for (size_t cell = kit_get_cell_index(board, 0, 0); cell < end; cell += KIT_VECTOR_BYTES) {
        kit_i8v count = (rolls_at(board->cells + cell) - 1) & NO_ROLL;
        kit_i8v rolls = {0};
        for (int i = 0; i < NEIGHBOURS; i++)
            rolls += rolls_at(board->cells + cell + around[i]);
        count |= rolls;
        *(kit_i8v *)(counts + cell) = count;
        for (uint64_t free = kit_get_byte_mask((kit_i8v)(count < CROWD)); free; free &= free - 1)
            queue[queued++] = (uint32_t)(cell + kit_find_lowest_bit(free));
    }
    return queued;
}

static size_t remove_rolls(const ptrdiff_t *around, int8_t *counts, uint32_t *queue, size_t queued)
{
    for (size_t done = 0; done < queued; done++) {
        ptrdiff_t cell = queue[done];
#pragma GCC unroll 8
        for (int i = 0; i < NEIGHBOURS; i++) {
            ptrdiff_t neighbour = cell + around[i];
            queue[queued] = (uint32_t)neighbour;
            queued += counts[neighbour]-- == CROWD;
        }
    }
    return queued;
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "@.", "'@' or '.'");
    struct kit_padded_grid board = kit_pad_grid(run, &grid, '.');
    ptrdiff_t row = (ptrdiff_t)kit_get_cell_offset(&board, kit_get_step(KIT_DOWN));
    const ptrdiff_t around[NEIGHBOURS] = {-row - 1, -row, -row + 1, -1, 1, row - 1, row, row + 1};
    size_t padded = board.size + KIT_VECTOR_BYTES;
    int8_t *counts = memset(KIT_NEW(run, int8_t, padded), NO_ROLL, padded);
    uint32_t *queue = KIT_NEW(run, uint32_t, board.size);

    size_t reachable = survey(&board, around, counts, queue);
    kit_answer_int(run, 1, (int64_t)reachable);
    kit_answer_int(run, 2, (int64_t)remove_rolls(around, counts, queue, reachable));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[@.]", .forbidden_chars = "#", .char_counts = {{"@", {2}}}},
    {ADVENTD_POSSIBLY, .lines = "%[@.]", .forbidden_chars = "#", .char_counts = {{"@", {1}}}},
};

KIT_PUZZLE(.year = 2025, .day = 4, .parts = 2, .title = "Printing Department")
