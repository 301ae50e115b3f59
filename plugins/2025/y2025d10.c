/*
 * 2025 day 10, Factory.
 *
 * Part 1 is linear modulo 2. Elimination finds one set of buttons that works, and the sets that
 * change no light. Every other way adds some of those.
 *
 * Part 2 is an integer program. The dual simplex method finds the fewest presses if fractions of a
 * press were allowed. If a button then has a fraction, it is fixed at the whole numbers above it
 * and below it in turn, and the rest is solved again. The fewest fractional presses are a convex
 * function of the fixed number, so each direction ends as soon as they cannot beat the best whole
 * solution. Fractions are exact: all have one denominator, by Bareiss's rule.
 */
#include "kit/alphabet.h"
#include "kit/graph.h"
#include "kit/int128.h"
#include "kit/ints.h"
#include "kit/kit.h"

#include <stdckdint.h>

enum { MAX_SIZE = 2000 /* lights and buttons together */, MAX_JOLTAGE = 1'000'000'000 };

/* A step works on one number. Memory is priced too, which bounds it. */
enum { MAX_STEPS = 200'000'000, STEPS_TO_KEEP = 8 /* a number */ };
constexpr int64_t NO_WAY = INT64_MAX;

struct machine {
    const char *line;
    struct kit_span lights;
    size_t buttons;
    kit_edge_list wires; /* from a button to a light */
    kit_int_list joltages;
};

/* Memory that serves one machine after another. */
struct room {
    void *words;
    size_t count;
};

/* One part's work on all machines. */
struct search {
    const struct kit_run *run;
    int64_t best; /* for the machine in hand */
    int64_t total;
    size_t steps;
    bool overflowed;
    bool failed; /* and the reason has been given */
};

static void parse_button(struct kit_scanner *scan, struct machine *machine)
{
    uint64_t wired[MAX_SIZE / 64 + 1] = {0};
    do {
        const char *at = scan->cursor;
        uint32_t light = kit_parse_uint(scan, (uint32_t)machine->lights.length - 1);
        if (kit_test_bit(wired, light))
            kit_reject_input(scan->run, at, "the button lists this light twice");
        kit_set_bit(wired, light);
        KIT_PUSH(scan->run, &machine->wires, (struct kit_edge){(uint32_t)machine->buttons, light});
    } while (kit_accept_literal(scan, ","));
    kit_expect_literal(scan, ")");
}

static void parse_machine(struct kit_scanner *scan, struct machine *machine)
{
    machine->line = scan->cursor;
    machine->wires.count = machine->joltages.count = 0;
    kit_expect_literal(scan, "[");
    size_t lights = kit_measure_span(scan->cursor, ".#");
    if (lights == 0)
        kit_reject_character(scan->run, scan->cursor, ".#");
    machine->lights = (struct kit_span){scan->cursor, lights};
    scan->cursor += lights;
    kit_expect_literal(scan, "]");

    for (machine->buttons = 0;; machine->buttons++) {
        if (lights + machine->buttons > MAX_SIZE)
            kit_reject_input(scan->run, machine->line,
                             "this machine is beyond this solver's limit of %d lights and buttons",
                             MAX_SIZE);
        if (!kit_accept_literal(scan, " ("))
            break;
        parse_button(scan, machine);
    }
    kit_expect_literal(scan, " {");
    for (size_t i = 0; i < lights; i++) {
        KIT_PUSH(scan->run, &machine->joltages, kit_parse_int(scan, 0, MAX_JOLTAGE));
        if (!kit_accept_literal(scan, i + 1 < lights ? "," : "}"))
            kit_reject_input(scan->run, scan->cursor, "expected one joltage for each of %zu lights",
                             lights);
    }
    kit_expect_literal(scan, "\n");
}

static bool is_spent(const struct search *search)
{
    return search->steps > MAX_STEPS || search->overflowed;
}

/* Room for so many words, whatever they held. */
static void *make_room(struct search *search, struct room *room, size_t count)
{
    if (count > room->count) {
        *room = (struct room){KIT_NEW(search->run, uint64_t, count), count};
        search->steps += STEPS_TO_KEEP * count;
    }
    search->steps += count;
    return room->words;
}

/* An effect is `size` words: a set of lights, and then the set of buttons that toggles them. */
struct effects {
    size_t light_words;
    size_t size;
    uint64_t *sum;  /* the one in hand */
    uint64_t *idle; /* those that change no light */
    size_t idle_count;
};

static void toggle(struct search *search, uint64_t *effect, const uint64_t *other, size_t size)
{
    for (size_t i = 0; i < size; i++)
        effect[i] ^= other[i];
    search->steps += size;
}

/* Each idle effect has a button that no other has, so adding `added` of them presses that many. */
static void add_idle(struct search *search, const struct effects *effects, size_t first,
                     int64_t added)
{
    int64_t presses = (int64_t)kit_count_bits(effects->sum, effects->size);
    search->best = KIT_MIN(search->best, presses);
    for (size_t i = first; i < effects->idle_count && added + 1 < search->best && !is_spent(search);
         i++) {
        toggle(search, effects->sum, effects->idle + i * effects->size, effects->size);
        add_idle(search, effects, i + 1, added + 1);
        toggle(search, effects->sum, effects->idle + i * effects->size, effects->size);
    }
}

/*
 * The basis has for each light an effect in which that is the lowest, or zeros. Turns lights off
 * with those, and returns the place in the basis of the first for which there is none, or nullptr.
 */
static uint64_t *reduce(struct search *search, const struct effects *effects, uint64_t *basis,
                        uint64_t *effect)
{
    for (size_t word = 0; word < effects->light_words; word++) {
        while (effect[word]) {
            uint64_t *known =
                basis + (64 * word + kit_find_lowest_bit(effect[word])) * effects->size;
            if (!known[word])
                return known;
            toggle(search, effect, known, effects->size);
        }
    }
    return nullptr;
}

static void part1(struct search *search, const struct machine *machine, struct room *room)
{
    size_t light_words = kit_get_word_count(machine->lights.length);
    size_t size = light_words + kit_get_word_count(machine->buttons);
    size_t words = (1 + machine->buttons + machine->lights.length) * size;
    uint64_t *sum = memset(make_room(search, room, words), 0, words * sizeof *sum);
    struct effects effects = {light_words, size, sum, .idle = sum + size};
    uint64_t *basis = effects.idle + machine->buttons * size;
    for (size_t i = 0; i < machine->wires.count; i++)
        kit_set_bit(effects.idle + machine->wires.items[i].from * size, machine->wires.items[i].to);

    for (size_t button = 0; button < machine->buttons; button++) {
        uint64_t *effect = effects.idle + button * size;
        kit_set_bit(effect + light_words, button);
        uint64_t *place = reduce(search, &effects, basis, effect);
        memmove(place ? place : effects.idle + effects.idle_count++ * size, effect,
                size * sizeof *effect);
    }
    for (size_t light = 0; light < machine->lights.length; light++)
        if (machine->lights.start[light] == '#')
            kit_set_bit(sum, light);
    if (!reduce(search, &effects, basis, sum))
        add_idle(search, &effects, 0, 0);
}

/*
 * Each row gives one variable as (cell 0 + the sum of each other cell times its column's variable)
 * / denominator. The columns' variables are 0 for now, and may grow. Row 0 is the total of presses,
 * and none of its cells is negative. The other rows' variables must end up 0 or more.
 */
struct tableau {
    size_t rows;
    size_t columns;
    size_t stride; /* the number of columns at first */
    int64_t denominator;
    int64_t *cells;
    int64_t *row_buttons; /* whose presses each variable counts */
    int64_t *column_buttons;
    struct room room;
};

static void lay_out(struct search *search, struct tableau *tableau, size_t rows, size_t columns)
{
    tableau->rows = rows;
    tableau->columns = tableau->stride = columns;
    tableau->cells = make_room(search, &tableau->room, rows * columns + rows + columns);
    tableau->row_buttons = tableau->cells + rows * columns;
    tableau->column_buttons = tableau->row_buttons + rows;
}

static int64_t *row_of(const struct tableau *tableau, size_t row)
{
    return tableau->cells + row * tableau->stride;
}

/* Returns a * b + c * d. */
static inline int64_t combine(struct search *search, int64_t a, int64_t b, int64_t c, int64_t d)
{
    int64_t left;
    int64_t right;
    int64_t sum;
    if (KIT_UNLIKELY(ckd_mul(&left, a, b) || ckd_mul(&right, c, d) || ckd_add(&sum, left, right) ||
                     sum == INT64_MIN)) {
        search->overflowed = true;
        return 0;
    }
    return sum;
}

/* The column that moves a row's variable up (1) or down (-1) most cheaply, or 0 if none does. */
static size_t cheapest_column(struct search *search, const struct tableau *tableau, size_t row,
                              int64_t direction)
{
    const int64_t *costs = row_of(tableau, 0);
    const int64_t *gains = row_of(tableau, row);
    size_t best = 0;
    for (size_t column = 1; column < tableau->columns; column++) {
        if (gains[column] * direction <= 0)
            continue;
        int64_t extra = combine(search, costs[column], gains[best], -costs[best], gains[column]);
        if (best == 0 || extra * direction < 0 ||
            (extra == 0 && tableau->column_buttons[column] < tableau->column_buttons[best]))
            best = column;
    }
    return best;
}

/* Lets a row's variable and a column's change places. Every division is exact. */
static void pivot(struct search *search, struct tableau *tableau, size_t row, size_t column)
{
    size_t columns = tableau->columns;
    int64_t *solved = row_of(tableau, row);
    int64_t sign = solved[column] > 0 ? 1 : -1;
    int64_t before = tableau->denominator;
    int64_t after = solved[column] * sign;
    for (size_t j = 0; j < columns; j++)
        solved[j] *= -sign;
    for (size_t i = 0; i < tableau->rows; i++) {
        int64_t *cells = row_of(tableau, i);
        int64_t factor = cells[column];
        if (i == row || (factor == 0 && after == before))
            continue;
        for (size_t j = 0; j < columns; j++) {
            int64_t cell = combine(search, cells[j], after, factor, solved[j]);
            cells[j] = before == 1 ? cell : cell / before;
        }
        cells[column] = factor * sign;
    }
    solved[column] = before * sign;
    tableau->denominator = after;

    int64_t button = tableau->row_buttons[row];
    tableau->row_buttons[row] = tableau->column_buttons[column];
    tableau->column_buttons[column] = button;
    search->steps += tableau->rows * columns;
}

/* Makes a row's variable 0 for good, by moving it to a column and dropping that, if it can be 0. */
static bool fix(struct search *search, struct tableau *tableau, size_t row)
{
    int64_t value = row_of(tableau, row)[0];
    size_t column = cheapest_column(search, tableau, row, value > 0 ? -1 : 1);
    if (column == 0 && value == 0)
        column = cheapest_column(search, tableau, row, -1);
    if (column == 0)
        return value == 0;
    pivot(search, tableau, row, column);
    size_t last = --tableau->columns;
    tableau->column_buttons[column] = tableau->column_buttons[last];
    for (size_t i = 0; i < tableau->rows; i++)
        row_of(tableau, i)[column] = row_of(tableau, i)[last];
    return true;
}

/*
 * Pivots until no variable is negative. The total only grows, so this returns false once it cannot
 * beat the best. Choosing the lowest button, here and among columns, rules out cycles.
 */
static bool relax(struct search *search, struct tableau *tableau)
{
    while (!is_spent(search) &&
           row_of(tableau, 0)[0] <= (kit_int128)(search->best - 1) * tableau->denominator) {
        size_t row = 0;
        for (size_t i = 1; i < tableau->rows; i++)
            if (row_of(tableau, i)[0] < 0 &&
                (row == 0 || tableau->row_buttons[i] < tableau->row_buttons[row]))
                row = i;
        if (row == 0)
            return true;
        size_t column = cheapest_column(search, tableau, row, 1);
        if (column == 0)
            break;
        pivot(search, tableau, row, column);
    }
    return false;
}

static void copy(struct search *search, struct tableau *to, const struct tableau *from)
{
    lay_out(search, to, from->rows, from->columns);
    to->denominator = from->denominator;
    memcpy(to->row_buttons, from->row_buttons, from->rows * sizeof(int64_t));
    memcpy(to->column_buttons, from->column_buttons, from->columns * sizeof(int64_t));
    for (size_t i = 0; i < from->rows; i++)
        memcpy(row_of(to, i), row_of(from, i), from->columns * sizeof(int64_t));
}

/* Searches from a relaxed tableau. Each level has a column fewer, and uses the next tableau. */
static void branch(struct search *search, struct tableau *tableau)
{
    int64_t denominator = tableau->denominator;
    size_t row = 1;
    while (row < tableau->rows && row_of(tableau, row)[0] % denominator == 0)
        row++;
    if (row == tableau->rows) {
        search->best = row_of(tableau, 0)[0] / denominator;
        return;
    }
    int64_t below = row_of(tableau, row)[0] / denominator;
    int64_t next[2] = {below, below + 1};
    struct tableau *child = tableau + 1;
    for (size_t side = 0; next[0] >= 0 || next[1] >= 0; side ^= 1) {
        if (next[side] < 0)
            continue;
        copy(search, child, tableau);
        row_of(child, row)[0] =
            combine(search, row_of(tableau, row)[0], 1, -next[side], denominator);
        if (fix(search, child, row) && relax(search, child)) {
            branch(search, child);
            next[side] += side ? 1 : -1;
        } else {
            next[side] = -1;
        }
    }
}

/* At first the columns are the buttons, and a row is how far a counter is above its joltage. */
static void part2(struct search *search, const struct machine *machine, struct tableau *tableau)
{
    lay_out(search, tableau, machine->lights.length + 1, machine->buttons + 1);
    memset(tableau->cells, 0, tableau->rows * tableau->columns * sizeof(int64_t));
    tableau->denominator = 1;
    for (size_t column = 1; column < tableau->columns; column++) {
        row_of(tableau, 0)[column] = 1;
        tableau->column_buttons[column] = (int64_t)column;
    }
    for (size_t row = 1; row < tableau->rows; row++) {
        row_of(tableau, row)[0] = -machine->joltages.items[row - 1];
        tableau->row_buttons[row] = 0;
    }
    for (size_t i = 0; i < machine->wires.count; i++)
        row_of(tableau, machine->wires.items[i].to + 1)[machine->wires.items[i].from + 1] = 1;
    for (size_t row = 1; row < tableau->rows; row++)
        if (is_spent(search) || !fix(search, tableau, row))
            return;
    if (relax(search, tableau))
        branch(search, tableau);
}

/* Adds a machine's presses to the total, or says why the part has no answer. */
static void tally(int part, struct search *search, const char *line)
{
    const struct kit_run *run = search->run;
    search->failed = is_spent(search) || search->best == NO_WAY;
    if (search->overflowed)
        kit_report_no_answer(run, part,
                             "line %zu needs numbers beyond this solver's limit of 64 bits",
                             kit_get_line_number(run, line));
    else if (search->steps > MAX_STEPS)
        kit_report_no_answer(run, part,
                             "on line %zu the search is beyond this solver's limit of %d steps",
                             kit_get_line_number(run, line), MAX_STEPS);
    else if (search->best == NO_WAY)
        kit_report_no_answer(run, part, "no presses give the %s on line %zu",
                             part == 1 ? "lights" : "joltages", kit_get_line_number(run, line));
    else
        search->total += search->best;
    search->best = NO_WAY;
}

static void solve(struct kit_run *run)
{
    struct tableau *tableaus = KIT_NEW_ZEROED(run, struct tableau, MAX_SIZE + 1);
    struct room effects = {0};
    struct machine machine = {0};
    struct search lights = {run, .best = NO_WAY};
    struct search joltages = {run, .best = NO_WAY};
    for (struct kit_scanner scan = kit_create_scanner(run); kit_has_input(&scan);) {
        parse_machine(&scan, &machine);
        if (!lights.failed) {
            part1(&lights, &machine, &effects);
            tally(1, &lights, machine.line);
        }
        if (!joltages.failed) {
            part2(&joltages, &machine, tableaus);
            tally(2, &joltages, machine.line);
        }
    }
    if (!lights.failed)
        kit_answer_int(run, 1, lights.total);
    if (!joltages.failed)
        kit_answer_int(run, 2, joltages.total);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "[%[.#]] %[0-9,() ]{%[0-9,]}"},
};

KIT_PUZZLE(.year = 2025, .day = 10, .parts = 2, .title = "Factory")
