/* The wrist device of 2018 days 16, 19 and 21. No number on it is negative, and none wraps. */
#ifndef DEVICE_H
#define DEVICE_H

#include "kit/scan.h"

enum { DEVICE_REGISTERS = 6, DEVICE_STEPS = 50'000'000 };

/* clang-format off */
enum device_opcode {
    ADDR, ADDI, MULR, MULI, BANR, BANI, BORR, BORI,
    SETR, SETI, GTIR, GTRI, GTRR, EQIR, EQRI, EQRR,
    DEVICE_OPCODES
};
/* clang-format on */

struct device_instruction {
    enum device_opcode opcode;
    int64_t a;
    int64_t b;
    int64_t c;
};

/* Whether an opcode takes its operand A, or B, as the number of a register. */
static inline bool device_reads_a(enum device_opcode opcode)
{
    return opcode != SETI && opcode != GTIR && opcode != EQIR;
}

static inline bool device_reads_b(enum device_opcode opcode)
{
    return opcode < SETR ? opcode % 2 == 0 : opcode > SETI && opcode != GTRI && opcode != EQRI;
}

/* Whether an instruction names only the first `count` registers. */
static inline bool device_fits(const struct device_instruction *instruction, int64_t count)
{
    return (instruction->a < count || !device_reads_a(instruction->opcode)) &&
           (instruction->b < count || !device_reads_b(instruction->opcode)) &&
           instruction->c < count;
}

/* What an instruction that fits would write to register C. It may be KIT_OVERFLOW. */
int64_t device_result(const struct device_instruction *instruction, const int64_t *registers);

/* Reads the three operands of an instruction, each after a space, and the line's end. */
void device_operands(struct kit_scanner *scan, struct device_instruction *instruction);

enum device_state { DEVICE_READY, DEVICE_HALTED, DEVICE_OVERFLOW, DEVICE_OUT_OF_STEPS };

/* A program and its progress. A copy runs on its own. */
struct device {
    const struct device_instruction *code;
    size_t length;
    int64_t pointer; /* the register that is bound to `at` */
    size_t at;
    int64_t registers[DEVICE_REGISTERS];
    int64_t steps_left;
    enum device_state state;
};

/* Reads a whole text as a program, and gives the device that is about to run it. */
struct device device_parse(struct kit_run *run);

/* Runs until the next instruction is `stop`. If that is not reached, the state says why. */
bool device_run_to(struct device *device, size_t stop);

/* Leaves a part without an answer because a device has overflowed or run out of steps. */
void device_no_answer(const struct kit_run *run, const struct device *device, int part);

/*
 * A pattern is code in which roles, numbered as registers are, stand for different registers. Role
 * DEVICE_POINTER is the bound one, and a SETI to it counts from the pattern's start. A value may be
 * DEVICE_ANY, an operand that is not used does not count, and two that commute may be swapped.
 */
enum { DEVICE_POINTER = 0, DEVICE_ANY = -2 };

/* Whether the code from `start` on is a pattern. If so, `cast` gets the register of each role. */
bool device_matches(const struct device *device, size_t start,
                    const struct device_instruction *pattern, size_t length,
                    int64_t cast[DEVICE_REGISTERS]);

#endif
