/*
 * The Intcode machine of 2019. It runs until it has a number to give or cannot go on:
 *
 *     struct intcode machine = intcode_parse(run);
 *     intcode_feed(&machine, 1);
 *     if (intcode_next(&machine, &number))
 *         kit_answer_int(run, 1, number);
 *     else
 *         intcode_no_answer(&machine, 1);
 *
 * Its memory grows as the program needs, and no number wraps.
 */
#ifndef INTCODE_H
#define INTCODE_H

#include "kit/ints.h"

enum { INTCODE_CELLS = 1 << 18, INTCODE_STEPS = 50'000'000 };

enum intcode_state {
    INTCODE_READY,
    INTCODE_WAITING, /* for input, after which it goes on */
    INTCODE_HALTED,

    /* The faults. The instruction at fault has had no effect. */
    INTCODE_UNKNOWN_INSTRUCTION,
    INTCODE_NEGATIVE_ADDRESS,
    INTCODE_OVERFLOW,
    INTCODE_OUT_OF_MEMORY,
    INTCODE_OUT_OF_STEPS,
};

struct intcode {
    const struct kit_run *run;
    int64_t *cells;
    size_t size; /* of the memory in use, at first the program's length */
    size_t capacity;
    size_t at;
    int64_t base; /* of relative addresses */
    enum intcode_state state;

    kit_int_list input;
    size_t taken;        /* from `input` */
    int64_t *steps_left; /* shared with its copies, so that a search through them has one limit */
};

/* Reads a whole text as a program, and gives the machine that is about to run it. */
struct intcode intcode_parse(struct kit_run *run);

/* A second machine in the same state. A fresh one has INTCODE_STEPS of its own, as for a part. */
struct intcode intcode_copy(const struct intcode *original);
struct intcode intcode_fresh(const struct intcode *original);

/* Puts a machine into another's state. It keeps its own steps, and pays for the copying in them. */
void intcode_restore(struct intcode *machine, const struct intcode *original);

/* Queues a number for the program to read. */
void intcode_feed(struct intcode *machine, int64_t number);

/* Runs up to the next output. If there is none, the machine's state says why. */
bool intcode_next(struct intcode *machine, int64_t *output);

/* Leaves a part without an answer because of the state in which a machine has stopped. */
void intcode_no_answer(const struct intcode *machine, int part);

#endif
