/*
 * 2015 day 6, Probably a Fire Hazard.
 *
 * The rectangles' edges cut the grid into blocks whose lights all fare alike, so one cell stands
 * for each block. A cell holds both parts: whether it is lit in its lowest bit, and its brightness
 * above that. The cells are worked in upright strips, narrow enough to stay in the nearest cache,
 * and an instruction does the same to each of its rows in a strip.
 */
#include "kit/kit.h"
#include "kit/point.h"

enum { SIDE = 1000, STRIP = 16, LIT = 1, BRIGHTER = 2 };

/* An instruction takes at least STRIP steps, so this also keeps a cell within 32 bits. */
enum { MAX_STEPS = 2'000'000'000 };

/* A cell loses the bits of `clear`, has those of `flip` flipped, and gains `gain` down to 0. */
struct action {
    int32_t clear;
    int32_t flip;
    int32_t gain;
};

/* The end does not count. */
struct range {
    uint32_t start;
    uint32_t end;
};

struct instruction {
    struct action action;
    struct range columns;
    struct range rows;
};

static struct action parse_action(struct kit_scanner *scan)
{
    if (kit_accept_literal(scan, "turn on "))
        return (struct action){LIT, LIT, BRIGHTER};
    if (kit_accept_literal(scan, "turn off "))
        return (struct action){LIT, 0, -BRIGHTER};
    if (kit_accept_literal(scan, "toggle "))
        return (struct action){0, LIT, 2 * BRIGHTER};
    kit_reject_input(scan->run, scan->cursor, "expected turn on, turn off or toggle, and a space");
}

static struct range between(int64_t a, int64_t b)
{
    return (struct range){(uint32_t)KIT_MIN(a, b), (uint32_t)KIT_MAX(a, b) + 1};
}

static struct instruction parse_instruction(struct kit_scanner *scan)
{
    struct action action = parse_action(scan);
    struct kit_point a = kit_parse_point(scan, ",", 0, SIDE - 1);
    kit_expect_literal(scan, " through ");
    struct kit_point b = kit_parse_point(scan, ",", 0, SIDE - 1);
    kit_expect_literal(scan, "\n");
    return (struct instruction){action, between(a.x, b.x), between(a.y, b.y)};
}

/* The blocks along one side of the grid. */
struct axis {
    bool cut_before[SIDE + 1];
    uint32_t block_of[SIDE + 1];
    uint32_t sizes[SIDE + STRIP]; /* by block, and 0 after the last */
    uint32_t blocks;
};

struct plan {
    struct instruction *instructions;
    size_t count;
    struct axis across;
    struct axis down;
};

static void cut(struct axis *axis, struct range lights)
{
    axis->cut_before[lights.start] = axis->cut_before[lights.end] = true;
}

static void number_blocks(struct axis *axis)
{
    for (size_t light = 0; light < SIDE; light++) {
        axis->blocks += light == 0 || axis->cut_before[light];
        axis->block_of[light] = axis->blocks - 1;
        axis->sizes[axis->blocks - 1]++;
    }
    axis->block_of[SIDE] = axis->blocks;
}

static struct range in_blocks(const struct axis *axis, struct range lights)
{
    return (struct range){axis->block_of[lights.start], axis->block_of[lights.end]};
}

/* The plan's ranges count blocks. */
static const struct plan *parse(struct kit_run *run)
{
    struct plan *plan = KIT_NEW_ZEROED(run, struct plan, 1);
    plan->count = kit_count_byte(run, '\n');
    struct instruction *all = plan->instructions = KIT_NEW(run, struct instruction, plan->count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < plan->count; i++) {
        all[i] = parse_instruction(&scan);
        cut(&plan->across, all[i].columns);
        cut(&plan->down, all[i].rows);
    }
    number_blocks(&plan->across);
    number_blocks(&plan->down);
    for (size_t i = 0; i < plan->count; i++) {
        all[i].columns = in_blocks(&plan->across, all[i].columns);
        all[i].rows = in_blocks(&plan->down, all[i].rows);
    }
    return plan;
}

static uint64_t count_steps(const struct plan *plan)
{
    uint64_t steps = 0;
    for (const struct instruction *at = plan->instructions; at < plan->instructions + plan->count;
         at++) {
        uint64_t strips = (at->columns.end - 1) / STRIP - at->columns.start / STRIP + 1;
        steps += strips * STRIP * (at->rows.end - at->rows.start);
    }
    return steps;
}

typedef int32_t row[STRIP];

/* In the strip that starts at column `left`. Columns outside the rectangle get an idle action. */
static void follow(const struct instruction *instruction, uint32_t left, row *cells)
{
    int32_t clear[STRIP];
    int32_t flip[STRIP];
    int32_t gain[STRIP];
    struct range columns = instruction->columns;
    for (uint32_t x = 0; x < STRIP; x++) {
        int32_t inside = -(left + x - columns.start < columns.end - columns.start);
        clear[x] = instruction->action.clear & inside;
        flip[x] = instruction->action.flip & inside;
        gain[x] = instruction->action.gain & inside;
    }
    struct range rows = instruction->rows;
    for (size_t y = rows.start; y < rows.end; y++) {
#pragma GCC unroll 4
        for (size_t x = 0; x < STRIP; x++) {
            int32_t cell = ((cells[y][x] & ~clear[x]) ^ flip[x]) + gain[x];
            cells[y][x] = KIT_MAX(cell, 0);
        }
    }
}

struct totals {
    uint64_t lit;
    uint64_t brightness;
};

static void add_strip(const struct plan *plan, uint32_t left, row *cells, struct totals *totals)
{
    uint32_t lit[STRIP] = {0};
    uint64_t brightness[STRIP] = {0};
    for (size_t y = 0; y < plan->down.blocks; y++) {
        for (size_t x = 0; x < STRIP; x++) {
            uint32_t cell = (uint32_t)cells[y][x];
            lit[x] += (cell & LIT) * plan->down.sizes[y];
            brightness[x] += (uint64_t)(cell / BRIGHTER) * plan->down.sizes[y];
        }
    }
    for (size_t x = 0; x < STRIP; x++) {
        uint64_t width = plan->across.sizes[left + x];
        totals->lit += lit[x] * width;
        totals->brightness += brightness[x] * width;
    }
}

static void solve(struct kit_run *run)
{
    const struct plan *plan = parse(run);
    if (count_steps(plan) > MAX_STEPS) {
        kit_report_no_answers(
            run, "the instructions take more than this solver's limit of %d steps", MAX_STEPS);
        return;
    }
    struct totals totals = {0};
    row *cells = KIT_NEW(run, row, plan->down.blocks);
    for (uint32_t left = 0; left < plan->across.blocks; left += STRIP) {
        memset(cells, 0, plan->down.blocks * sizeof *cells);
        for (const struct instruction *at = plan->instructions;
             at < plan->instructions + plan->count; at++)
            if (at->columns.start < left + STRIP && at->columns.end > left)
                follow(at, left, cells);
        add_strip(plan, left, cells, &totals);
    }
    kit_answer_int(run, 1, (int64_t)totals.lit);
    kit_answer_int(run, 2, (int64_t)totals.brightness);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "turn %w %d,%d through %d,%d\ntoggle %d,%d through %d,%d"},
};

KIT_PUZZLE(.year = 2015, .day = 6, .parts = 2, .title = "Probably a Fire Hazard")
