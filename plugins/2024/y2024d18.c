/*
 * 2024 day 18, RAM Run.
 *
 * Part 1 is a breadth-first search. Part 2 lets all bytes fall and then takes them back, the last
 * first. What can be reached from the start only grows, so one flood that goes on after each byte
 * is enough. The byte that lets it reach the exit is the one that cut the exit off.
 */
#include "kit/kit.h"
#include "kit/padded_grid.h"

#include <inttypes.h>

enum { DEFAULT_SIZE = 71, DEFAULT_BYTES = 1024, MAX_SIZE = 5000 };
enum { SAFE = '.', CORRUPT = '#', REACHED = 'O' };

static const struct adventd_param params[] = {
    KIT_PARAM("size", DEFAULT_SIZE, 1, MAX_SIZE, "cells on each side of the memory space"),
    KIT_PARAM("bytes", DEFAULT_BYTES, 0, INT64_MAX, "how many have fallen in part 1"),
};

struct memory {
    struct kit_padded_grid board;
    size_t start;
    size_t exit;
    uint32_t *falls; /* by byte its cell, or the border's cell 0 if an earlier byte fell there */
    size_t count;
};

/* All bytes have fallen on the board. */
static struct memory parse(struct kit_run *run)
{
    int64_t size = kit_get_param(run, "size");
    struct kit_padded_grid board =
        kit_create_padded_grid(run, (size_t)size, (size_t)size, SAFE, CORRUPT);
    size_t count = kit_count_byte(run, '\n');
    uint32_t *falls = KIT_NEW(run, uint32_t, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++) {
        const char *line = scan.cursor;
        struct kit_point point = kit_parse_point(&scan, ",", 0, INT64_MAX);
        kit_expect_literal(&scan, "\n");
        if (point.x >= size || point.y >= size)
            kit_reject_input(run, line, "this byte falls outside the memory space of size=%" PRId64,
                             size);
        size_t cell = kit_get_cell_index(&board, (size_t)point.x, (size_t)point.y);
        falls[i] = board.cells[cell] == SAFE ? (uint32_t)cell : 0;
        board.cells[cell] = CORRUPT;
    }
    return (struct memory){board, kit_get_cell_index(&board, 0, 0),
                           kit_get_cell_index(&board, board.width - 1, board.height - 1), falls,
                           count};
}

static void part1(const struct kit_run *run, const struct memory *memory)
{
    size_t bytes = (size_t)kit_get_param(run, "bytes");
    if (memory->count < bytes) {
        kit_report_no_answer(run, 1, "the list has fewer than %zu bytes; %s", bytes,
                             KIT_EXAMPLE_ADVICE("2024/18", "--param size=7 --param bytes=12"));
        return;
    }
    struct kit_padded_grid board =
        kit_create_padded_grid(run, memory->board.width, memory->board.height, SAFE, CORRUPT);
    for (size_t i = 0; i < bytes; i++)
        board.cells[memory->falls[i]] = CORRUPT;
    uint32_t steps = kit_compute_distances(run, &board, memory->start, CORRUPT)[memory->exit];
    if (board.cells[memory->start] == CORRUPT || steps == KIT_UNREACHABLE)
        kit_report_no_answer(run, 1, "the exit is cut off once %zu bytes have fallen", bytes);
    else
        kit_answer_int(run, 1, steps);
}

/* Whether a cell is the start or lies beside one that has been reached. */
static bool is_in_reach(const struct memory *memory, size_t cell)
{
    bool beside = false;
    for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++)
        beside |=
            memory->board.cells[cell + kit_get_cell_offset(&memory->board, kit_get_step(way))] ==
            REACHED;
    return beside || cell == memory->start;
}

/* Spreads from a safe cell if that is in reach. The stack has room for every cell. */
static void flood(const struct memory *memory, size_t from, uint32_t *stack)
{
    char *cells = memory->board.cells;
    if (cells[from] != SAFE || !is_in_reach(memory, from))
        return;
    size_t count = 0;
    stack[count++] = (uint32_t)from;
    cells[from] = REACHED;
    while (count > 0) {
        size_t cell = stack[--count];
        for (enum kit_direction way = 0; way < KIT_DIRECTION_COUNT; way++) {
            size_t next = cell + kit_get_cell_offset(&memory->board, kit_get_step(way));
            if (cells[next] == SAFE) {
                cells[next] = REACHED;
                stack[count++] = (uint32_t)next;
            }
        }
    }
}

static void part2(const struct kit_run *run, const struct memory *memory)
{
    char *cells = memory->board.cells;
    uint32_t *stack = KIT_NEW(run, uint32_t, memory->board.size);
    flood(memory, memory->start, stack);
    if (cells[memory->exit] == REACHED) {
        kit_report_no_answer(run, 2, "the exit can still be reached when all bytes have fallen");
        return;
    }
    size_t fallen = memory->count;
    while (cells[memory->exit] != REACHED) {
        size_t cell = memory->falls[--fallen];
        if (cell != 0) {
            cells[cell] = SAFE;
            flood(memory, cell, stack);
        }
    }
    struct kit_point byte = kit_get_cell_point(&memory->board, memory->falls[fallen]);
    kit_answer_printf(run, 2, "%" PRId64 ",%" PRId64, byte.x, byte.y);
}

static void solve(struct kit_run *run)
{
    struct memory memory = parse(run);
    part1(run, &memory);
    part2(run, &memory);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "%d,%d", .forbidden_chars = "-", .height = {2500, 5000},
     .max_width = {5, 5}},
    {ADVENTD_POSSIBLY, .lines = "%d,%d", .forbidden_chars = "-", .height = {2}, .max_width = {3, 5},
     .layout = KIT_NO_BLANK_LINES},
};

KIT_PUZZLE(.year = 2024, .day = 18, .parts = 2, .title = "RAM Run", KIT_PARAMS(params))
