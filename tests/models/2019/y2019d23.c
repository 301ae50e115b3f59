/* Category Six, with one packet that goes along a chain of computers, again and again. */
#include "assembler.h"
#include "support/model.h"

enum { COMPUTERS = 50, NAT = 255 };

/*
 * A computer's three numbers are the next address, what it adds to Y, and whether it is still to
 * send the first packet. X is the most that Y can become.
 */
static const char program[] =
    "in [t]; mul [t] 3 [t]; rebase [t]; rebase table;"
    "poll: in [x]; eq [x] -1 [t]; jz [t] got; jz {2} poll;"
    "add 0 0 {2}; add [most] 0 [x]; jz 0 send;"
    "got: in [y]; add [y] {1} [y]; lt [y] [x] [t]; jnz [t] send; add [x] 0 [y];"
    "send: out {0}; out [x]; out [y]; jz 0 poll; t: data 0; x: data 0; y: data 0;";

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int chain[COMPUTERS], next[COMPUTERS] = {0}, gains[COMPUTERS] = {0};
    for (int i = 0; i < COMPUTERS; i++)
        chain[i] = i;
    random_shuffle(random, chain + 1, COMPUTERS - 1, sizeof *chain);
    int length = random_next_int(random, 1, COMPUTERS);
    int first = random_next_int(random, 0, length - 1);
    int most = random_next_int(random, 0, 200);
    int y = 0;
    for (int i = 0; i < length; i++) {
        next[chain[i]] = i + 1 < length ? chain[i + 1] : NAT;
        gains[chain[i]] = random_next_int(random, 1, 5);
        y += i > first ? gains[chain[i]] : 0;
    }
    struct buffer source = {0};
    buffer_append_format(&source, "%s most: data %d; table:;", program, most);
    for (int i = 0; i < COMPUTERS; i++)
        buffer_append_format(&source, "data %d %d %d;", next[i], gains[i], i == chain[first]);
    assemble(&sample->text, source.data);
    buffer_free(&source);
    sample_set_answer(sample, 1, y < most ? y : most);
    sample_set_answer(sample, 2, most);
}

MODEL(.puzzle = {2019, 23}, .rounds = 60, .generate = generate)
