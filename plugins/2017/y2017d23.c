/*
 * 2017 day 23, Coprocessor Conflagration.
 *
 * The official programs spend their time in two nested loops that try all products of two smaller
 * numbers, to learn whether a number is composite. Wherever those loops stand, whole and with any
 * registers, trial division takes their place. All else is interpreted.
 */
#include "duet.h"
#include "kit/kit.h"

enum role { NUMBER, FLAG, OUTER, INNER, SCRATCH, ROLES, CONSTANT = ROLES };

static const struct {
    enum duet_operation operation;
    enum role x;
    enum role y;
    int constant;
} loops[] = {
    {DUET_SET, OUTER, CONSTANT, 2},     {DUET_SET, INNER, CONSTANT, 2},
    {DUET_SET, SCRATCH, OUTER, 0},      {DUET_MUL, SCRATCH, INNER, 0},
    {DUET_SUB, SCRATCH, NUMBER, 0},     {DUET_JNZ, SCRATCH, CONSTANT, 2},
    {DUET_SET, FLAG, CONSTANT, 0},      {DUET_SUB, INNER, CONSTANT, -1},
    {DUET_SET, SCRATCH, INNER, 0},      {DUET_SUB, SCRATCH, NUMBER, 0},
    {DUET_JNZ, SCRATCH, CONSTANT, -8},  {DUET_SUB, OUTER, CONSTANT, -1},
    {DUET_SET, SCRATCH, OUTER, 0},      {DUET_SUB, SCRATCH, NUMBER, 0},
    {DUET_JNZ, SCRATCH, CONSTANT, -13},
};

struct match {
    bool found;
    uint32_t registers[ROLES];
};

struct machine {
    int64_t *cells;
    size_t steps;
    int64_t multiplications;
};

/* Whether the loops start at `code`, with a register of its own in each role. */
static struct match match_loops(const struct duet_instruction *code, const int64_t *cells)
{
    struct match match = {true, {code[4].y, code[6].x, code[0].x, code[1].x, code[2].x}};
    uint64_t taken = 0;
    for (size_t role = 0; role < ROLES; role++)
        if (match.registers[role] < DUET_REGISTERS)
            kit_set_bit(&taken, match.registers[role]);
    match.found = kit_popcount(taken) == ROLES;

    for (size_t i = 0; match.found && i < KIT_LENGTH(loops); i++) {
        bool same_y = loops[i].y == CONSTANT
                          ? code[i].y >= DUET_REGISTERS && cells[code[i].y] == loops[i].constant
                          : code[i].y == match.registers[loops[i].y];
        match.found = code[i].operation == loops[i].operation &&
                      code[i].x == match.registers[loops[i].x] && same_y;
    }
    return match;
}

/* Each division is a step, and the answer means nothing once those have run out. */
static bool is_composite(struct machine *machine, int64_t number)
{
    for (int64_t divisor = 2; divisor * divisor <= number && ++machine->steps <= DUET_STEPS;
         divisor += 1 + divisor % 2)
        if (number % divisor == 0)
            return true;
    return false;
}

/* Both loops count from 2 up to the number, which is at least 3. */
static void skip_loops(struct machine *machine, const uint32_t *registers)
{
    int64_t *cells = machine->cells;
    int64_t number = cells[registers[NUMBER]];
    if (is_composite(machine, number))
        cells[registers[FLAG]] = 0;
    cells[registers[OUTER]] = cells[registers[INNER]] = number;
    cells[registers[SCRATCH]] = 0;
    machine->multiplications =
        kit_checked_add(machine->multiplications, kit_checked_multiply(number - 2, number - 2));
}

static void run_part(const struct kit_run *run, int part, const struct duet_program *program,
                     const struct match *matches)
{
    int64_t *cells = duet_cells(run, program, 'a', part == 2);
    struct machine machine = {.cells = cells};
    for (size_t at = 0; at < program->count && ++machine.steps <= DUET_STEPS; at++) {
        enum duet_operation operation = program->code[at].operation;
        int64_t *x = &cells[program->code[at].x];
        int64_t y = cells[program->code[at].y];
        if (matches[at].found && cells[matches[at].registers[NUMBER]] > 2) {
            skip_loops(&machine, matches[at].registers);
            at += KIT_LENGTH(loops) - 1;
        } else if (operation == DUET_JNZ) {
            if (*x != 0)
                at += (size_t)y - 1;
        } else if (operation == DUET_SET) {
            *x = y;
        } else if (operation == DUET_SUB) {
            *x = kit_checked_subtract(*x, y);
        } else {
            *x = kit_checked_multiply(*x, y);
            machine.multiplications = kit_checked_add(machine.multiplications, 1);
        }
        if (*x == KIT_OVERFLOW) {
            duet_overflow(run, part, at);
            return;
        }
    }
    if (machine.steps > DUET_STEPS)
        duet_out_of_steps(run, part);
    else
        kit_answer_checked_int(run, part, part == 1 ? machine.multiplications : cells['h' - 'a']);
}

static void solve(struct kit_run *run)
{
    struct duet_program program = duet_parse(run, "set, sub, mul or jnz", 'h');
    struct match *matches = KIT_NEW_ZEROED(run, struct match, program.count);
    for (size_t at = 0; at + KIT_LENGTH(loops) <= program.count; at++)
        matches[at] = match_loops(program.code + at, program.cells.items);
    run_part(run, 1, &program, matches);
    run_part(run, 2, &program, matches);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "set %c %*\nsub %c %*\nmul %c %*\njnz %*", .contains = "sub %c "},
    {ADVENTD_POSSIBLY, .lines = "set %c %*\nsub %c %*\nmul %c %*\njnz %*"},
};

KIT_PUZZLE(.year = 2017, .day = 23, .parts = 2, .title = "Coprocessor Conflagration")
