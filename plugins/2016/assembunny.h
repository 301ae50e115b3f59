/*
 * The assembunny machine of 2016. It runs until it has a number to give or cannot go on:
 *
 *     struct assembunny machine = assembunny_parse(run, ASSEMBUNNY_TGL);
 *     assembunny_answer(&machine, 1, (struct assembunny_registers){{7}});
 *
 * Loops that add, multiply or divide take a few steps each, and no number wraps.
 */
#ifndef ASSEMBUNNY_H
#define ASSEMBUNNY_H

#include "kit/cycle.h"

enum { ASSEMBUNNY_REGISTERS = 4, ASSEMBUNNY_STEPS = 50'000'000 };

/* In the order in which the puzzles bring them in. */
enum assembunny_operation {
    ASSEMBUNNY_CPY,
    ASSEMBUNNY_INC,
    ASSEMBUNNY_DEC,
    ASSEMBUNNY_JNZ,
    ASSEMBUNNY_TGL,
    ASSEMBUNNY_OUT,
};

enum assembunny_status {
    ASSEMBUNNY_READY,
    ASSEMBUNNY_HALTED,
    ASSEMBUNNY_BEFORE_START, /* it has jumped there */
    ASSEMBUNNY_ENDLESS,      /* proved never to halt or to give a number again */

    /* The limits, which leave open what the program would do. */
    ASSEMBUNNY_OVERFLOW,
    ASSEMBUNNY_OUT_OF_STEPS,
};

struct assembunny_registers {
    int64_t values[ASSEMBUNNY_REGISTERS];
};

/* All that a program can change. */
struct assembunny_state {
    struct assembunny_registers registers;
    int64_t at;
    uint8_t operations[]; /* by line */
};

struct assembunny {
    const struct kit_run *run;
    const struct assembunny_line *lines; /* as they were read */
    int64_t length;
    struct assembunny_state *state;
    size_t state_size;
    struct kit_cycle_detector silence; /* over the states since the last output */
    enum assembunny_status status;
    int64_t steps_left;
};

/* Reads a whole text as a program that has the operations up to `newest`. */
struct assembunny assembunny_parse(struct kit_run *run, enum assembunny_operation newest);

/* Goes to the start of the program as it was read. The steps that are spent stay spent. */
void assembunny_start(struct assembunny *machine, struct assembunny_registers registers);

/* Runs up to the next output. If there is none, the machine's status says why. */
bool assembunny_next(struct assembunny *machine, int64_t *output);

/* Makes a watch of `state_size` bytes forget all but the machine's present state. */
void assembunny_watch(struct assembunny *machine, struct kit_cycle_detector *watch);

/* Shows such a watch the present state, and says whether the machine has been in it before. */
bool assembunny_repeats(struct assembunny *machine, struct kit_cycle_detector *watch);

/* Runs a program that has no `out`, with steps of its own, and answers with register a. */
void assembunny_answer(struct assembunny *machine, int part, struct assembunny_registers registers);

/* Leaves a part without an answer because of the status of a machine that has not halted. */
void assembunny_no_answer(const struct assembunny *machine, int part);

#endif
