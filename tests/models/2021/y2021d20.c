/* Trench Map, a pixel at a time, on a field that wraps round where only the background is. */
#include "support/model.h"

enum { MAX_SIDE = 7, STEPS = 50, MARGIN = STEPS + 1, FIELD = MAX_SIDE + 2 * MARGIN };

struct field {
    bool lit[FIELD][FIELD];
};

static struct field enhanced(const struct field *old, const bool *rules)
{
    struct field new;
    for (int y = 0; y < FIELD; y++) {
        for (int x = 0; x < FIELD; x++) {
            int rule = 0;
            for (int i = 0; i < 9; i++)
                rule = rule * 2 +
                       old->lit[(y + FIELD + i / 3 - 1) % FIELD][(x + FIELD + i % 3 - 1) % FIELD];
            new.lit[y][x] = rules[rule];
        }
    }
    return new;
}

static void print_row(struct sample *sample, const bool *lit, int count)
{
    for (int i = 0; i < count; i++)
        buffer_append_string(&sample->text, lit[i] ? "#" : ".");
    buffer_append_string(&sample->text, "\n");
}

/* The rounds go through the four things that the background can do. */
static void generate(struct sample *sample)
{
    bool rules[512];
    for (int i = 0; i < 512; i++)
        rules[i] = random_next_bool(&sample->random, 50);
    rules[0] = sample->round & 1;
    rules[511] = sample->round & 2;
    print_row(sample, rules, 512);
    buffer_append_string(&sample->text, "\n");

    struct field field = {0};
    int width = random_next_int(&sample->random, 1, MAX_SIDE);
    for (int y = random_next_int(&sample->random, 1, MAX_SIDE), row = MARGIN; y > 0; y--, row++) {
        for (int x = 0; x < width; x++)
            field.lit[row][MARGIN + x] = random_next_bool(&sample->random, 50);
        print_row(sample, &field.lit[row][MARGIN], width);
    }
    for (int step = 1; step <= STEPS; step++) {
        field = enhanced(&field, rules);
        if ((step != 2 && step != STEPS) || field.lit[0][0])
            continue;
        int lit = 0;
        for (int i = 0; i < FIELD * FIELD; i++)
            lit += field.lit[i / FIELD][i % FIELD];
        sample_set_answer(sample, step == 2 ? 1 : 2, lit);
    }
}

MODEL(.puzzle = {2021, 20}, .rounds = 4, .generate = generate)
