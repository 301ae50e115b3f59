#include "duet.h"

static enum duet_operation parse_operation(struct kit_scanner *scan, const char *operations)
{
    static const char names[][4] = {
        [DUET_SET] = "set", [DUET_ADD] = "add", [DUET_SUB] = "sub",
        [DUET_MUL] = "mul", [DUET_MOD] = "mod", [DUET_JGZ] = "jgz",
        [DUET_JNZ] = "jnz", [DUET_SND] = "snd", [DUET_RCV] = "rcv",
    };
    for (unsigned i = 0; i < KIT_LENGTH(names); i++)
        if (memcmp(scan->cursor, names[i], 3) == 0 && strstr(operations, names[i])) {
            scan->cursor += 3;
            return i;
        }
    kit_reject_input(scan->run, scan->cursor, "expected %s", operations);
}

static uint32_t parse_operand(struct kit_scanner *scan, kit_int_list *cells, char last_register,
                              bool is_written)
{
    kit_expect_literal(scan, " ");
    if (is_written || kit_is_letter(*scan->cursor)) {
        if (*scan->cursor < 'a' || *scan->cursor > last_register)
            kit_reject_input(scan->run, scan->cursor, "expected a register from 'a' to '%c'",
                             last_register);
        return (uint32_t)(*scan->cursor++ - 'a');
    }
    KIT_PUSH(scan->run, cells, kit_parse_int(scan, -INT64_MAX, INT64_MAX));
    return (uint32_t)(cells->count - 1);
}

struct duet_program duet_parse(struct kit_run *run, const char *operations, char last_register)
{
    struct duet_program program = {.count = kit_count_byte(run, '\n')};
    program.code = KIT_NEW_ZEROED(run, struct duet_instruction, program.count);
    for (size_t i = 0; i < DUET_REGISTERS; i++)
        KIT_PUSH(run, &program.cells, 0);

    struct kit_scanner scan = kit_create_scanner(run);
    for (struct duet_instruction *at = program.code; kit_has_input(&scan); at++) {
        at->operation = parse_operation(&scan, operations);
        at->x = parse_operand(&scan, &program.cells, last_register, at->operation < DUET_JGZ);
        if (at->operation < DUET_SND)
            at->y = parse_operand(&scan, &program.cells, last_register, false);
        kit_expect_literal(&scan, "\n");
    }
    return program;
}

int64_t *duet_cells(const struct kit_run *run, const struct duet_program *program, char name,
                    int64_t value)
{
    size_t count = program->cells.count;
    int64_t *cells = kit_grow_array(run, program->cells.items, count, count, sizeof *cells);
    cells[name - 'a'] = value;
    return cells;
}

void duet_out_of_steps(const struct kit_run *run, int part)
{
    kit_report_no_answer(run, part, "the program runs beyond this solver's limit of %d steps",
                         DUET_STEPS);
}

void duet_overflow(const struct kit_run *run, int part, size_t instruction)
{
    kit_report_no_answer(run, part, "line %zu makes a number beyond this solver's limit of 64 bits",
                         duet_line(run, instruction));
}
