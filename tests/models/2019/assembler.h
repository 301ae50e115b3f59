/*
 * Writes Intcode programs for the models. A line of source has a label, an instruction, or both:
 *
 *     again: in {0}                 {N} is the cell N from the relative base
 *            mul {0} 2 [sum]        [N] is the cell at N, and a bare N is that number itself
 *            out [sum]              a label may stand for N, as may one with an offset: [again+1]
 *            jnz [sum] again
 *            halt
 *     sum:   data 0 0 -7 again
 *            text Command?\n        the characters' codes, in which \n is a line end
 *
 * The operations are add, mul, in, out, jnz, jz, lt, eq, rebase and halt. A ';' also ends a line.
 */
#ifndef MODELS_ASSEMBLER_H
#define MODELS_ASSEMBLER_H

#include "base/buffer.h"

/* Appends the program as a line of input. A fault in the source fails the test. */
void assemble(struct buffer *program, const char *source);

#endif
