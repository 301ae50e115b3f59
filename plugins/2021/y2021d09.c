/*
 * 2021 day 9, Smoke Basin.
 *
 * A basin is what can be reached from its low point without going down or onto a 9. The puzzle
 * promises that every other place lies in exactly one basin. That holds if no basin runs into
 * another and their sizes add up.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"
#include "kit/sort.h"

enum { RIDGE = '9', OUTSIDE = RIDGE + 1, LARGEST = 3 };

typedef KIT_ARRAY(uint32_t) cell_list;

struct cave {
    struct kit_padded_grid board;
    uint32_t *owners; /* by cell, the low point of its basin, or 0 */
    uint32_t *queue;
    bool shared; /* some place lies in two basins */
};

static cell_list find_low_points(const struct kit_run *run, const struct kit_padded_grid *board)
{
    cell_list lows = {0};
    size_t down = kit_get_cell_offset(board, kit_get_step(KIT_DOWN));
    const char *cells = board->cells;
    for (size_t at = down; at < board->size - down; at++) {
        int across = KIT_MIN(cells[at - 1], cells[at + 1]);
        int along = KIT_MIN(cells[at - down], cells[at + down]);
        if (cells[at] < KIT_MIN(across, along))
            KIT_PUSH(run, &lows, (uint32_t)at);
    }
    return lows;
}

static int64_t part1(const struct kit_padded_grid *board, const cell_list *lows)
{
    int64_t risk = 0;
    for (size_t i = 0; i < lows->count; i++)
        risk += board->cells[lows->items[i]] - '0' + 1;
    return risk;
}

/* Returns the basin's size. */
static int64_t fill(struct cave *cave, uint32_t low)
{
    const char *cells = cave->board.cells;
    int64_t size = 0;
    cave->queue[size++] = low;
    cave->owners[low] = low;
    for (int64_t i = 0; i < size; i++) {
        uint32_t at = cave->queue[i];
#pragma GCC unroll 4
        for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
            size_t next = at + kit_get_cell_offset(&cave->board, kit_get_step(way));
            if (cells[next] >= RIDGE || cells[next] < cells[at])
                continue;
            if (cave->owners[next] == 0) {
                cave->owners[next] = low;
                cave->queue[size++] = (uint32_t)next;
            }
            cave->shared |= cave->owners[next] != low;
        }
    }
    return size;
}

static void part2(const struct kit_run *run, const struct kit_padded_grid *board,
                  const cell_list *lows)
{
    if (lows->count < LARGEST) {
        kit_report_no_answer(run, 2, "there are fewer than three low points");
        return;
    }
    struct cave cave = {*board, KIT_NEW_ZEROED(run, uint32_t, board->size),
                        KIT_NEW(run, uint32_t, board->size), false};
    int64_t *sizes = KIT_NEW(run, int64_t, lows->count);
    size_t covered = kit_count_byte(run, RIDGE);
    for (size_t i = 0; i < lows->count; i++) {
        sizes[i] = fill(&cave, lows->items[i]);
        covered += (size_t)sizes[i];
    }
    KIT_SORT(run, sizes, lows->count);
    const int64_t *top = sizes + lows->count - LARGEST;
    if (cave.shared)
        kit_report_no_answer(run, 2, "some place drains to two low points");
    else if (covered < board->width * board->height)
        kit_report_no_answer(run, 2, "some place drains to a flat hollow, which is no low point");
    else
        kit_answer_checked_int(run, 2, kit_checked_multiply(top[0] * top[1], top[2]));
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "0-9", "a digit");
    struct kit_padded_grid board = kit_pad_grid(run, &grid, OUTSIDE);
    cell_list lows = find_low_points(run, &board);
    kit_answer_int(run, 1, part1(&board, &lows));
    part2(run, &board, &lows);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {100, 100}, .max_width = {100, 100},
     .char_counts = {{"0", {10}}, {"9", {1500}}}},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {3, 30}, .max_width = {5, 100},
     .char_counts = {{"9", {3}}}, .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2021, .day = 9, .parts = 2, .title = "Smoke Basin")
