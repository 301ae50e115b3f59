/* Red-Nosed Reports, with every level removed in turn. */
#include "support/model.h"

enum { MAX_LEVELS = 8, NONE = -1 };

static bool is_safe(const int *levels, int count, int removed)
{
    bool rises = true;
    bool falls = true;
    int previous = NONE;
    for (int i = 0; i < count; i++) {
        if (i == removed)
            continue;
        if (previous != NONE) {
            int step = levels[i] - levels[previous];
            rises = rises && step >= 1 && step <= 3;
            falls = falls && step >= -3 && step <= -1;
        }
        previous = i;
    }
    return rises || falls;
}

/* Each report starts as a safe one, in which some levels are then disturbed. */
static void generate(struct sample *sample)
{
    struct random *random = &sample->random;
    int safe = 0;
    int tolerable = 0;
    for (int reports = random_next_int(random, 1, 10); reports > 0; reports--) {
        int levels[MAX_LEVELS];
        int count = random_next_int(random, 1, MAX_LEVELS);
        int sign = random_next_bool(random, 50) ? 1 : -1;
        for (int i = 0, level = 10; i < count; i++) {
            level += sign * random_next_int(random, 1, 3);
            levels[i] = level + (random_next_bool(random, 30) ? random_next_int(random, -5, 5) : 0);
            buffer_append_format(&sample->text, "%d%c", levels[i], i + 1 < count ? ' ' : '\n');
        }
        bool dampened = false;
        for (int removed = NONE; removed < count; removed++)
            dampened = dampened || is_safe(levels, count, removed);
        safe += is_safe(levels, count, NONE);
        tolerable += dampened;
    }
    sample_set_answer(sample, 1, safe);
    sample_set_answer(sample, 2, tolerable);
}

MODEL(.puzzle = {2024, 2}, .rounds = 500, .generate = generate)
