/*
 * 2015 day 23, Opening the Turing Lock.
 *
 * The official programs count the steps of a Collatz sequence. That takes a few thousand
 * instructions, so any program is simply run.
 */
#include "kit/kit.h"

enum { MAX_STEPS = 100'000'000 };
enum operation { HLF, TPL, INC, JMP, JIE, JIO, OPERATIONS };

struct instruction {
    enum operation operation;
    int target; /* the register: 0 for a, 1 for b */
    int64_t offset;
};

static enum operation parse_operation(struct kit_scanner *scan)
{
    static const char *const names[OPERATIONS] = {"hlf ", "tpl ", "inc ", "jmp ", "jie ", "jio "};
    for (enum operation operation = HLF; operation < OPERATIONS; operation++)
        if (kit_accept_literal(scan, names[operation]))
            return operation;
    kit_reject_input(scan->run, scan->cursor,
                     "expected hlf, tpl, inc, jmp, jie or jio, and a space");
}

static struct instruction parse_instruction(struct kit_scanner *scan)
{
    struct instruction instruction = {.operation = parse_operation(scan)};
    if (instruction.operation != JMP) {
        if (*scan->cursor != 'a' && *scan->cursor != 'b')
            kit_reject_character(scan->run, scan->cursor, "ab");
        instruction.target = *scan->cursor++ - 'a';
    }
    if (instruction.operation > JMP)
        kit_expect_literal(scan, ", ");
    if (instruction.operation >= JMP)
        instruction.offset = kit_parse_signed_int(scan, INT64_MAX);
    kit_expect_literal(scan, "\n");
    return instruction;
}

/* Carries out an instruction on its register, and says whether it jumps. */
static bool execute(enum operation operation, int64_t *value)
{
    if (operation == HLF)
        *value /= 2;
    else if (operation == TPL)
        *value = kit_checked_multiply(*value, 3);
    else if (operation == INC)
        *value = kit_checked_add(*value, 1);
    return operation == JMP || (operation == JIE && *value % 2 == 0) ||
           (operation == JIO && *value == 1);
}

static void answer(const struct kit_run *run, int part, const struct instruction *code,
                   size_t count)
{
    int64_t registers[2] = {part == 1 ? 0 : 1, 0};
    for (size_t at = 0, steps = 0; at < count; steps++) {
        if (steps == MAX_STEPS) {
            kit_report_no_answer(
                run, part, "the program runs beyond this solver's limit of %d steps", MAX_STEPS);
            return;
        }
        int64_t *value = &registers[code[at].target];
        at += execute(code[at].operation, value) ? (size_t)code[at].offset : 1;
        if (*value == KIT_OVERFLOW) {
            kit_report_no_answer(run, part,
                                 "a register grows beyond this solver's limit of 64 bits");
            return;
        }
    }
    kit_answer_int(run, part, registers[1]);
}

static void solve(struct kit_run *run)
{
    size_t count = kit_count_byte(run, '\n');
    struct instruction *code = KIT_NEW(run, struct instruction, count);
    struct kit_scanner scan = kit_create_scanner(run);
    for (size_t i = 0; i < count; i++)
        code[i] = parse_instruction(&scan);
    answer(run, 1, code, count);
    answer(run, 2, code, count);
}

static const struct kit_signature signatures[] = {
    {ADVENTD_CERTAINLY, .lines = "hlf %c\ntpl %c\ninc %c\njmp %*\njie %*\njio %*",
     .contains = "jio %c, "},
    {ADVENTD_POSSIBLY, .lines = "hlf %c\ntpl %c\ninc %c\njmp %*\njie %*\njio %*",
     .contains = "inc "},
};

KIT_PUZZLE(.year = 2015, .day = 23, .parts = 2, .title = "Opening the Turing Lock")
