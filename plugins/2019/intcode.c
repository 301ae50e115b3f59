/*
 * execute() says what an instruction does. There is a copy of it for each usual pairing of an
 * operation with modes, in which the compiler has done the decoding beforehand. Each copy jumps
 * straight to the next, which is quicker than a switch in a loop.
 *
 * An instruction that reaches past the memory in use has no effect, and is tried again once that
 * has grown. The cells from `size` up to `capacity` are zero, and there are at least PADDING. So an
 * instruction can be read whole, and only a jump needs to check where it leads.
 */
#include "intcode.h"

#include <stdckdint.h>

enum operation { ADD = 1, MULTIPLY, READ, WRITE, IF, UNLESS, LESS, EQUAL, REBASE, HALT = 99 };
enum mode { POSITION, IMMEDIATE, RELATIVE };
enum { PADDING = 4, CELLS_COPIED_IN_A_STEP = 8 };

/* With a base up to this size, a relative address that wraps round is far outside the memory. */
constexpr int64_t MOST_BASE = INT64_C(1) << 62;

#define INLINE [[gnu::always_inline]] static inline

static void resize(struct intcode *machine, size_t size)
{
    if (size + PADDING > machine->capacity) {
        machine->capacity = KIT_MIN(size + size / 2, (size_t)INTCODE_CELLS) + PADDING;
        int64_t *cells = KIT_NEW_ZEROED(machine->run, int64_t, machine->capacity);
        if (machine->cells)
            memcpy(cells, machine->cells, machine->size * sizeof *cells);
        machine->cells = cells;
    } else if (size < machine->size) {
        memset(machine->cells + size, 0, (machine->size - size) * sizeof *machine->cells);
    }
    machine->size = size;
}

struct intcode intcode_parse(struct kit_run *run)
{
    size_t size = kit_count_byte(run, ',') + 1;
    if (size > INTCODE_CELLS)
        kit_reject_input(run, nullptr,
                         "the program is longer than this solver's limit of %d numbers",
                         INTCODE_CELLS);
    int64_t *cells = KIT_NEW(run, int64_t, size);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < size; i++) {
        if (i > 0) {
            kit_expect_literal(&scan, ",");
            scan.cursor += *scan.cursor == ' ' || *scan.cursor == '\n';
        }
        cells[i] = kit_parse_int(&scan, -INT64_MAX, INT64_MAX);
    }
    kit_expect_literal(&scan, "\n");
    kit_expect_end(&scan);
    return intcode_fresh(&(struct intcode){.run = run, .cells = cells, .size = size});
}

struct intcode intcode_copy(const struct intcode *original)
{
    struct intcode copy = {.run = original->run, .steps_left = original->steps_left};
    intcode_restore(&copy, original);
    return copy;
}

struct intcode intcode_fresh(const struct intcode *original)
{
    struct intcode twin = *original;
    twin.steps_left = KIT_NEW(original->run, int64_t, 1);
    *twin.steps_left = INTCODE_STEPS;
    return intcode_copy(&twin);
}

void intcode_restore(struct intcode *machine, const struct intcode *original)
{
    size_t touched = KIT_MAX(machine->size, original->size);
    *machine->steps_left -= (int64_t)(touched / CELLS_COPIED_IN_A_STEP);
    resize(machine, original->size);
    memcpy(machine->cells, original->cells, original->size * sizeof *original->cells);
    machine->at = original->at;
    machine->base = original->base;
    machine->state = original->state;
    machine->input.count = machine->taken = 0;
    for (size_t i = original->taken; i < original->input.count; i++)
        intcode_feed(machine, original->input.items[i]);
}

void intcode_feed(struct intcode *machine, int64_t number)
{
    if (machine->taken == machine->input.count)
        machine->input.count = machine->taken = 0;
    KIT_PUSH(machine->run, &machine->input, number);
}

/* What changes with every instruction, apart from the machine so that it stays in registers. */
struct core {
    int64_t *cells;
    size_t size;
    size_t at;
    int64_t base;
    int64_t steps_left;
    enum intcode_state state; /* once it has stopped */
    int64_t detail;           /* the output, or the address that is out of reach */
};

INLINE bool stop(struct core *core, enum intcode_state state, int64_t detail)
{
    core->state = state;
    core->detail = detail;
    return false;
}

INLINE bool reaches(struct core *core, size_t address)
{
    return !KIT_UNLIKELY(address >= core->size) ||
           stop(core, INTCODE_OUT_OF_MEMORY, (int64_t)address);
}

/* The mode of the first, second or third operand. */
INLINE int64_t mode_of(int64_t word, size_t operand)
{
    return word / (operand == 1 ? 100 : operand == 2 ? 1000 : 10000) % 10;
}

/* Finds the cell that an operand names. */
INLINE bool locate(struct core *core, int64_t word, size_t operand, int64_t **cell)
{
    int64_t mode = mode_of(word, operand);
    if (mode != POSITION && mode != RELATIVE)
        return stop(core, INTCODE_UNKNOWN_INSTRUCTION, 0);
    size_t address = (size_t)core->cells[core->at + operand];
    address += mode == RELATIVE ? (size_t)core->base : 0;
    if (!reaches(core, address))
        return false;
    *cell = &core->cells[address];
    return true;
}

INLINE bool load(struct core *core, int64_t word, size_t operand, int64_t *value)
{
    int64_t *cell = &core->cells[core->at + operand];
    if (mode_of(word, operand) != IMMEDIATE && !locate(core, word, operand, &cell))
        return false;
    *value = *cell;
    return true;
}

INLINE bool calculate(struct core *core, int64_t word)
{
    int64_t a, b, *target;
    if (!load(core, word, 1, &a) || !load(core, word, 2, &b) || !locate(core, word, 3, &target))
        return false;
    int64_t result = word % 100 == LESS ? a < b : a == b;
    if (KIT_UNLIKELY((word % 100 == ADD && ckd_add(&result, a, b)) ||
                     (word % 100 == MULTIPLY && ckd_mul(&result, a, b))))
        return stop(core, INTCODE_OVERFLOW, 0);
    *target = result;
    core->at += 4;
    return true;
}

INLINE bool jump(struct core *core, int64_t word)
{
    int64_t condition, target;
    if (!load(core, word, 1, &condition))
        return false;
    if ((condition != 0) != (word % 100 == IF))
        core->at += 3;
    else if (load(core, word, 2, &target) && reaches(core, (size_t)target))
        core->at = (size_t)target;
    else
        return false;
    return true;
}

/* Carries out the instruction that starts with `word`, and says whether to go straight on. */
INLINE bool execute(struct intcode *machine, struct core *core, int64_t word)
{
    int64_t value, *target;
    switch (word % 100) {
    case ADD:
    case MULTIPLY:
    case LESS:
    case EQUAL:
        return calculate(core, word);
    case IF:
    case UNLESS:
        return jump(core, word);
    case READ:
        if (!locate(core, word, 1, &target))
            return false;
        if (machine->taken == machine->input.count)
            return stop(core, INTCODE_WAITING, 0);
        *target = machine->input.items[machine->taken++];
        core->at += 2;
        return true;
    case WRITE:
        if (!load(core, word, 1, &value))
            return false;
        core->at += 2;
        return stop(core, INTCODE_READY, value);
    case REBASE:
        if (!load(core, word, 1, &value))
            return false;
        if (KIT_UNLIKELY(ckd_add(&value, core->base, value) || value > MOST_BASE ||
                         value < -MOST_BASE))
            return stop(core, INTCODE_OVERFLOW, 0);
        core->base = value;
        core->at += 2;
        return true;
    default:
        return stop(core, word % 100 == HALT ? INTCODE_HALTED : INTCODE_UNKNOWN_INSTRUCTION, 0);
    }
}

/* Applies X to the usual forms of an instruction: an operation and the modes of three operands. */
#define ONE_OPERAND(X, op, b, c) X(op, 0, b, c) X(op, 1, b, c) X(op, 2, b, c)
#define TWO_OPERANDS(X, op, c)                                                                     \
    ONE_OPERAND(X, op, 0, c) ONE_OPERAND(X, op, 1, c) ONE_OPERAND(X, op, 2, c)
#define THREE_OPERANDS(X, op) TWO_OPERANDS(X, op, 0) TWO_OPERANDS(X, op, 2)
/* clang-format off */
#define FORMS(X)                                                                                   \
    THREE_OPERANDS(X, ADD) THREE_OPERANDS(X, MULTIPLY)                                             \
    THREE_OPERANDS(X, LESS) THREE_OPERANDS(X, EQUAL)                                               \
    TWO_OPERANDS(X, IF, 0) TWO_OPERANDS(X, UNLESS, 0)                                              \
    ONE_OPERAND(X, READ, 0, 0) ONE_OPERAND(X, WRITE, 0, 0) ONE_OPERAND(X, REBASE, 0, 0)

#define WORD(op, a, b, c) ((op) + 100 * (a) + 1000 * (b) + 10000 * (c))

/* Each usual word has a byte of its own. The compiler would warn of two that shared one. */
#define HASH(word) ((uint16_t)(601 * (uint32_t)(word)) >> 8)
#define OFFSET(op, a, b, c)                                                                        \
    [HASH(WORD(op, a, b, c))] = (int)((char *)&&op##a##b##c - (char *)&&unusual),

#define GO_ON                                                                                      \
    if (KIT_UNLIKELY(--core.steps_left < 0))                                                       \
        goto stopped;                                                                              \
    word = core.cells[core.at];                                                                    \
    goto *((char *)&&unusual + offsets[HASH(word)])

#define FORM(op, a, b, c)                                                                          \
    op##a##b##c:                                                                                   \
    if (KIT_UNLIKELY(word != WORD(op, a, b, c)))                                                   \
        goto unusual;                                                                              \
    if (!execute(machine, &core, WORD(op, a, b, c)))                                               \
        goto stopped;                                                                              \
    GO_ON;
/* clang-format on */

/* Runs until the machine stops, and gives the detail of that. */
/* NOLINTNEXTLINE(readability-function-size): the copies */
static int64_t run_to_stop(struct intcode *machine)
{
    static const int offsets[256] = {FORMS(OFFSET)};
    struct core core = {.cells = machine->cells,
                        .size = machine->size,
                        .at = machine->at,
                        .base = machine->base,
                        .steps_left = *machine->steps_left,
                        .state = INTCODE_OUT_OF_STEPS};
    int64_t word;
    GO_ON;
    FORMS(FORM)
unusual:
    if (execute(machine, &core, word)) {
        GO_ON;
    }
stopped:
    *machine->steps_left = core.steps_left;
    machine->at = core.at;
    machine->base = core.base;
    machine->state = core.state;
    return core.detail;
}

bool intcode_next(struct intcode *machine, int64_t *output)
{
    int64_t detail = run_to_stop(machine);
    while (machine->state == INTCODE_OUT_OF_MEMORY && detail >= 0 && detail < INTCODE_CELLS) {
        resize(machine, (size_t)detail + 1);
        detail = run_to_stop(machine);
    }
    if (machine->state == INTCODE_OUT_OF_MEMORY && detail < 0)
        machine->state = INTCODE_NEGATIVE_ADDRESS;
    if (machine->state == INTCODE_READY)
        *output = detail;
    return machine->state == INTCODE_READY;
}

void intcode_no_answer(const struct intcode *machine, int part)
{
    static const char *const faults[] = {
        [INTCODE_READY] = "gives more output than the puzzle calls for",
        [INTCODE_WAITING] = "waits for input that the puzzle does not give",
        [INTCODE_HALTED] = "halts before it has given the answer",
        [INTCODE_UNKNOWN_INSTRUCTION] = "has no valid instruction",
        [INTCODE_NEGATIVE_ADDRESS] = "uses a negative address",
        [INTCODE_OVERFLOW] = "makes a number beyond this solver's limit of 64 bits",
    };
    const struct kit_run *run = machine->run;
    if (machine->state == INTCODE_OUT_OF_STEPS)
        kit_report_no_answer(run, part, "the program runs past this solver's limit of %d steps",
                             INTCODE_STEPS);
    else if (machine->state == INTCODE_OUT_OF_MEMORY)
        kit_report_no_answer(run, part,
                             "the program needs more than this solver's limit of %d cells",
                             INTCODE_CELLS);
    else
        kit_report_no_answer(run, part, "at position %zu the program %s", machine->at,
                             faults[machine->state]);
}
