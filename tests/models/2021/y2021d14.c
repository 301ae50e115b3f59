/* Extended Polymerization, with one element counted between two others. Small inputs only. */
#include "support/model.h"

enum { ELEMENTS = 4, NO_RULE = -1, STEPS = 40 };

struct manual {
    int rules[ELEMENTS][ELEMENTS];
    int polymer[6];
    int length;
};

typedef int64_t memory[ELEMENTS][ELEMENTS][STEPS + 1]; /* counts plus one */

static int64_t between(const struct manual *manual, memory known, int element, int left, int right,
                       int steps)
{
    int middle = manual->rules[left][right];
    if (steps == 0 || middle == NO_RULE)
        return 0;
    if (!known[left][right][steps])
        known[left][right][steps] = 1 + (middle == element) +
                                    between(manual, known, element, left, middle, steps - 1) +
                                    between(manual, known, element, middle, right, steps - 1);
    return known[left][right][steps] - 1;
}

static int64_t spread(const struct manual *manual, int steps)
{
    const int *polymer = manual->polymer;
    int64_t most = 0;
    int64_t least = INT64_MAX;
    for (int element = 0; element < ELEMENTS; element++) {
        memory known = {0};
        int64_t count = polymer[0] == element;
        for (int i = 1; i < manual->length; i++)
            count += (polymer[i] == element) +
                     between(manual, known, element, polymer[i - 1], polymer[i], steps);
        most = MAX(most, count);
        least = count > 0 ? MIN(least, count) : least;
    }
    return most - least;
}

static void generate(struct sample *sample)
{
    static const char names[] = "AKQZ";
    struct random *random = &sample->random;
    struct manual manual = {.length = random_next_int(random, 1, LENGTH(manual.polymer))};
    for (int i = 0; i < manual.length; i++) {
        manual.polymer[i] = random_next_int(random, 0, ELEMENTS - 1);
        buffer_append_format(&sample->text, "%c", names[manual.polymer[i]]);
    }
    buffer_append_string(&sample->text, "\n\n");
    for (int left = 0; left < ELEMENTS; left++) {
        for (int right = 0; right < ELEMENTS; right++) {
            int middle = random_next_int(random, left + right > 0 ? NO_RULE : 0, ELEMENTS - 1);
            manual.rules[left][right] = middle;
            if (middle != NO_RULE)
                buffer_append_format(&sample->text, "%c%c -> %c\n", names[left], names[right],
                                     names[middle]);
        }
    }
    sample_set_answer(sample, 1, spread(&manual, 10));
    sample_set_answer(sample, 2, spread(&manual, STEPS));
}

MODEL(.puzzle = {2021, 14}, .rounds = 200, .generate = generate)
