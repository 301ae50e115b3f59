/*
 * The assembly language of 2017 days 18 and 23. An operand is the index of a cell: the registers
 * come first, and each number in the program has a cell after them.
 */
#ifndef DUET_H
#define DUET_H

#include "kit/ints.h"

enum { DUET_REGISTERS = 26, DUET_STEPS = 50'000'000 };

enum duet_operation {
    /* These write to x, which is a register. */
    DUET_SET,
    DUET_ADD,
    DUET_SUB,
    DUET_MUL,
    DUET_MOD,

    DUET_JGZ,
    DUET_JNZ,

    /* These have no y. */
    DUET_SND,
    DUET_RCV,
};

struct duet_instruction {
    enum duet_operation operation;
    uint32_t x;
    uint32_t y;
};

struct duet_program {
    struct duet_instruction *code;
    size_t count;
    kit_int_list cells; /* with every register 0 */
};

/* Reads a whole text. `operations` names those that the day has, as in "set, mul or jnz". */
struct duet_program duet_parse(struct kit_run *run, const char *operations, char last_register);

/* The cells for one run of the program, in which one register starts with a value. */
int64_t *duet_cells(const struct kit_run *run, const struct duet_program *program, char name,
                    int64_t value);

/* Each leaves a part without an answer, for a limit that the program has reached. */
void duet_out_of_steps(const struct kit_run *run, int part);
void duet_overflow(const struct kit_run *run, int part, size_t instruction);

/* The line of the user's file that holds an instruction. */
static inline size_t duet_line(const struct kit_run *run, size_t instruction)
{
    return run->skipped_line_count + instruction + 1;
}

#endif
