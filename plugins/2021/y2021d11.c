/*
 * 2021 day 11, Dumbo Octopus.
 *
 * An octopus joins a queue at the moment its energy passes 9, which happens at most once a step.
 * Many grids never flash together, which a state that comes again proves.
 */
#include "kit/cycle.h"
#include "kit/kit.h"
#include "kit/padded_grid.h"

enum { STEPS1 = 100, MAX_OCTOPUSES = 1 << 20, MAX_UPDATES = 1 << 28 };
enum { FLASH = '9' + 1, BORDER = 'a' /* so far above that no octopus gets there */ };

struct cavern {
    struct kit_padded_grid board;
    uint32_t *queue;
};

static struct cavern new_cavern(const struct kit_run *run, const struct kit_grid *grid)
{
    struct kit_padded_grid board = kit_pad_grid(run, grid, BORDER);
    return (struct cavern){board, KIT_NEW(run, uint32_t, board.size)};
}

/* Returns the number of flashes. */
static size_t step(struct cavern cavern)
{
    char *cells = cavern.board.cells;
    size_t down = kit_get_cell_offset(&cavern.board, kit_get_step(KIT_DOWN));
    const size_t around[] = {-down - 1, -down, 1 - down, SIZE_MAX, 1, down - 1, down, down + 1};
    size_t flashes = 0;
    for (size_t at = 0; at < cavern.board.size; at++) {
        cells[at] = (char)KIT_MIN(cells[at] + 1, BORDER);
        cavern.queue[flashes] = (uint32_t)at;
        flashes += cells[at] == FLASH;
    }
    for (size_t i = 0; i < flashes; i++) {
        size_t at = cavern.queue[i];
#pragma GCC unroll 8
        for (size_t way = 0; way < KIT_LENGTH(around); way++)
            if (++cells[at + around[way]] == FLASH)
                cavern.queue[flashes++] = (uint32_t)(at + around[way]);
    }
    for (size_t i = 0; i < flashes; i++)
        cells[cavern.queue[i]] = '0';
    return flashes;
}

static int64_t part1(struct cavern cavern)
{
    size_t flashes = 0;
    for (int i = 0; i < STEPS1; i++)
        flashes += step(cavern);
    return (int64_t)flashes;
}

static void part2(const struct kit_run *run, struct cavern cavern)
{
    const struct kit_padded_grid *board = &cavern.board;
    struct kit_cycle_detector watch = kit_create_cycle_detector(run, board->cells, board->size);
    size_t limit = MAX_UPDATES / (board->width * board->height);
    for (size_t steps = 1; steps <= limit; steps++) {
        if (step(cavern) == board->width * board->height) {
            kit_answer_int(run, 2, (int64_t)steps);
            return;
        }
        if (kit_detect_cycle(&watch, board->cells)) {
            kit_report_no_answer(run, 2,
                                 "the octopuses fall into a cycle and never all flash at once");
            return;
        }
    }
    kit_report_no_answer(
        run, 2, "they do not all flash within this solver's limit of %zu steps for this grid",
        limit);
}

static void solve(struct kit_run *run)
{
    struct kit_grid grid = kit_parse_single_grid(run, "0-9", "a digit");
    if (grid.width * grid.height > MAX_OCTOPUSES)
        kit_reject_input(run, nullptr, "the grid is beyond this solver's limit of %d octopuses",
                         MAX_OCTOPUSES);
    kit_answer_int(run, 1, part1(new_cavern(run, &grid)));
    part2(run, new_cavern(run, &grid));
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%[0-9]", .height = {10, 10}, .max_width = {10, 10},
     .alphabet_size = {6, 9}, .forbidden_chars = "9"},
    {ADVENTD_POSSIBLY, .lines = "%[0-9]", .height = {5, 12}, .max_width = {5, 12},
     .layout = KIT_RECTANGLE},
};

KIT_PUZZLE(.year = 2021, .day = 11, .parts = 2, .title = "Dumbo Octopus")
