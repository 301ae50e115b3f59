/*
 * 2022 day 5, Supply Stacks.
 *
 * No crate is moved. The crates that end on top are marked, and the marks are followed back through
 * the moves to their places in the drawing. A move thus costs only as much as it carries marks.
 *
 * Pasting often loses the indent of line 1, which puts its crates on the wrong stacks. That shows
 * if the rows are padded to one width, or if the crates are missed where they belong.
 */
#include "kit/grid.h"
#include "kit/kit.h"

#include <inttypes.h>

enum { COLUMN = 4, MAX_STACKS = ADVENTD_MAX_ANSWER, MAX_CARRIED = 500'000'000 };

/* Stacks count from 0. Level 0 of a stack is just above its top crate in the drawing. */
struct move {
    const char *line;
    int64_t count;
    size_t from, to;
    int64_t from_level, to_level; /* of the lowest crate that is moved */
};

struct stack {
    int64_t height; /* in the drawing; until line 1 is placed, without that line */
    int64_t gain;   /* by the moves */
    int64_t needed; /* the least height at the start that allows the moves */
};

struct ship {
    struct kit_grid drawing; /* without the numbers under it */
    size_t top_columns;      /* on line 1 */
    size_t lost_columns;     /* before those */
    KIT_ARRAY(struct stack) stacks;
    KIT_ARRAY(struct move) moves;
};

struct mark {
    size_t stack;
    int64_t level;
    struct mark *below;
};

static void check_row(struct kit_scanner *scan)
{
    do {
        while (kit_accept_literal(scan, "    "))
            continue;
        kit_expect_literal(scan, "[");
        if (strchr(" []\n", *scan->cursor))
            kit_reject_unexpected(scan->run, scan->cursor, "the character that names a crate");
        scan->cursor++;
        kit_expect_literal(scan, "]");
    } while (kit_accept_literal(scan, " "));
    kit_expect_literal(scan, "\n");
}

static void parse_drawing(struct kit_scanner *scan, struct ship *ship)
{
    struct kit_scanner again = *scan;
    while (scan->cursor[strspn(scan->cursor, " ")] == '[')
        check_row(scan);
    if (scan->cursor == again.cursor)
        kit_reject_unexpected(scan->run, scan->cursor, "the drawing of the crates");
    do {
        const char *label = scan->cursor += strspn(scan->cursor, " ");
        if (ship->stacks.count == MAX_STACKS)
            kit_reject_input(scan->run, label, "the limit of an answer is %d stacks", MAX_STACKS);
        KIT_PUSH(scan->run, &ship->stacks, (struct stack){0});
        if (kit_parse_uint(scan, UINT32_MAX) != ship->stacks.count)
            kit_reject_input(scan->run, label, "expected the number of stack %zu",
                             ship->stacks.count);
    } while (!kit_accept_literal(scan, "\n"));
    if (kit_has_input(scan))
        kit_expect_literal(scan, "\n");
    ship->top_columns = (strcspn(again.cursor, "\n") + 1) / COLUMN;
    ship->drawing = kit_parse_ragged_grid(&again, " -~", "an ASCII character");
    ship->drawing.height--;
}

static void parse_moves(struct kit_scanner *scan, struct ship *ship)
{
    int64_t stacks = (int64_t)ship->stacks.count;
    for (int64_t carried = 0; kit_has_input(scan);) {
        struct move move = {.line = scan->cursor};
        kit_expect_literal(scan, "move ");
        move.count = kit_parse_uint(scan, UINT32_MAX);
        kit_expect_literal(scan, " from ");
        move.from = (size_t)kit_parse_int(scan, 1, stacks) - 1;
        kit_expect_literal(scan, " to ");
        move.to = (size_t)kit_parse_int(scan, 1, stacks) - 1;
        kit_expect_literal(scan, "\n");
        if ((carried += KIT_MIN(move.count, stacks)) > MAX_CARRIED)
            kit_reject_input(
                scan->run, move.line,
                "this solver's limit is %d crates moved, of which a move counts at most as "
                "many as there are stacks",
                MAX_CARRIED);

        struct stack *from = &ship->stacks.items[move.from];
        move.from_level = from->gain -= move.count;
        from->needed = KIT_MAX(from->needed, -from->gain);
        move.to_level = ship->stacks.items[move.to].gain;
        ship->stacks.items[move.to].gain += move.count;
        KIT_PUSH(scan->run, &ship->moves, move);
    }
}

/* A space where there is none. Left of line 1's crates, x wraps round to a large number. */
static char crate_at(const struct ship *ship, size_t stack, size_t row)
{
    size_t x = (stack - (row == 0 ? ship->lost_columns : 0)) * COLUMN + 1;
    return x < ship->drawing.width ? kit_get_row(&ship->drawing, row)[x] : (char)' ';
}

/* Where a stack's column is in the text. */
static const char *place_of(struct kit_run *run, size_t stack, size_t row)
{
    struct kit_scanner scan = kit_create_scanner(run);
    while (row-- > 0)
        kit_read_line(&scan);
    struct kit_span line = kit_read_line(&scan);
    return line.start + KIT_MIN(stack * COLUMN, line.length);
}

static void stack_row(struct kit_run *run, struct ship *ship, size_t row)
{
    for (size_t i = 0; i * COLUMN < ship->drawing.width + ship->lost_columns * COLUMN; i++) {
        if (crate_at(ship, i, row) == ' ')
            continue;
        if (i >= ship->stacks.count)
            kit_reject_input(run, place_of(run, i, row),
                             "this row goes on past the last numbered stack");
        if (++ship->stacks.items[i].height != (int64_t)(ship->drawing.height - row))
            kit_reject_input(run, place_of(run, i, row + 1),
                             "stack %zu has a gap here, under a crate", i + 1);
    }
}

/* How many columns line 1 lacks, or SIZE_MAX unless the other lines are padded to full width. */
static size_t columns_short(const struct kit_run *run, const struct ship *ship)
{
    const char *line = run->raw_text;
    size_t first = strcspn(line, "\n") + 1;
    size_t full = ship->stacks.count * COLUMN;
    bool padded = false;
    line += first;
    for (size_t row = 0; row < ship->drawing.height; row++, line += full) {
        if (strcspn(line, "\n") + 1 != full)
            return SIZE_MAX;
        padded |= line[full - 2] == ' ';
    }
    return padded && first <= full && first % COLUMN == 0 ? (full - first) / COLUMN : SIZE_MAX;
}

/* Whether line 1, so far to the right, rests on crates and gives the moves all that they miss. */
static bool fits(const struct ship *ship, size_t indent, int64_t missing)
{
    if (indent > ship->stacks.count || indent + ship->top_columns > ship->stacks.count)
        return false;
    for (size_t i = 0; i < ship->top_columns; i++) {
        const struct stack *stack = &ship->stacks.items[indent + i];
        if (crate_at(ship, i, 0) == ' ')
            continue;
        if (stack->height + 1 != (int64_t)ship->drawing.height)
            return false;
        missing -= stack->needed > stack->height;
    }
    return missing <= 0;
}

static size_t find_lost_columns(struct kit_run *run, const struct ship *ship)
{
    if (*run->text == ' ')
        return 0;
    size_t lost = columns_short(run, ship);
    if (lost == 0 || fits(ship, lost, 0))
        return lost;

    int64_t missing = 0;
    for (size_t i = 0; i < ship->stacks.count; i++)
        missing += KIT_MAX(ship->stacks.items[i].needed - ship->stacks.items[i].height, 0);
    if (fits(ship, 0, missing))
        return 0;
    lost = 0;
    for (size_t indent = 1; indent < ship->stacks.count; indent++) {
        if (!fits(ship, indent, missing))
            continue;
        if (lost > 0)
            kit_reject_input(run, run->text,
                             "this line has lost its indent, and more than one would fit");
        lost = indent;
    }
    return lost;
}

static void stack_crates(struct kit_run *run, struct ship *ship)
{
    for (size_t row = ship->drawing.height - 1; row > 0; row--)
        stack_row(run, ship, row);
    ship->lost_columns = find_lost_columns(run, ship);
    stack_row(run, ship, 0);
    for (size_t i = 0; i < ship->moves.count; i++) {
        const struct move *move = &ship->moves.items[i];
        int64_t left = ship->stacks.items[move->from].height + move->from_level;
        if (left < 0)
            kit_reject_input(run, move->line,
                             "this moves %" PRId64 " from stack %zu, which holds only %" PRId64
                             " by then",
                             move->count, move->from + 1, left + move->count);
    }
    if (ship->lost_columns > 0)
        kit_add_note(run, "line 1 has lost its indent, so it is read with %zu spaces before it",
                     ship->lost_columns * COLUMN);
}

/* `tops` has each stack's list of marks, from the top down. */
static void undo(struct mark **tops, const struct move *move, bool one_by_one)
{
    struct mark **link = &tops[move->from];
    while (tops[move->to] && tops[move->to]->level >= move->to_level) {
        struct mark *mark = tops[move->to];
        tops[move->to] = mark->below;
        int64_t offset = mark->level - move->to_level;
        if (one_by_one)
            offset = move->count - 1 - offset;
        *mark = (struct mark){move->from, move->from_level + offset, *link};
        *link = mark;
        if (!one_by_one)
            link = &mark->below;
    }
}

/* Returns the number of stacks that end with a crate. */
static size_t read_tops(const struct kit_run *run, int part, const struct ship *ship)
{
    const struct stack *stacks = ship->stacks.items;
    struct mark *marks = KIT_NEW(run, struct mark, ship->stacks.count);
    struct mark **tops = KIT_NEW_ZEROED(run, struct mark *, ship->stacks.count);
    size_t count = 0;
    for (size_t i = 0; i < ship->stacks.count; i++) {
        if (stacks[i].height + stacks[i].gain > 0) {
            marks[count] = (struct mark){i, stacks[i].gain - 1, nullptr};
            tops[i] = &marks[count++];
        }
    }
    for (size_t i = ship->moves.count; i-- > 0;)
        if (ship->moves.items[i].from != ship->moves.items[i].to)
            undo(tops, &ship->moves.items[i], part == 1);

    char *crates = KIT_NEW(run, char, count);
    for (size_t i = 0; i < count; i++) {
        size_t under = (size_t)(stacks[marks[i].stack].height + marks[i].level);
        crates[i] = crate_at(ship, marks[i].stack, ship->drawing.height - 1 - under);
    }
    kit_answer_text(run, part, crates, count);
    return count;
}

static void solve(struct kit_run *run)
{
    struct ship ship = {0};
    struct kit_scanner scan = kit_create_scanner(run);
    parse_drawing(&scan, &ship);
    parse_moves(&scan, &ship);
    stack_crates(run, &ship);
    read_tops(run, 1, &ship);
    size_t empty = ship.stacks.count - read_tops(run, 2, &ship);
    if (empty > 0)
        kit_add_note(run, "the answers leave out the stacks that end empty, %zu of %zu", empty,
                     ship.stacks.count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .prefix = "[%[A-Z]]"},
    {ADVENTD_CERTAINLY, .prefix = "%[ ][%[A-Z]]"},
    {ADVENTD_CERTAINLY, .lines = "move %d from %d to %d"},
};

KIT_PUZZLE(.year = 2022, .day = 5, .parts = 2, .title = "Supply Stacks")
