/* Matches messages against any grammar. */
#ifndef Y2020D19_EARLEY_H
#define Y2020D19_EARLEY_H

#include "y2020d19_grammar.h"

struct earley;

/* The grammar may change between messages, as long as it keeps its number of rules. */
struct earley *earley_new(struct kit_run *run, const struct grammar *grammar);

/* Whether rule 0 matches the whole message. Rejects the input at a limit of work or memory. */
bool earley_matches(struct earley *earley, struct kit_span message);

#endif
