/* Fractal Art, with the whole image. A few books lack some rules. */
#include "support/model.h"

#include <string.h>

enum { MOST_STEPS = 8, SIDE = 54, NONE = -1 };

static int turned(int pattern, int side, bool flip)
{
    int result = 0;
    for (int i = 0; i < side * side; i++) {
        int x = side - 1 - i % side;
        int y = i / side;
        result |= (pattern >> i & 1) << (flip ? y * side + x : x * side + y);
    }
    return result;
}

static void write_pattern(struct buffer *text, int pattern, int side, const char *after)
{
    for (int i = 0; i < side * side; i++) {
        buffer_append_string(text, i > 0 && i % side == 0 ? "/" : "");
        buffer_append_string(text, pattern >> i & 1 ? "#" : ".");
    }
    buffer_append_string(text, after);
}

static void make_rules(struct sample *sample, int side, int *rules)
{
    bool settled[512] = {false};
    for (int i = 0; i < 1 << side * side; i++) {
        if (settled[i])
            continue;
        bool omitted = random_next_bool(&sample->random, 2);
        int output = random_next_int(&sample->random, 0, (1 << (side + 1) * (side + 1)) - 1);
        int shown = random_next_int(&sample->random, 0, 7);
        for (int k = 0, pattern = i; k < 8; k++, pattern = turned(pattern, side, k == 4)) {
            settled[pattern] = true;
            rules[pattern] = omitted ? NONE : output;
            if (k == shown && !omitted) {
                write_pattern(&sample->text, pattern, side, " => ");
                write_pattern(&sample->text, output, side + 1, "\n");
            }
        }
    }
}

static void answer(struct sample *sample, int part, int rules[2][512], int steps)
{
    bool image[SIDE][SIDE] = {{0, 1, 0}, {0, 0, 1}, {1, 1, 1}};
    for (int size = 3; steps > 0; steps--) {
        bool next[SIDE][SIDE] = {{false}};
        int side = 2 + size % 2;
        int grown = side + 1;
        for (int y = 0; y < size / side; y++)
            for (int x = 0; x < size / side; x++) {
                int pattern = 0;
                for (int i = 0; i < side * side; i++)
                    pattern |= image[y * side + i / side][x * side + i % side] << i;
                int output = rules[side - 2][pattern];
                if (output == NONE)
                    return;
                for (int i = 0; i < grown * grown; i++)
                    next[y * grown + i / grown][x * grown + i % grown] = output >> i & 1;
            }
        memcpy(image, next, sizeof image);
        size = size / side * grown;
    }
    int lit = 0;
    for (int i = 0; i < SIDE * SIDE; i++)
        lit += image[i / SIDE][i % SIDE];
    sample_set_answer(sample, part, lit);
}

static void generate(struct sample *sample)
{
    int rules[2][512] = {{0}};
    make_rules(sample, 2, rules[0]);
    make_rules(sample, 3, rules[1]);
    for (int part = 1; part <= 2; part++) {
        int steps = random_next_int(&sample->random, 0, MOST_STEPS);
        parameter_values_set(&sample->params, part == 1 ? "steps1" : "steps2", steps, 0);
        answer(sample, part, rules, steps);
    }
}

MODEL(.puzzle = {2017, 21}, .rounds = 100, .generate = generate)
