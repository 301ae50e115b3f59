/* The words of rules 42 and 31 as a table, where they all have one short length and two letters. */
#ifndef Y2020D19_BLOCKS_H
#define Y2020D19_BLOCKS_H

#include "y2020d19_grammar.h"

/* The kinds of a word: whether it matches rule 42, and rule 31. */
enum { HEAD = 1, TAIL = 2 };

/* A word is a number, whose bit i says which of the two letters stands at place i. */
struct blocks {
    char letters[2];
    unsigned length;
    const uint8_t *kinds; /* by word */
};

/* Returns false if the grammar is not of that kind, or lacks the usual rules 0, 8 and 11. */
bool find_blocks(const struct kit_run *run, const struct grammar *grammar, struct blocks *blocks);

#endif
