/* The Halting Problem, one step at a time. */
#include "support/model.h"

enum { MOST_STATES = 6, MOST_STEPS = 10000 };

struct rule {
    int value;
    int move;
    int next;
};

static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int states = random_next_int(random, 1, MOST_STATES);
    int state = random_next_int(random, 0, states - 1);
    int steps = random_next_int(random, 0, sample->round % 4 ? MOST_STEPS : 50);
    buffer_append_format(&sample->text,
                         "Begin in state %c.\nPerform a diagnostic checksum after %d steps.\n",
                         'A' + state, steps);
    struct rule rules[2 * MOST_STATES] = {{0}};
    for (int i = 0; i < 2 * states; i++) {
        rules[i].value = random_next_bool(random, 60);
        rules[i].move = random_next_bool(random, 50) ? 1 : -1;
        rules[i].next = random_next_int(random, 0, states - 1);
        if (i % 2 == 0)
            buffer_append_format(&sample->text, "\nIn state %c:\n", 'A' + i / 2);
        buffer_append_format(&sample->text,
                             "  If the current value is %d:\n    - Write the value %d.\n"
                             "    - Move one slot to the %s.\n    - Continue with state %c.\n",
                             i % 2, rules[i].value, rules[i].move > 0 ? "right" : "left",
                             'A' + rules[i].next);
    }

    bool tape[2 * MOST_STEPS + 1] = {false};
    int ones = 0;
    for (int slot = MOST_STEPS; steps > 0; steps--) {
        struct rule rule = rules[2 * state + tape[slot]];
        ones += rule.value - tape[slot];
        tape[slot] = rule.value;
        slot += rule.move;
        state = rule.next;
    }
    sample_set_answer(sample, 1, ones);
}

MODEL(.puzzle = {2017, 25}, .rounds = 500, .generate = generate)
