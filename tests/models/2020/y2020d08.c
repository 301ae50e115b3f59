/* Handheld Halting by running the program once for each swap. Small inputs only. */
#include "support/candidates.h"

enum { LONGEST = 14, NO_SWAP = -1 };
enum operation { ACC, JMP, NOP };
enum ending { REPEATS, ENDS, JUMPS_OUT };

struct program {
    enum operation operations[LONGEST];
    int arguments[LONGEST];
    int count;
};

static enum ending execute(const struct program *program, int swap, int64_t *accumulator)
{
    bool done[LONGEST] = {0};
    *accumulator = 0;
    for (int at = 0; at != program->count;) {
        if (at < 0 || at > program->count)
            return JUMPS_OUT;
        if (done[at])
            return REPEATS;
        done[at] = true;
        enum operation operation = program->operations[at];
        if (at == swap && operation != ACC)
            operation = operation == JMP ? NOP : JMP;
        if (operation == ACC)
            *accumulator += program->arguments[at];
        at += operation == JMP ? program->arguments[at] : 1;
    }
    return ENDS;
}

static void generate(struct sample *sample)
{
    static const char *const words[] = {"acc", "jmp", "nop"};
    struct program program = {.count = random_next_int(&sample->random, 1, LONGEST)};
    for (int i = 0; i < program.count; i++) {
        program.operations[i] = (enum operation)random_next_int(&sample->random, ACC, NOP);
        program.arguments[i] = random_next_int(&sample->random, -1, program.count + 1) - i;
        buffer_append_format(&sample->text, "%s %+d\n", words[program.operations[i]],
                             program.arguments[i]);
    }

    int64_t accumulator;
    enum ending ending = execute(&program, NO_SWAP, &accumulator);
    if (ending == REPEATS)
        sample_set_answer(sample, 1, accumulator);
    candidate_list fixes = {0};
    for (int swap = 0; swap < program.count && ending != ENDS; swap++)
        if (execute(&program, swap, &accumulator) == ENDS)
            ARRAY_PUSH(&fixes, accumulator);
    sample_set_unique_answer(sample, 2, &fixes);
}

MODEL(.puzzle = {2020, 8}, .rounds = 3000, .generate = generate)
