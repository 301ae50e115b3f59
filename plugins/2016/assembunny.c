/*
 * A loop is looked at when its closing jump is taken, and as it stands at that moment. If it is one
 * of three that do arithmetic, the rounds that remain are done at once. So it does not matter where
 * the loop was entered, or what `tgl` has done to it.
 */
#include "assembunny.h"

#include "kit/int128.h"
#include "kit/kit.h"

enum { LITERAL = -1 };

/* Copying or comparing states costs a step for so many bytes. */
enum { BYTES_PER_STEP = 16 };

struct operand {
    int name; /* of a register, or LITERAL */
    int64_t literal;
};

struct assembunny_line {
    enum assembunny_operation operation;
    struct operand x;
    struct operand y;
};

static enum assembunny_operation parse_operation(struct kit_scanner *scan,
                                                 enum assembunny_operation newest)
{
    static const char *const names[] = {"cpy ", "inc ", "dec ", "jnz ", "tgl ", "out "};
    static const char *const lists[] = {
        [ASSEMBUNNY_JNZ] = "cpy, inc, dec or jnz",
        [ASSEMBUNNY_TGL] = "cpy, inc, dec, jnz or tgl",
        [ASSEMBUNNY_OUT] = "cpy, inc, dec, jnz, tgl or out",
    };
    for (enum assembunny_operation operation = 0; operation <= newest; operation++)
        if (kit_accept_literal(scan, names[operation]))
            return operation;
    kit_reject_input(scan->run, scan->cursor, "expected %s, and a space", lists[newest]);
}

static struct operand parse_operand(struct kit_scanner *scan, bool needs_register)
{
    char first = *scan->cursor;
    if (first >= 'a' && first < 'a' + ASSEMBUNNY_REGISTERS) {
        scan->cursor++;
        return (struct operand){first - 'a', 0};
    }
    if (needs_register)
        kit_reject_unexpected(scan->run, scan->cursor, "a register from a to d");
    if (first != '-' && !kit_is_digit(first))
        kit_reject_unexpected(scan->run, scan->cursor, "a number, or a register from a to d");
    return (struct operand){LITERAL, kit_parse_int(scan, -INT64_MAX, INT64_MAX)};
}

/* Writing to a number is skipped where there is `tgl`, which could also make such a line valid. */
static struct assembunny_line parse_line(struct kit_scanner *scan, enum assembunny_operation newest)
{
    bool strict = newest < ASSEMBUNNY_TGL;
    struct assembunny_line line = {.operation = parse_operation(scan, newest)};
    bool has_two = line.operation == ASSEMBUNNY_CPY || line.operation == ASSEMBUNNY_JNZ;
    line.x = parse_operand(scan, strict && !has_two);
    if (has_two) {
        kit_expect_literal(scan, " ");
        line.y = parse_operand(scan, strict && line.operation == ASSEMBUNNY_CPY);
    }
    kit_expect_literal(scan, "\n");
    return line;
}

struct assembunny assembunny_parse(struct kit_run *run, enum assembunny_operation newest)
{
    size_t length = kit_count_byte(run, '\n');
    struct assembunny_line *lines = KIT_NEW(run, struct assembunny_line, length);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < length; i++)
        lines[i] = parse_line(&scan, newest);

    size_t size = sizeof(struct assembunny_state) + length;
    struct assembunny_state *state = run->host->allocate_zeroed(run->host, 1, size);
    return (struct assembunny){.run = run,
                               .lines = lines,
                               .length = (int64_t)length,
                               .state = state,
                               .state_size = size,
                               .silence = kit_create_cycle_detector(run, state, size),
                               .steps_left = ASSEMBUNNY_STEPS};
}

void assembunny_start(struct assembunny *machine, struct assembunny_registers registers)
{
    machine->state->registers = registers;
    machine->state->at = 0;
    for (int64_t at = 0; at < machine->length; at++)
        machine->state->operations[at] = (uint8_t)machine->lines[at].operation;
    machine->steps_left -= machine->length;
    machine->status = ASSEMBUNNY_READY;
}

void assembunny_watch(struct assembunny *machine, struct kit_cycle_detector *watch)
{
    kit_reset_cycle_detector(watch, machine->state);
    machine->steps_left -= (int64_t)(watch->state_size / BYTES_PER_STEP);
}

bool assembunny_repeats(struct assembunny *machine, struct kit_cycle_detector *watch)
{
    machine->steps_left -= (int64_t)(watch->state_size / BYTES_PER_STEP);
    return kit_detect_cycle(watch, machine->state);
}

static int64_t *register_of(const struct assembunny *machine, int name)
{
    return &machine->state->registers.values[name];
}

static int64_t value_of(const struct assembunny *machine, struct operand operand)
{
    return operand.name == LITERAL ? operand.literal : *register_of(machine, operand.name);
}

static void add(struct assembunny *machine, int name, kit_int128 amount)
{
    kit_int128 sum = *register_of(machine, name) + amount;
    if (sum < -INT64_MAX || sum > INT64_MAX)
        machine->status = ASSEMBUNNY_OVERFLOW;
    else
        *register_of(machine, name) = (int64_t)sum;
}

/* What a line adds to a register. */
struct change {
    int name;
    int64_t by; /* 0 unless the line is a valid `inc` or `dec` */
};

static struct change change_at(const struct assembunny *machine, int64_t at)
{
    uint8_t operation = machine->state->operations[at];
    int name = machine->lines[at].x.name;
    int by = (operation == ASSEMBUNNY_INC) - (operation == ASSEMBUNNY_DEC);
    return (struct change){name, name == LITERAL ? 0 : by};
}

/* Whether a line is `jnz NAME DISTANCE`. */
static bool is_jump(const struct assembunny *machine, int64_t at, int name, int64_t distance)
{
    const struct assembunny_line *line = &machine->lines[at];
    return machine->state->operations[at] == ASSEMBUNNY_JNZ && line->x.name == name &&
           line->y.name == LITERAL && line->y.literal == distance;
}

/* Whether a line copies something to a register. */
static bool is_copy(const struct assembunny *machine, int64_t at, int name)
{
    return machine->state->operations[at] == ASSEMBUNNY_CPY && machine->lines[at].y.name == name;
}

struct addition {
    struct change sum;
    struct change counter;
};

/* inc SUM; dec COUNTER; jnz COUNTER -2. The first two may change places, and count either way. */
static bool is_addition(const struct assembunny *machine, int64_t top, struct addition *loop)
{
    struct change first = change_at(machine, top);
    struct change second = change_at(machine, top + 1);
    bool counts_first = first.name == machine->lines[top + 2].x.name;
    *loop = counts_first ? (struct addition){second, first} : (struct addition){first, second};
    return first.by && second.by && first.name != second.name &&
           is_jump(machine, top + 2, loop->counter.name, -2);
}

/* The rounds that take a counter to 0, in each of which a sum gains `gain`. */
static void count_out(struct assembunny *machine, struct change counter, int sum, int64_t gain)
{
    int64_t rounds = -counter.by * *register_of(machine, counter.name);
    if (rounds <= 0) {
        machine->status = ASSEMBUNNY_ENDLESS;
        return;
    }
    add(machine, sum, (kit_int128)rounds * gain);
    *register_of(machine, counter.name) = 0;
}

/* This and the next two take a loop's first line, and return the line at which to go on. */
static int64_t collapse_addition(struct assembunny *machine, int64_t top)
{
    struct addition loop;
    if (!is_addition(machine, top, &loop))
        return top;
    count_out(machine, loop.counter, loop.sum.name, loop.sum.by);
    return top + 3;
}

/* cpy FACTOR COUNTER; an addition; dec OUTER; jnz OUTER -5. OUTER may also count up. */
static int64_t collapse_multiplication(struct assembunny *machine, int64_t top)
{
    struct addition inner;
    struct operand factor = machine->lines[top].x;
    struct change outer = change_at(machine, top + 4);
    if (!is_addition(machine, top + 1, &inner) || !is_copy(machine, top, inner.counter.name) ||
        !outer.by || !is_jump(machine, top + 5, outer.name, -5))
        return top;
    bool apart = outer.name != inner.sum.name && outer.name != inner.counter.name &&
                 factor.name != inner.sum.name && factor.name != inner.counter.name &&
                 factor.name != outer.name;
    int64_t inner_rounds = -inner.counter.by * value_of(machine, factor);
    if (!apart || inner_rounds <= 0)
        return top;
    count_out(machine, outer, inner.sum.name, inner_rounds * inner.sum.by);
    *register_of(machine, inner.counter.name) = 0;
    return top + 6;
}

/*
 * cpy DIVISOR COUNTER; jnz REST 2; the way out; dec REST; dec COUNTER; jnz COUNTER -4;
 * inc QUOTIENT; jnz 1 -7. The last round, in which REST runs out, is left to the machine.
 */
static int64_t collapse_division(struct assembunny *machine, int64_t top)
{
    struct operand divisor = machine->lines[top].x;
    struct change rest = change_at(machine, top + 3);
    struct change counter = change_at(machine, top + 4);
    struct change quotient = change_at(machine, top + 6);
    bool counts = rest.by == -1 && counter.by == -1 && quotient.by == 1;
    bool apart =
        rest.name != counter.name && quotient.name != rest.name && quotient.name != counter.name;
    if (!counts || !apart || divisor.name != LITERAL || divisor.literal <= 0 ||
        !is_copy(machine, top, counter.name) || !is_jump(machine, top + 1, rest.name, 2) ||
        !is_jump(machine, top + 5, counter.name, -4) || !is_jump(machine, top + 7, LITERAL, -7))
        return top;
    int64_t *dividend = register_of(machine, rest.name);
    if (*dividend < 0) {
        machine->status = ASSEMBUNNY_ENDLESS;
        return top;
    }
    add(machine, quotient.name, *dividend / divisor.literal);
    *dividend %= divisor.literal;
    return top;
}

/* The line at which to go on after a jump that is taken. It may lie outside the program. */
static int64_t jump(struct assembunny *machine, int64_t at, int64_t distance)
{
    int64_t target = at + KIT_MIN(distance, machine->length);
    if (distance > 0 || target < 0)
        return target;
    machine->state->at = target;
    if (assembunny_repeats(machine, &machine->silence)) {
        machine->status = ASSEMBUNNY_ENDLESS;
        return target;
    }
    switch (distance) {
    case -2:
        return collapse_addition(machine, target);
    case -5:
        return collapse_multiplication(machine, target);
    case -7:
        return collapse_division(machine, target);
    default:
        return target;
    }
}

static void toggle(const struct assembunny *machine, int64_t at, int64_t distance)
{
    static const uint8_t toggled[] = {
        [ASSEMBUNNY_CPY] = ASSEMBUNNY_JNZ, [ASSEMBUNNY_JNZ] = ASSEMBUNNY_CPY,
        [ASSEMBUNNY_INC] = ASSEMBUNNY_DEC, [ASSEMBUNNY_DEC] = ASSEMBUNNY_INC,
        [ASSEMBUNNY_TGL] = ASSEMBUNNY_INC, [ASSEMBUNNY_OUT] = ASSEMBUNNY_INC,
    };
    uint8_t *operations = machine->state->operations;
    if (distance >= -at && distance < machine->length - at)
        operations[at + distance] = toggled[operations[at + distance]];
}

/* Runs one line, and says whether it gave a number. */
static bool step(struct assembunny *machine, int64_t *output)
{
    struct assembunny_state *state = machine->state;
    int64_t at = state->at++;
    const struct assembunny_line *line = &machine->lines[at];
    int64_t x = value_of(machine, line->x);
    switch (state->operations[at]) {
    case ASSEMBUNNY_CPY:
        if (line->y.name != LITERAL)
            *register_of(machine, line->y.name) = x;
        return false;
    case ASSEMBUNNY_JNZ:
        if (x != 0)
            state->at = jump(machine, at, value_of(machine, line->y));
        return false;
    case ASSEMBUNNY_TGL:
        toggle(machine, at, x);
        return false;
    case ASSEMBUNNY_OUT:
        *output = x;
        return true;
    default:
        if (line->x.name != LITERAL)
            add(machine, line->x.name, change_at(machine, at).by);
        return false;
    }
}

bool assembunny_next(struct assembunny *machine, int64_t *output)
{
    assembunny_watch(machine, &machine->silence);
    while (machine->status == ASSEMBUNNY_READY) {
        if (machine->state->at < 0)
            machine->status = ASSEMBUNNY_BEFORE_START;
        else if (machine->state->at >= machine->length)
            machine->status = ASSEMBUNNY_HALTED;
        else if (machine->steps_left-- <= 0)
            machine->status = ASSEMBUNNY_OUT_OF_STEPS;
        else if (step(machine, output))
            return true;
    }
    return false;
}

void assembunny_answer(struct assembunny *machine, int part, struct assembunny_registers registers)
{
    int64_t output;
    machine->steps_left = ASSEMBUNNY_STEPS;
    assembunny_start(machine, registers);
    assembunny_next(machine, &output);
    if (machine->status == ASSEMBUNNY_HALTED)
        kit_answer_int(machine->run, part, *register_of(machine, 0));
    else
        assembunny_no_answer(machine, part);
}

void assembunny_no_answer(const struct assembunny *machine, int part)
{
    static const char *const faults[] = {
        [ASSEMBUNNY_BEFORE_START] = "jumps to a place before its first line",
        [ASSEMBUNNY_ENDLESS] = "never halts",
        [ASSEMBUNNY_OVERFLOW] = "makes a number beyond this solver's limit of 64 bits",
    };
    if (machine->status == ASSEMBUNNY_OUT_OF_STEPS)
        kit_report_no_answer(machine->run, part,
                             "the program runs past this solver's limit of %d steps",
                             ASSEMBUNNY_STEPS);
    else
        kit_report_no_answer(machine->run, part, "the program %s", faults[machine->status]);
}
