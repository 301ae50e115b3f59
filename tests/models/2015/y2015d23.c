/* Opening the Turing Lock, on programs that only jump ahead or out, and so run as they are made. */
#include "support/model.h"

enum { HLF, TPL, INC, JMP, JIE, JIO };

struct machine {
    int64_t registers[2];
    int at;
};

static void execute(struct machine *machine, int operation, int target, int offset)
{
    int64_t *value = &machine->registers[target];
    bool jumps = operation == JMP || (operation == JIE && *value % 2 == 0) ||
                 (operation == JIO && *value == 1);
    *value /= operation == HLF ? 2 : 1;
    *value *= operation == TPL ? 3 : 1;
    *value += operation == INC;
    machine->at += jumps ? offset : 1;
}

static void generate(struct sample *sample)
{
    static const char *const names[] = {"hlf", "tpl", "inc", "jmp", "jie", "jio"};
    struct random *random = &sample->random;
    struct machine machines[2] = {{.registers = {0, 0}}, {.registers = {1, 0}}};
    for (int at = 0, count = random_next_int(random, 1, 30); at < count; at++) {
        int operation = random_next_bool(random, 25) ? INC : random_next_int(random, HLF, JIO);
        int target = random_next_int(random, 0, 1);
        int offset = random_next_bool(random, 5) ? -at - 1 : random_next_int(random, 1, 4);
        buffer_append_string(&sample->text, names[operation]);
        if (operation != JMP)
            buffer_append_format(&sample->text, " %c%s", 'a' + target, operation > JMP ? "," : "");
        if (operation >= JMP)
            buffer_append_format(&sample->text, " %+d", offset);
        buffer_append_string(&sample->text, "\n");
        for (int i = 0; i < 2; i++)
            if (machines[i].at == at)
                execute(&machines[i], operation, target, offset);
    }
    for (int i = 0; i < 2; i++)
        sample_set_answer(sample, i + 1, machines[i].registers[1]);
}

MODEL(.puzzle = {2015, 23}, .rounds = 300, .generate = generate)
